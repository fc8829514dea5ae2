"""The computer player of fleet battles. It sees only a seat's view."""
