"""The Senate, which governs the Federation of the peoples."""
