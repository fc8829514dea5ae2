"""The window's side of a career."""
