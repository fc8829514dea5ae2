"""What a move or a purchase would come to, before it is made."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from battledeck.board import Cell
from battledeck.conquest import lanes
from battledeck.conquest.check import Barred, cost_of, refusal
from battledeck.conquest.commands import Move, Purchase
from battledeck.conquest.control import hold
from battledeck.conquest.hulls import design_of, points, strength
from battledeck.conquest.state import Scene, Vessel
from battledeck.core.errors import Refused

Halt = Literal["enemy", "interdiction", "nebula"]


class Siege(NamedTuple):
    """A realm's strength at a system that is not its own, and the strength that takes it."""

    strength: int
    hold: int

    @property
    def enough(self) -> bool:
        return self.strength >= self.hold


class Site(NamedTuple):
    price: int | None
    """None if no tokens could buy it there."""
    refusal: str
    gist: str = ""
    """Of a refusal that no tokens would mend."""


def movable(scene: Scene, seat: int, cell: Cell) -> list[Vessel]:
    """A realm's ships that could leave a sector now, from the cheapest up."""
    galaxy = scene.galaxy
    if seat != galaxy.active or galaxy.fighting or galaxy.victory:
        return []
    fleet = [vessel for vessel in galaxy.fleet_at(cell, seat) if lanes.steps_left(scene, vessel)]
    return sorted(fleet, key=lambda vessel: points(scene, design_of(scene, seat, vessel.hull)))


def reach(scene: Scene, fleet: Sequence[Vessel]) -> dict[Cell, lanes.Route]:
    """Where some ships can go together, and find room."""
    routes, seat = lanes.routes(scene, fleet), fleet[0].seat
    return {to: way for to, way in routes.items() if lanes.room(scene, seat, to) >= len(fleet)}


def halt(scene: Scene, seat: int, cell: Cell) -> Halt:
    """The cause, for a sector that stops a realm's ships."""
    if scene.galaxy.rivals_at(cell, seat):
        return "enemy"
    return "interdiction" if cell in lanes.interdicted(scene, seat) else "nebula"


def cut_short(scene: Scene, fleet: Sequence[Vessel], goal: Cell) -> tuple[Cell, ...]:
    """The way as far as what stops the ships, if they have the steps for a goal but no route."""
    chart = lanes.Chart(scene, fleet[0].seat)
    steps = min(lanes.steps_left(scene, vessel) for vessel in fleet)
    route = chart.unopposed(fleet[0].cell, steps).get(goal)
    path = route.path if route else ()
    return next((path[: n + 1] for n in range(1, len(path) - 1) if path[n] in chart.stops), ())


def siege(scene: Scene, seat: int, cell: Cell, joining: Sequence[Vessel] = ()) -> Siege | None:
    system = scene.galaxy.system_at(cell)
    if system is None or system.owner == seat:
        return None
    fleet = [*scene.galaxy.fleet_at(cell, seat), *joining]
    return Siege(strength(scene, fleet), hold(scene, system))


def scout(scene: Scene, fleet: Sequence[Vessel], goal: Cell) -> Vessel:
    """The one to send alone: the cheapest that can get there, and take the system if any can."""

    def unfit(vessel: Vessel) -> tuple[bool, bool, int]:
        laid = siege(scene, vessel.seat, goal, [vessel])
        return (
            bool(refusal(scene, vessel.seat, Move((vessel.id,), goal))),
            not (laid and laid.enough),
            points(scene, design_of(scene, vessel.seat, vessel.hull)),
        )

    return min(fleet, key=unfit)


def site(scene: Scene, seat: int, purchase: Purchase) -> Site:
    try:
        return Site(cost_of(scene, seat, purchase), refusal(scene, seat, purchase))
    except Refused as error:
        return Site(None, str(error), error.gist if isinstance(error, Barred) else "")


def sites(scene: Scene, seat: int, at: Callable[[Cell], Purchase]) -> dict[Cell, Site]:
    """For each of a realm's systems."""
    return {each.cell: site(scene, seat, at(each.cell)) for each in scene.galaxy.systems_of(seat)}
