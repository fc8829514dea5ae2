"""The captain's own ship: its stores and its modules."""
