"""What a ruler should attend to: idle ships, tokens to spend, and rivals who are about to win."""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import control, lanes, wares
from battledeck.conquest.check import refusal
from battledeck.conquest.commands import Research
from battledeck.conquest.hulls import speed, strength
from battledeck.conquest.state import Scene, Victory
from battledeck.core.words import count

_FEW_TECHNOLOGIES = 2


class Alarm(NamedTuple):
    seat: int
    """The realm that stands to gain."""
    way: Victory
    words: str
    cell: Cell | None = None
    """Where it could be stopped."""


def idle_fleets(scene: Scene, seat: int) -> dict[Cell, tuple[int, ...]]:
    """By sector, the ships that could move and have not, and are not needed for a capture."""
    galaxy, found = scene.galaxy, dict[Cell, tuple[int, ...]]()
    if seat != galaxy.active or galaxy.fighting or galaxy.victory:
        return found
    capturing = {system.cell for system in control.captures(scene, seat)}
    for vessel in galaxy.vessels_of(seat):
        if not vessel.moved and vessel.cell not in capturing and lanes.steps_left(scene, vessel):
            found[vessel.cell] = (*found.get(vessel.cell, ()), vessel.id)
    return found


def can_spend(scene: Scene, seat: int) -> bool:
    """Whether there is anything at all that a realm could buy just now."""
    cells = [system.cell for system in scene.galaxy.systems_of(seat)]
    placed = (order(cell) for order in wares.stock(scene, seat) for cell in cells)
    return can_research(scene, seat) or any(not refusal(scene, seat, each) for each in placed)


def can_research(scene: Scene, seat: int) -> bool:
    return any(not refusal(scene, seat, Research(id)) for id in scene.setup.catalogue.technologies)


def trees_begun(scene: Scene, seat: int) -> list[control.Progress]:
    """As many trees as win the game: those that are nearest to complete."""
    known = set(scene.galaxy.realms[seat].technologies)
    trees = (
        control.Progress(
            sum(each.id in known for each in tree.technologies), len(tree.technologies)
        )
        for tree in scene.setup.catalogue.trees
    )
    nearest = sorted(trees, key=lambda tree: (tree.needed - tree.done, -tree.done))
    return nearest[: scene.setup.tuning.trees]


def alarms(scene: Scene, seat: int) -> list[Alarm]:
    """For a seat, or an onlooker: how others are close to winning, or to bringing it down."""
    galaxy = scene.galaxy
    rivals = [] if galaxy.victory else [each for each in galaxy.standing if each != seat]
    found = [alarm for rival in rivals for alarm in _siege(scene, rival, seat)]
    return found + [
        a for rival in rivals for way in (_building, _research) for a in way(scene, rival)
    ]


def _building(scene: Scene, seat: int) -> Iterator[Alarm]:
    goal, side = control.progress(scene, seat)["building"], scene.setup.sides[seat]
    galaxy = scene.galaxy
    systems, seats = galaxy.systems_of(seat), [place.seat for place in galaxy.order]
    last = galaxy.turn == scene.setup.turn_limit
    if last and not (goal.complete and seats.index(seat) > seats.index(galaxy.active)):
        return  # No turn of its own is left to win at.
    if goal.complete:
        weakest = min((s for s in systems if s.nexus), key=lambda s: control.hold(scene, s))
        words = f"{side} wins at the start of its next turn, unless it loses a nexus."
        yield Alarm(seat, "building", words, weakest.cell)
    elif goal.done + 1 == goal.needed:
        for system in [each for each in systems if each.stage == "mega"][:1]:
            words = f"{side} needs one more nexus to win, and {system.name} could become it."
            yield Alarm(seat, "building", words, system.cell)


def _research(scene: Scene, seat: int) -> Iterator[Alarm]:
    trees = trees_begun(scene, seat)
    left = sum(tree.needed - tree.done for tree in trees)
    if len(trees) == scene.setup.tuning.trees and left <= _FEW_TECHNOLOGIES:
        more = "one more technology" if left == 1 else f"{left} more technologies"
        yield Alarm(seat, "research", f"{scene.setup.sides[seat]} needs {more} to win.")


def _siege(scene: Scene, rival: int, seat: int) -> Iterator[Alarm]:
    """Nothing is taken to stop the ships, since what stands in the way may be gone by then."""
    if len(strongholds := control.strongholds(scene, seat)) != 1:
        return
    (last,) = strongholds
    chart = lanes.Chart(scene, rival)
    near = [
        vessel
        for vessel in scene.galaxy.vessels_of(rival)
        if vessel.cell == last.cell
        or last.cell in chart.unopposed(vessel.cell, speed(scene, rival, vessel.hull))
    ]
    strongest = sorted((strength(scene, [vessel]) for vessel in near), reverse=True)
    if sum(strongest[: lanes.stack_limit(scene, rival, last.cell)]) >= control.hold(scene, last):
        side, ships = scene.setup.sides[rival], count(len(near), "ship")
        words = f"{side} has {ships} in range of {last.name}. If it falls, so does your realm."
        yield Alarm(rival, "conquest", words, last.cell)
