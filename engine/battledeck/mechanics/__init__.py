"""The small rules that the engine itself uses. The names exported here are public."""

from battledeck.mechanics.armour import through_armour
from battledeck.mechanics.costs import build_points
from battledeck.mechanics.experience import advance
from battledeck.mechanics.market import clear_market
from battledeck.mechanics.pool import pool_score
from battledeck.mechanics.shields import shield_damage
from battledeck.mechanics.toughness import survivability
from battledeck.mechanics.tracks import save_track, track

__all__ = [
    "advance",
    "build_points",
    "clear_market",
    "pool_score",
    "save_track",
    "shield_damage",
    "survivability",
    "through_armour",
    "track",
]
