"""Ore markets, auctions and Earth's yard."""
