"""The Gates page, and the network on the map."""
