"""What every designer's tool has: a library, undo, controls and the lab. It knows no ruleset."""
