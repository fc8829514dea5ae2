"""Adventures, as rows of episode cards."""
