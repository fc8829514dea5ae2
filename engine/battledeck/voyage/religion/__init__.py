"""Luck, prophecy, mana and prophets."""
