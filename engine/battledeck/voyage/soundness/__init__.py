"""What a loaded career must hold, beyond its types."""
