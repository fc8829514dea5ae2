"""The computer's play of skirmishes."""
