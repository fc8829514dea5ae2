"""The Religion page."""
