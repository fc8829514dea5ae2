"""The duel's variants, and what they share. Nothing is exported from here."""
