"""Secrets as things to find, share, sell, publish or destroy; and the crimes that leave them."""
