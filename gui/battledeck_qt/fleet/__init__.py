"""Fleet battles in the window."""
