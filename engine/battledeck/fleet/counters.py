"""Folds in the events that change what is on the board besides ships."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from battledeck.fleet import events as ev
from battledeck.fleet.folds import spent, with_ship
from battledeck.fleet.state import Battle, Breach, Flight


def _with_flights(battle: Battle, flights: Iterable[Flight]) -> Battle:
    return replace(battle, arena=replace(battle.arena, flights=tuple(flights)))


def _launched(battle: Battle, event: ev.Launched) -> Battle:
    flight = event.flight
    ship = spent(battle.ships[event.ship], [warhead.module for warhead in flight.warheads])
    arena = replace(battle.arena, flights=(*battle.arena.flights, flight), launched=flight.id + 1)
    return replace(with_ship(battle, ship), arena=arena)


def _flew(battle: Battle, event: ev.Flew) -> Battle:
    steps = dict(event.steps)
    flights = (
        replace(flight, cell=steps[flight.id], fuel=flight.fuel - 1)
        if flight.id in steps
        else flight
        for flight in battle.arena.flights
        if flight.id not in event.lost
    )
    return _with_flights(battle, flights)


def _struck(battle: Battle, event: ev.Struck) -> Battle:
    return _with_flights(battle, (f for f in battle.arena.flights if f.id != event.flight.id))


def _intercepted(battle: Battle, event: ev.Intercepted) -> Battle:
    ship = spent(battle.ships[event.ship], (*(s.module for s in event.shots), *event.uncloaked))
    hit = replace(event.flight, warheads=event.flight.warheads[event.downed :], wear=event.wear)
    flights = (hit if flight.id == hit.id else flight for flight in battle.arena.flights)
    battle = with_ship(battle, replace(ship, fired=True))
    return _with_flights(battle, (flight for flight in flights if flight.warheads))


def _hacked(battle: Battle, event: ev.Hacked) -> Battle:
    breach = Breach(event.lock, event.team, event.layer)
    others = (other for other in battle.arena.breaches if other[:2] != breach[:2])
    return replace(battle, arena=replace(battle.arena, breaches=(*others, breach)))


def _held(battle: Battle, event: ev.Held) -> Battle:
    return replace(battle, arena=replace(battle.arena, held=(*battle.arena.held, event.goal)))


COUNTER_FOLDS: dict[type, Callable[[Battle, Any], Battle]] = {
    ev.Launched: _launched,
    ev.Flew: _flew,
    ev.Struck: _struck,
    ev.Intercepted: _intercepted,
    ev.Hacked: _hacked,
    ev.Held: _held,
}
