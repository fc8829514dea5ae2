"""The Invasion page."""
