"""The peoples whom the Others carried off, their pods, and a captain's influence with them."""
