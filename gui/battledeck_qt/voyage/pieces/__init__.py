"""The pieces that several of a career's pages draw."""
