"""A battle as the galaxy sees it: its odds, the choice of way, and its report."""
