"""The window and its pages. It never asks which ruleset it is showing."""
