"""Officers' sheets."""
