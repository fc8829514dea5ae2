"""The scenario editor. Its desk, its tools and its renderer are apart, and know no ruleset."""
