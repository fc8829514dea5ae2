"""The galaxy's map: its pieces, its previews, its pointer and its animation."""
