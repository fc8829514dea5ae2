"""Going through a gate, which is sure and needs no card."""

from battledeck.core.errors import Futile
from battledeck.voyage import travel
from battledeck.voyage.events import Balked
from battledeck.voyage.gates.events import Tolled
from battledeck.voyage.play import Turn
from battledeck.voyage.state import Scene, sky_of


def fees(scene: Scene, origin: int, goal: int) -> dict[str, int]:
    """By company. One that owns both ends gets only one. Raises `Futile` if an end has no gate."""
    found = {}
    for star in (origin, goal):
        if (owner := scene.world.exchange.owner(star)) is None:
            raise Futile(f"there is no gate at {sky_of(scene).star(star).name}")
        found[owner.name] = scene.setup.laws.gates.fee
    return found


def fare(scene: Scene, origin: int, goal: int) -> int:
    return sum(fees(scene, origin, goal).values())


def pass_through(record: Turn, seat: int, goal: int) -> None:
    captain = record.state.world.captains[seat]
    try:
        due = fees(record.state, captain.star, goal)
        if captain.credits < (total := sum(due.values())):
            raise Futile(f"the fare is {total} credits, and there were {captain.credits}")
    except Futile as futile:
        name = sky_of(record.state).star(goal).name
        record.emit(Balked(seat, f"Take the gate to {name}", str(futile)))
        return
    record.emit(Tolled(seat, due))
    travel.arrive(record, seat, 0, goal, "gate")
