"""Cards, a hand, and a deck over the tick ruler."""
