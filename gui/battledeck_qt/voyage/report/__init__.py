"""What happened in a turn, and why."""
