"""Cards, tokens and their words, as every part of the screen shows them."""
