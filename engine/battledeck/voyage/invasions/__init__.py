"""Fleets of raiders, which advance on Earth."""
