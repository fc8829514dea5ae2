"""What hangs on a fight, and its odds."""
