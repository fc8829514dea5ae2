"""A scenario, as its data file describes it, and the setup that it makes."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Annotated

from msgspec import Meta

from battledeck.board import Board, Cell, Pose
from battledeck.board.maps import MapFile, draw_board
from battledeck.core.content import Content, Kind
from battledeck.core.errors import BattledeckError, Invalid
from battledeck.core.fields import Name, Prose
from battledeck.core.limits import UNITS
from battledeck.core.value import Value
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.ship import Ship, commission
from battledeck.fleet.state import ROUND_LIMIT, CheckMethod, Setup
from battledeck.fleet.tuning import catalogue_of


class Placement(Value, frozen=True):
    design: str
    """An id, or the path of a file from the scenario's folder."""
    cell: Cell
    facing: str | None = None
    """A compass point. By default the ship faces the middle of the board."""
    name: Name | None = None


class Side(Value, frozen=True):
    name: Name
    ships: Annotated[tuple[Placement, ...], Meta(min_length=1)]


class Scenario(Value, frozen=True):
    name: Name
    board: MapFile
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=4)]
    briefing: Prose = ""
    round_limit: Annotated[int, Meta(ge=1, le=1000)] = ROUND_LIMIT
    damage_checks: CheckMethod = "ship"


def prepare(scenario: Scenario, content: Content) -> Setup:
    placed = [
        (f"sides[{seat + 1}].ships[{number}]", seat, placement)
        for seat, side in enumerate(scenario.sides)
        for number, placement in enumerate(side.ships, 1)
    ]
    if len(placed) > UNITS:
        raise Invalid("sides", f"there are {len(placed)} ships, and the limit is {UNITS}")
    board, catalogue = draw_board(scenario.board), catalogue_of(content)
    designs = [_design(place, placement, content) for place, _, placement in placed]
    names = numbered([p.name or d.name for (*_, p), d in zip(placed, designs, strict=True)])
    ships: list[Ship] = []
    for id, (place, seat, placement) in enumerate(placed):
        pose = _pose(place, placement, board, ships)
        ships.append(
            commission(designs[id], catalogue, id=id, seat=seat, name=names[id], pose=pose)
        )
    return Setup(
        title=scenario.name,
        briefing=scenario.briefing.strip(),
        catalogue=catalogue,
        board=board,
        sides=numbered([side.name for side in scenario.sides]),
        ships=tuple(ships),
        round_limit=scenario.round_limit,
        damage_checks=scenario.damage_checks,
    )


def numbered(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number after any that is used twice, so that the log is unambiguous."""
    uses = Counter(names)
    numbers = {name: count(1) for name in uses}

    def unused(name: str) -> str:
        return next(new for number in numbers[name] if (new := f"{name} {number}") not in uses)

    return tuple(unused(name) if uses[name] > 1 else name for name in names)


def _design(place: str, placement: Placement, content: Content) -> Design:
    try:
        return content.find(SHIP, placement.design)
    except BattledeckError as error:
        raise Invalid(f"{place}.design", str(error)) from error


def _pose(place: str, placement: Placement, board: Board, others: Sequence[Ship]) -> Pose:
    cell, grid = placement.cell, board.grid
    if cell not in board:
        corner = [board.width - 1, board.height - 1]
        raise Invalid(f"{place}.cell", f"{list(cell)} is off the board, which ends at {corner}")
    if board.entry_cost(cell) is None:
        raise Invalid(f"{place}.cell", f"{list(cell)} holds a planet")
    if rivals := [ship.name for ship in others if ship.cell == cell]:
        raise Invalid(f"{place}.cell", f"{list(cell)} already holds {rivals[0]}")
    if placement.facing is None:
        return cell, grid.facing_toward(cell, (board.width // 2, board.height // 2))
    facing = "".join(filter(str.isalpha, placement.facing.lower()))
    if facing not in grid.compass:
        raise Invalid(
            f"{place}.facing",
            f'a {board.shape} board has no facing "{placement.facing}". '
            f"Choose from: {', '.join(grid.compass)}.",
        )
    return cell, grid.compass.index(facing)


SCENARIO = Kind("scenario", "scenarios", "fleet", Scenario, prepare)
