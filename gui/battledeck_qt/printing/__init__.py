"""Lays out cards and sheets on pages, and writes them. It knows nothing of what they show."""
