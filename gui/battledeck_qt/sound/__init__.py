"""Sound effects. Only `sounds.py` runs in the window's process: the rest is in one of its own."""
