"""The words for each event of a career, by subject. `narration` puts them together."""
