"""What happens in an effort duel. Each pair of figures stands in the order of its `ships`."""

from typing import Literal

from battledeck.duel.state import Range
from battledeck.fleet.events import BaseEvent, Cards
from battledeck.variants.effort.commands import Order, Plan
from battledeck.variants.effort.state import Bout
from battledeck.variants.events import Common, Paired, Sealed

Scores = tuple[int, int]
Hindrance = Literal["range", "shields", "fighters"]


class BoutEvent(BaseEvent, frozen=True):
    ships: tuple[int, int]
    """The one that acts is first, if only one does."""


class Shown(BoutEvent, frozen=True, tag="shown"):
    plans: tuple[Plan, Plan]


class Contested(BoutEvent, frozen=True):
    """Where two orders differ, the higher score decides."""

    orders: tuple[Order | None, Order | None]
    scores: Scores


class Sighted(Contested, frozen=True, tag="sighted"):
    """Recon against Ambush."""

    range: Range


class Parted(Contested, frozen=True, tag="parted"):
    """Retreat against Prolong."""

    ends: bool
    forfeits: Scores


class Raced(Contested, frozen=True, tag="raced"):
    """Evade against Close."""

    range: Range


class Engaged(BoutEvent, frozen=True, tag="engaged"):
    """Two scores meet, and each loses half of the other."""

    orders: tuple[tuple[Order, ...], tuple[Order, ...]]
    before: Scores
    after: Scores
    lost: tuple[Cards, Cards]


class Hindered(BoutEvent, frozen=True, tag="hindered"):
    """Some of a ship's effort comes to nothing."""

    orders: tuple[Order, ...]
    score: int
    by: Hindrance


class Struck(BoutEvent, frozen=True, tag="struck"):
    """What survives falls on one type of module."""

    aim: str
    score: int
    tunnelled: int
    """The part of the score that no screen or shield could touch."""
    stations: int
    hospital: int
    """What each took off the score."""
    damage: int
    lost: Cards
    rads: int


class Raided(BoutEvent, frozen=True, tag="raided"):
    margin: int
    taken: tuple[tuple[int, int], ...]
    """Each module's place, and what it cost."""


class Tallied(BoutEvent, frozen=True, tag="tallied"):
    harm: Scores
    """What each ship has suffered, out of 100."""


Event = (
    Common
    | Paired[Bout]
    | Sealed[Plan]
    | Shown
    | Sighted
    | Parted
    | Raced
    | Engaged
    | Hindered
    | Struck
    | Raided
    | Tallied
)
