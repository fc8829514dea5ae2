"""What a captain is told: words, odds and previews, all from a view. No rule imports it."""
