"""A turn's deck as it is written: what can be added, what it promises, and what may go wrong."""
