"""Everything that touches a disk: content, saves and autosaves."""
