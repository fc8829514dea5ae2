"""The Peoples page."""
