"""Squads of characters, on foot. The commands exported here are public."""

from battledeck.skirmish.commands import Concede, EndTurn, Face, Use

__all__ = ["Concede", "EndTurn", "Face", "Use"]
