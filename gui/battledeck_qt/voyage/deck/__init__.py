"""A turn's deck, in the editor that battles use."""
