"""The effort duel's computer players."""
