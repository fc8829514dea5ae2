"""The Barracks: the studio for characters and squads."""
