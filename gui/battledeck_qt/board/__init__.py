"""A hex or square board that pans and zooms. It knows no ruleset."""
