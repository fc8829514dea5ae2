"""The computer players of the pass."""
