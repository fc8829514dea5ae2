"""Setting out on a career."""
