"""Squads of characters, on foot. The names exported here are public."""

from battledeck.skirmish.check import legal_uses
from battledeck.skirmish.commands import Concede, EndTurn, Face, Use

__all__ = ["Concede", "EndTurn", "Face", "Use", "legal_uses"]
