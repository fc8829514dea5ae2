"""Adventures as a captain sees them: where they are, what their cards say, and how one went."""
