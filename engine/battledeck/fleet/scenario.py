"""A fleet scenario, as its data file describes it, and the setup that it makes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.board import Board, Cell, Pose
from battledeck.board.locks import LockFile
from battledeck.board.maps import MapFile, draw_board, facing_on
from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Name, Prose
from battledeck.core.limits import BOARD_SIDE, UNITS
from battledeck.core.value import Value
from battledeck.core.words import numbered
from battledeck.fleet.contest import ROUND_LIMIT
from battledeck.fleet.forces import Listed, check_count, commission_all
from battledeck.fleet.objectives import GoalFile, check_cell, goal_of, lock_of
from battledeck.fleet.puzzles import PuzzleFile, posed
from battledeck.fleet.scars import Scarred, scarred
from battledeck.fleet.scripts import Script
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import CheckMethod, Setup
from battledeck.fleet.tuning import Catalogue, catalogue_of
from battledeck.fleet.zones import muster_for


class Placement(Scarred, frozen=True, kw_only=True):
    cell: Cell
    facing: str | None = None
    """A compass point. By default the ship faces the middle of the board."""
    deck: Script = ()
    """In a puzzle: what it will play or, on the first side, the solution."""


class Side(Value, frozen=True):
    name: Name
    ships: Annotated[tuple[Placement, ...], Meta(max_length=UNITS)] = ()
    team: Name | None = None
    goals: tuple[GoalFile, ...] = ()
    budget: Count = 0
    """Points for further ships, which it picks in secret and deploys in its `zone`."""
    zone: Annotated[tuple[Cell, ...], Meta(max_length=BOARD_SIDE**2)] = ()


class Scenario(Value, frozen=True):
    name: Name
    board: MapFile
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=4)]
    briefing: Prose = ""
    round_limit: Annotated[int, Meta(ge=1, le=1000)] = ROUND_LIMIT
    damage_checks: CheckMethod = "ship"
    ordnance: bool = False
    locks: Annotated[tuple[LockFile, ...], Meta(max_length=20)] = ()
    designs: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    """What budgets may be spent on. By default, every ship that is installed."""
    puzzle: PuzzleFile | None = None


def prepare(scenario: Scenario, content: Content) -> Setup:
    if scenario.puzzle and scenario.round_limit not in (1, ROUND_LIMIT):
        raise Invalid("round_limit", "a puzzle lasts one round")
    scripts = [(place, placement.deck) for place, _, placement in _entries(scenario.sides)]
    return posed(_battle(scenario, content), scenario.puzzle, scripts)


def _battle(scenario: Scenario, content: Content) -> Setup:
    check_count(sum(len(side.ships) for side in scenario.sides))
    board, catalogue = draw_board(scenario.board), catalogue_of(content)
    ships = _ships(scenario.sides, board, content, catalogue)
    locks = tuple(lock_of(f"locks[{n}]", lock, board) for n, lock in enumerate(scenario.locks, 1))
    teams = _teams(scenario.sides)
    goals = tuple(
        goal_of(f"sides[{seat + 1}].goals[{number}]", goal, [seat, *allies], board, ships, locks)
        for seat, side in enumerate(scenario.sides)
        for allies in [[other for other, team in enumerate(teams) if team == teams[seat]]]
        for number, goal in enumerate(side.goals, 1)
    )
    return Setup(
        title=scenario.name,
        briefing=scenario.briefing.strip(),
        catalogue=catalogue,
        board=board,
        sides=numbered([side.name for side in scenario.sides]),
        ships=ships,
        round_limit=scenario.round_limit,
        teams=teams if len(set(teams)) < len(teams) else (),
        damage_checks=scenario.damage_checks,
        ordnance=scenario.ordnance,
        locks=locks,
        goals=goals,
        muster=muster_for(scenario.sides, scenario.designs, board, ships, content, catalogue),
    )


def _entries(sides: Sequence[Side]) -> list[tuple[str, int, Placement]]:
    """Each ship's place in the file, and its seat."""
    return [
        (f"sides[{seat + 1}].ships[{number}]", seat, placement)
        for seat, side in enumerate(sides)
        for number, placement in enumerate(side.ships, 1)
    ]


def _ships(
    sides: Sequence[Side], board: Board, content: Content, catalogue: Catalogue
) -> tuple[Ship, ...]:
    entries = _entries(sides)
    listed = [Listed(place, seat, each, _pose(place, each, board)) for place, seat, each in entries]
    ships: dict[Cell, Ship] = {}
    fresh = commission_all(listed, content, catalogue)
    for (place, _, placement), ship in zip(entries, fresh, strict=True):
        if holder := ships.get(ship.cell):
            raise Invalid(f"{place}.cell", f"{list(ship.cell)} already holds {holder.name}")
        ships[ship.cell] = scarred(place, ship, placement)
    return tuple(ships.values())


def _teams(sides: Sequence[Side]) -> tuple[int, ...]:
    """Each team is numbered for its first seat."""
    names = [side.team.casefold() if side.team else seat for seat, side in enumerate(sides)]
    if len(set(names)) < 2:
        raise Invalid("sides", "all the sides are on one team, so there is nobody to fight")
    return tuple(map(names.index, names))


def _pose(place: str, placement: Placement, board: Board) -> Pose:
    check_cell(f"{place}.cell", placement.cell, board)
    return placement.cell, facing_on(board, f"{place}.facing", placement.cell, placement.facing)


SCENARIO = Kind("scenario", "scenarios", "fleet", Scenario, prepare)
