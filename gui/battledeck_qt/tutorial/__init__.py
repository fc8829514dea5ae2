"""Lessons: real games, with a coach who points at the next control. It knows no ruleset."""
