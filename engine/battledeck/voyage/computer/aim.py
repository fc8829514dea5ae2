"""Something that a captain might set out to do."""

from typing import Literal, NamedTuple

from battledeck.voyage.commands import Errand
from battledeck.voyage.computer.characters import Pursuit

Motive = Literal[
    "mine", "prospect", "salvage", "sell", "stores", "freight", "auction", "yard",
    "explore", "adventure", "hunt", "lurk", "escort", "home", "favour", "boon", "dig", "raider",
    "gate", "canvass",
]  # fmt: skip

CALL = 0.5
"""The turns of work that a call on a pod or a market counts as."""


class Aim(NamedTuple):
    motive: Motive
    pursuit: Pursuit
    star: int
    errand: Errand
    gain: float
    """In credits. Points of renown are counted at the score's own rate."""
    turns: float
    """Of work, once the ship is there."""
    subject: str = ""
    """An ore, a module, an adventure or a captain, by name."""
