"""A deck as a puzzle's file writes it: card for card, with ships and modules by name."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.core.errors import Invalid, Refused
from battledeck.core.fields import Id, Name, index_of
from battledeck.core.limits import DECK_CARDS
from battledeck.core.value import Value
from battledeck.fleet import cards as c
from battledeck.fleet.battle import RULES
from battledeck.fleet.check import check_deck
from battledeck.fleet.modules import CARDS
from battledeck.fleet.scars import module_named
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle


class PrimeNamed(Value, frozen=True, tag_field="card", tag="prime"):
    module: Name
    count: Annotated[int, Meta(ge=1, le=CARDS)] = 1


class FireAt(c.Action, frozen=True, tag="fire"):
    target: Name | None = None
    fallback: c.Fallback = "nearest"
    aim: Id | None = None


class CaptureFrom(c.Action, frozen=True, tag="capture"):
    target: Name
    prize: Name


Line = (
    PrimeNamed
    | FireAt
    | CaptureFrom
    | c.Move
    | c.Special
    | c.Intercept
    | c.Replenish
    | c.Rebalance
    | c.EmergencyPower
    | c.Repair
    | c.Treat
    | c.Hack
    | c.JumpOut
    | c.Wait
)
Script = Annotated[tuple[Line, ...], Meta(max_length=DECK_CARDS)]


def deck_of(place: str, script: Script, ship: Ship, battle: Battle) -> c.Deck:
    """It is refused for whatever a player's would be."""
    deck = tuple(
        card
        for number, line in enumerate(script, 1)
        for card in _cards(f"{place}[{number}]", line, ship, battle.ships)
    )
    try:
        check_deck(RULES, battle, ship, deck)
    except Refused as refusal:
        raise Invalid(place, str(refusal)) from refusal
    return deck


def ship_named(place: str, name: str, ships: Sequence[Ship]) -> Ship:
    return ships[index_of(place, name, [ship.name for ship in ships])]


def _cards(place: str, line: Line, ship: Ship, ships: Sequence[Ship]) -> Iterator[c.Card]:
    match line:
        case PrimeNamed(module, count):
            yield from [c.Prime(module_named(f"{place}.module", ship, module))] * count
        case FireAt(name, fallback, aim):
            id = None if name is None else ship_named(f"{place}.target", name, ships).id
            yield c.Fire(id, fallback, aim, when=line.when)
        case CaptureFrom(name, prize):
            target = ship_named(f"{place}.target", name, ships)
            yield c.Capture(
                target.id, module_named(f"{place}.prize", target, prize), when=line.when
            )
        case _:
            yield line
