"""The Senate page."""
