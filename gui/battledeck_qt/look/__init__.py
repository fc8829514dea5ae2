"""The theme, the art and the small pieces that every screen is drawn with."""
