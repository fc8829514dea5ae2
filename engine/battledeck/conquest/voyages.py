"""The way to a sector that is more than a turn off."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import foresight, lanes
from battledeck.conquest.hulls import speed
from battledeck.conquest.state import Scene, Vessel


class Voyage(NamedTuple):
    leg: lanes.Route
    """This turn's."""
    onward: tuple[Cell, ...]
    """From the end of that to the goal."""
    turns: int
    """After this one, if nothing else moves."""


def voyage(scene: Scene, fleet: Sequence[Vessel], goal: Cell) -> Voyage | None:
    """In the fewest turns, with no battle before the goal.

    None if the goal is in reach, if there is no such way, or if no move now would help.
    """
    seat, start = fleet[0].seat, fleet[0].cell
    if goal not in lanes.links(scene.setup.board) or goal in (start, *lanes.routes(scene, fleet)):
        return None
    away = lanes.distances(scene.setup.board, goal, lanes.tunnels(scene, seat))
    hostile = {vessel.cell for vessel in scene.galaxy.vessels if vessel.seat != seat} - {goal}
    legs = {to: leg for to, leg in foresight.reach(scene, fleet).items() if to not in hostile}
    # Of equally quick ways, the one that gets nearest now is found first.
    stops = sorted([start, *legs], key=lambda cell: away.get(cell, len(away)))
    ring: list[tuple[Cell, ...]] = [(cell,) for cell in stops]
    seen = {*stops, *hostile}
    chart, steps = lanes.Chart(scene, seat), min(speed(scene, seat, each.hull) for each in fleet)
    turns = 0
    while ring:
        turns, inner, ring = turns + 1, ring, []
        for way in inner:
            routes = chart.routes(way[-1], steps)
            if goal in routes:
                leg = legs.get(way[0])
                return leg and Voyage(leg, way[:-1] + routes[goal].path, turns)
            ring += [way[:-1] + route.path for to, route in routes.items() if to not in seen]
            seen.update(routes)
    return None
