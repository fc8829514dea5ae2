"""Importing a map from the Tiled editor."""
