"""Ore and modules: what they are good for, and what a deal or a refit would come to."""
