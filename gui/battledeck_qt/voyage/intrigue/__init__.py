"""The Secrets page."""
