"""An invasion. A view holds only as much of it as its captain knows."""

from typing import NamedTuple

from battledeck.core.value import Value
from battledeck.fleet.modules import CARDS


class Raider(Value, frozen=True):
    number: int
    """From 1, in its fleet."""
    star: int
    """Until it arrives, where it will."""
    cards: int = CARDS
    """In each of its modules."""


class Invasion(Value, frozen=True):
    horde: str
    tech: int
    omens: int
    """The first turn on which it can be seen ahead."""
    arrives: int
    raiders: tuple[Raider, ...]
    """Those that are left."""
    strength: int
    """How many there were."""
    sacks: int | None = None
    """The turn at whose end Earth falls, once the first raider is there."""

    def name_of(self, number: int) -> str:
        return f"{self.horde} {number}"


class Legend(NamedTuple):
    """An invasion that is over."""

    turn: int
    horde: str
    beaten: bool
