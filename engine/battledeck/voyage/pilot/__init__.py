"""Writes decks for whoever would rather say what they want: a player's clicks, or the computer."""
