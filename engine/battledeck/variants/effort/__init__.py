"""The effort duel. The names exported here are public, with the fleet's Deploy and Concede."""

from battledeck.variants.effort.commands import Effort, Exert, Plan

__all__ = ["Effort", "Exert", "Plan"]
