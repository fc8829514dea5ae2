"""Folds the variants' common events into the state, and helps to fold their own."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from msgspec.structs import replace

from battledeck.core.value import put
from battledeck.fleet.events import RoundEnded
from battledeck.fleet.folds import captured, struck, with_ship
from battledeck.variants.events import Paired, Sealed, Settled
from battledeck.variants.state import Bill, Variant

State = TypeVar("State", bound=Variant)
Folds = dict[type, Callable[[Any, Any], Any]]


def with_bout(duel: State, id: int, **changes: Any) -> State:
    """Changes the bout that a ship is in."""
    bouts = tuple(replace(b, **changes) if id in b.ships else b for b in duel.arena.bouts)
    return replace(duel, arena=Bill(bouts))


def without_cards(duel: State, id: int, cards: Collection[int]) -> State:
    """`cards` has a module's place for each card that it loses."""
    return with_ship(duel, struck(duel.ships[id], (), cards))


def with_prize(duel: State, id: int, target: int, module: int) -> State:
    ours, theirs = captured(duel.ships[id], duel.ships[target], module)
    return with_ship(with_ship(duel, ours), theirs)


def with_played(duel: State, cards: int) -> State:
    return replace(duel, cards_played=duel.cards_played + cards)


def _settled(duel: Variant, event: Settled) -> Variant:
    for id, fate in zip(event.ships, event.fates, strict=True):
        duel = with_ship(duel, replace(duel.ships[id], fate=fate))
    return with_bout(duel, event.ships[0], over=True, winner=event.winner, reason=event.reason)


FOLDS: Folds = {
    Paired: lambda duel, event: replace(duel, arena=Bill(event.bouts)),
    Sealed: lambda duel, e: replace(duel, sealed=put(duel.sealed, e.seat, e.orders)),
    Settled: _settled,
    RoundEnded: lambda duel, _: replace(duel, round=duel.round + 1),
}
