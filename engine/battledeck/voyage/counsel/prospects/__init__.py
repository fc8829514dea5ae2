"""What a captain can tell of a star before going there: the way, the odds and the work."""
