"""The duel's computer players."""
