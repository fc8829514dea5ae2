"""Drawn sheets, on which all of a unit's state shows as tokens."""
