"""What happens in any variant of the duel, besides the events that all contests share."""

from typing import Generic, TypeVar

from battledeck.fleet.events import (
    BaseEvent,
    BattleEnded,
    Conceded,
    Deployed,
    Picked,
    RoundBegan,
    RoundEnded,
)
from battledeck.fleet.ship import Fate

T = TypeVar("T")


class Paired(BaseEvent, Generic[T], frozen=True, tag="paired"):
    bouts: tuple[T, ...]


class Sealed(BaseEvent, Generic[T], frozen=True, tag="sealed"):
    """Other seats are shown it without its orders."""

    seat: int
    orders: tuple[T, ...] = ()


class Settled(BaseEvent, frozen=True, tag="settled"):
    """The end of a bout."""

    ships: tuple[int, int]
    fates: tuple[Fate, Fate]
    """As in a duel: disarmed, jumped, or else stood-down."""
    winner: int | None
    reason: str


Common = Picked | Deployed | Conceded | RoundBegan | RoundEnded | BattleEnded | Settled
"""A variant's events are these, `Paired[its bout]`, `Sealed[its orders]` and its own."""
