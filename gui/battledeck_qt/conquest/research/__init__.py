"""The page of technologies."""
