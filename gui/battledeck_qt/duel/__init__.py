"""Duels: a stage of their own, in the screens of fleet battles."""
