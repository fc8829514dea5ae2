"""The page before a conquest."""
