"""What an officer card or a critical die does, as data files describe it."""

from typing import Literal, get_args

from battledeck.core.fields import Count, KindName
from battledeck.core.value import Value

Aid = Literal["boost", "reload", "purge", "haste", "mend", "restore", "blink"]
Harm = Literal["stall", "irradiate", "strip", "slow", "blind", "spoil", "expose"]

_HARMS = get_args(Harm)
CRITICAL = ("stall", "irradiate", "strip", "slow", "blind")
"""These leave the rest of a volley as it was, so its exact odds still hold."""
ON_MODULES = ("boost", "reload", "strip", "spoil")
ON_BOARD = ("mend", "restore", "blink", "slow", "blind")
"""Meaningless without a board, a hull and dice."""


class Effect(Value, frozen=True):
    does: Literal[Aid, Harm]
    amount: Count = 1
    on: KindName = ""
    """The modules that it concerns."""

    @property
    def hostile(self) -> bool:
        return self.does in _HARMS
