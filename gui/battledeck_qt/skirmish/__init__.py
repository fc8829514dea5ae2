"""The screens of a skirmish."""
