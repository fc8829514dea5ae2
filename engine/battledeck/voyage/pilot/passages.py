"""The way by the gates, when that is quicker than flying straight."""

from typing import NamedTuple

from battledeck.voyage import ships
from battledeck.voyage.gates.transit import fare
from battledeck.voyage.state import Captain, Scene, sky_of

_USEFUL = 0.75
"""The share of a jump's strides that goes toward the goal."""
_MOST_STRIDES = 6
_WORTH_A_DETOUR = 0.25
"""Turns."""


class Passage(NamedTuple):
    entry: int
    exit: int
    turns: float
    """For the whole of the way."""


def cruising(scene: Scene, captain: Captain) -> float:
    """Roughly, in parsecs a turn. Only the modules count, so a route does not waver on the way."""
    levels = (
        sum(part.tech for part in captain.parts if ships.is_a(scene.setup, part, role))
        for role in ("warp", "sensor")
    )
    return _USEFUL * scene.setup.tuning.space.stride * min(_MOST_STRIDES, min(levels) + 0.5)


def flight(parsecs: int, pace: float) -> float:
    """In turns."""
    return max(1, parsecs / pace) if parsecs else 0


def passage(scene: Scene, captain: Captain, origin: int, goal: int, pace: float) -> Passage | None:
    """From the gate that is nearest to the origin, to the one that is nearest to the goal.

    A ship goes through as a turn begins, and can jump on in the same turn. So from a gate's own
    star it is enough to come out more than a stride nearer.
    """
    if "gates" not in captain.met or len(gates := scene.world.exchange.gates) < 2:
        return None
    sky = sky_of(scene)
    (before, entry), (after, exit) = (
        min((sky.distance(end, gate), gate) for gate in gates) for end in (origin, goal)
    )
    if entry == exit or captain.credits < fare(scene, entry, exit):
        return None
    straight, turns = sky.distance(origin, goal), flight(before, pace) + max(1, after / pace)
    if before:
        quicker = turns + _WORTH_A_DETOUR < flight(straight, pace)
    else:
        quicker = after + scene.setup.tuning.space.stride < straight
    return Passage(entry, exit, turns) if quicker else None
