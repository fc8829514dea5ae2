"""Editing a scenario. A draft is immutable, and every edit is a function from one to the next."""
