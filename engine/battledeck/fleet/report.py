"""How a battle went: each side's points over time, and what each ship did."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from battledeck.fleet import events as ev
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Scene
from battledeck.fleet.timeline import Frame
from battledeck.fleet.victory import points_left

Mark = tuple[float, float]
"""Rounds since the start, and a side's points left."""


class Service(NamedTuple):
    ship: Ship
    dealt: int
    taken: int
    kills: int
    lost: Mark | None


class Report(NamedTuple):
    points: list[list[Mark]]
    """By seat, a mark at the start, at each change and at the end."""
    ships: list[Service]


def report(opening: Scene, frames: Iterable[Frame]) -> Report:
    seats = range(len(opening.setup.sides))
    points = [[(0.0, points_left(opening, seat))] for seat in seats]
    dealt, taken, kills = Counter[int](), Counter[int](), Counter[int]()
    lost: dict[int, Mark] = {}
    scene, played, time = opening, 0, 0.0
    for event, scene in frames:
        match event:
            case ev.RoundBegan(round):
                time = played = round - 1
            case ev.ShipEvent(tick):
                time = played + tick / scene.setup.tuning.round_ticks
        if isinstance(event, ev.Hit) and event.marked:
            target = scene.ships[event.target]
            dealt[event.ship] += event.marked
            taken[target.id] += event.marked
            points[target.seat].append((time, points_left(scene, target.seat)))
            if not target.hull:
                kills[event.ship] += 1
                lost[target.id] = points[target.seat][-1]
    for seat in seats:
        points[seat].append((time, points_left(scene, seat)))
    return Report(
        points,
        [Service(s, dealt[s.id], taken[s.id], kills[s.id], lost.get(s.id)) for s in scene.ships],
    )
