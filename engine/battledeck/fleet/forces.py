"""A scenario's ships, as its data file lists them, with a board or without."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Pose
from battledeck.core.content import Content, find_at
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Id, Name
from battledeck.core.limits import UNITS
from battledeck.core.value import Value
from battledeck.core.words import numbered
from battledeck.fleet.design import SHIP
from battledeck.fleet.effects import ON_BOARD
from battledeck.fleet.officers import Hand
from battledeck.fleet.ship import Ship, commission
from battledeck.fleet.tuning import Catalogue


class Listing(Value, frozen=True, kw_only=True):
    design: str
    """An id, or the path of a file from the scenario's folder."""
    name: Name | None = None
    cards: tuple[Id, ...] = ()
    """Special cards, each good for one use."""


class Listed(NamedTuple):
    place: str
    """In the file."""
    seat: int
    listing: Listing
    pose: Pose | None


def commission_all(
    listed: Sequence[Listed], content: Content, catalogue: Catalogue
) -> tuple[Ship, ...]:
    designs = [find_at(f"{e.place}.design", SHIP, e.listing.design, content) for e in listed]
    names = numbered([e.listing.name or d.name for e, d in zip(listed, designs, strict=True)])
    return tuple(
        replace(
            commission(designs[id], catalogue, id=id, seat=e.seat, name=names[id], pose=e.pose),
            hand=_hand(e, catalogue),
        )
        for id, e in enumerate(listed)
    )


def check_count(ships: int) -> None:
    if ships > UNITS:
        raise Invalid("sides", f"there are {ships} ships, and the limit is {UNITS}")


def _hand(entry: Listed, catalogue: Catalogue) -> Hand:
    for id in entry.listing.cards:
        if id not in catalogue.cards:
            hint = suggestion(id, catalogue.cards)
            raise Invalid(f"{entry.place}.cards", f'there is no card "{id}". {hint}')
        if entry.pose is None and catalogue.cards[id].effect.does in ON_BOARD:
            raise Invalid(f"{entry.place}.cards", f'"{id}" needs a board')
    return Hand(kept=entry.listing.cards)
