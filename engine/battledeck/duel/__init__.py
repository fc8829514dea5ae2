"""Duels. The names exported here are public, beside those of `battledeck.fleet`."""

from battledeck.fleet.cards import Cover, SetRange

__all__ = ["Cover", "SetRange"]
