"""What happens in a pass. Events carry their results, and the reasons for them."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.core.value import Value
from battledeck.fleet.events import BaseEvent
from battledeck.fleet.modules import CARDS
from battledeck.variants.events import Common, Paired, Sealed
from battledeck.variants.passes.commands import Course, Orders, Range
from battledeck.variants.passes.state import Bout, Run

_Cards = Annotated[int, Meta(ge=0, le=CARDS)]
"""Bounded as a save is read, since folding an event takes a step for each."""


class Shift(Value, frozen=True):
    """One round that a ship has taken from the run, or added to it."""

    ship: int
    how: Literal["creep", "slip", "skip", "add"]
    """The first two are a cloak's doing, and the others its impulse's."""
    range: Range


class Approached(BaseEvent, frozen=True, tag="approached"):
    ships: tuple[int, int]
    wishes: tuple[Course, Course]
    course: Course
    shifts: tuple[Shift, ...]
    run: Run
    reserves: tuple[int, int]


class Salvo(Value, frozen=True, gc=False):
    module: int
    cards: _Cards
    launched: int
    through: int
    """Those that no defence cancelled."""


class Withheld(Value, frozen=True, gc=False):
    """Cards that were planned, and not launched."""

    module: int
    cards: _Cards
    why: Literal["shut", "capacity", "prize"]


class Parry(Value, frozen=True, gc=False):
    module: int
    cards: _Cards
    cancelled: int
    starved: bool
    """Whether it had more to meet and cards to meet them with, but no capacity."""


class Blow(Value, frozen=True, gc=False):
    module: int
    hits: int
    shut: bool


class Account(Value, frozen=True, gc=False):
    """One ship's round: what it launched, how it met the enemy's, and what it suffered."""

    capacity: int
    used: int
    salvos: tuple[Salvo, ...]
    withheld: tuple[Withheld, ...]
    parries: tuple[Parry, ...]
    blows: tuple[Blow, ...]
    taken: int | None
    """The module that marines took from it."""
    rads: int

    @property
    def spent(self) -> list[int]:
        """A module's place for each card that it launched."""
        used: tuple[Salvo | Parry, ...] = (*self.salvos, *self.parries)
        return [each.module for each in used for _ in range(each.cards)]


class Crossed(BaseEvent, frozen=True, tag="crossed"):
    """One round of a run. Both ships launch at once."""

    ships: tuple[int, int]
    number: int
    range: Range
    accounts: tuple[Account, Account]


class Parted(BaseEvent, frozen=True, tag="parted"):
    """The end of a run, unless it is the end of the bout."""

    ships: tuple[int, int]
    leavers: tuple[int, ...] = ()
    """The ships that broke contact early."""


Event = Common | Paired[Bout] | Sealed[Orders] | Approached | Crossed | Parted
