"""Folds a duel's own events into the state. Nothing here decides or rolls."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from battledeck.core.value import put
from battledeck.duel import events as ev
from battledeck.duel.state import Duel, Ring, bout_of
from battledeck.fleet import apply as shared
from battledeck.fleet.events import RoundEnded
from battledeck.fleet.folds import spent, struck, with_ship


def apply(duel: Duel, event: ev.Event) -> Duel:
    fold: Callable[[Duel, Any], Duel] = _FOLDS.get(type(event)) or shared.apply
    return fold(duel, event)


def _with_bout(duel: Duel, id: int, **changes: Any) -> Duel:
    bouts = tuple(replace(b, **changes) if id in b.ships else b for b in duel.arena.bouts)
    return replace(duel, arena=replace(duel.arena, bouts=bouts))


def _with_cover(duel: Duel, id: int, more: int) -> Duel:
    cover = put(duel.arena.cover, id, duel.arena.cover[id] + more)
    return replace(duel, arena=replace(duel.arena, cover=cover))


def _raced(duel: Duel, event: ev.Raced) -> Duel:
    bout, lead = bout_of(duel, event.ship), event.levels[0] - event.levels[1]
    assert bout is not None
    for ship in (duel.ships[id] for id in bout.ships):
        duel = with_ship(duel, spent(ship, ship.primed_cards("impulse")))
    surplus = tuple(max(0, lead if id == event.ship else -lead) for id in bout.ships)
    distance = event.wanted if event.won else bout.range
    return _with_bout(duel, event.ship, surplus=surplus, range=distance)


def _exchanged(duel: Duel, event: ev.Exchanged) -> Duel:
    ship = spent(duel.ships[event.ship], [module for module, *_ in event.cards])
    target = struck(duel.ships[event.target], event.absorbed, event.stripped)
    rads, ward = event.radiation
    duel = with_ship(duel, replace(target, rads=rads, ward=ward, last_attacker=ship.id))
    return _with_cover(with_ship(duel, replace(ship, fired=True)), target.id, -event.covered)


def _covered(duel: Duel, event: ev.Covered) -> Duel:
    duel = with_ship(duel, spent(duel.ships[event.ship], event.spent))
    return _with_cover(duel, event.mate, event.hits)


def _decided(duel: Duel, event: ev.Decided) -> Duel:
    bout = bout_of(duel, event.ship)
    assert bout is not None
    for ship in (duel.ships[id] for id in bout.ships):
        if ship.alive:
            beaten = event.won and ship.id != event.ship
            duel = with_ship(duel, replace(ship, fate="disarmed" if beaten else "stood-down"))
    return _with_bout(duel, event.ship, over=True, winner=event.ship if event.won else None)


def _round_ended(duel: Duel, event: RoundEnded) -> Duel:
    ended: Duel = shared.apply(duel, event)
    return replace(ended, arena=Ring(duel.arena.bouts, (0,) * len(duel.ships)))


_FOLDS: dict[type, Callable[[Duel, Any], Duel]] = {
    ev.Paired: lambda duel, e: replace(duel, arena=Ring(e.bouts, (0,) * len(duel.ships))),
    ev.Sighted: lambda duel, event: _with_bout(duel, event.ship, range=event.range),
    ev.Raced: _raced,
    ev.Exchanged: _exchanged,
    ev.Covered: _covered,
    ev.Decided: _decided,
    RoundEnded: _round_ended,
}
