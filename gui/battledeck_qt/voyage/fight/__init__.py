"""Choosing how to fight."""
