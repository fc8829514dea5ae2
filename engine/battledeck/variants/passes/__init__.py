"""The pass. The names exported here are public."""

from battledeck.variants.passes.commands import Approach, Attack, Fly, Launch

__all__ = ["Approach", "Attack", "Fly", "Launch"]
