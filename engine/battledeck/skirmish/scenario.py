"""A skirmish scenario, as its data file describes it, and the setup that it makes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.board import Board, Cell, Terrain
from battledeck.board.locks import Lock, LockFile
from battledeck.board.maps import MapFile, draw_board, facing_on
from battledeck.board.terrain import ON_FOOT
from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Count, Name, Prose
from battledeck.core.limits import UNITS
from battledeck.core.value import Value
from battledeck.core.words import numbered
from battledeck.skirmish.compendium import check_names
from battledeck.skirmish.effects import Ids
from battledeck.skirmish.fighter import Fighter, Held, enlist
from battledeck.skirmish.squads import Member, resolved
from battledeck.skirmish.state import ROUND_LIMIT, Aim, Goal, Look, Setup
from battledeck.skirmish.tuning import Catalogue, catalogue_of

_NEEDS: dict[Aim, tuple[str, ...]] = {
    "hack": ("lock",),
    "hold": ("cells", "rounds"),
    "slay": ("character",),
    "reach": ("cells",),
    "survive": ("rounds",),
}


class Placement(Member, frozen=True, kw_only=True):
    cell: Cell
    facing: str | None = None
    aspects: Ids = ()
    """What it starts with, such as being hidden."""


class GoalFile(Value, frozen=True):
    goal: Aim
    cells: tuple[Cell, ...] = ()
    rounds: Count = 0
    lock: str = ""
    character: str = ""


class Side(Value, frozen=True):
    name: Name
    characters: tuple[Placement, ...] = ()
    goals: tuple[GoalFile, ...] = ()


class Scenario(Value, frozen=True):
    name: Name
    board: MapFile
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=4)]
    briefing: Prose = ""
    round_limit: Annotated[int, Meta(ge=1, le=1000)] = ROUND_LIMIT
    look: Look = "deck"
    gritty: bool = False
    token_cap: Count | None = None
    locks: Annotated[tuple[LockFile, ...], Meta(max_length=20)] = ()


def prepare(scenario: Scenario, content: Content) -> Setup:
    if (count := sum(len(side.characters) for side in scenario.sides)) > UNITS:
        raise Invalid("sides", f"there are {count} characters, and the limit is {UNITS}")
    for number, side in enumerate(scenario.sides, 1):
        if not side.characters:
            raise Invalid(f"sides[{number}].characters", "a side needs a character")
    board, catalogue = draw_board(scenario.board, ON_FOOT), catalogue_of(content)
    taken: dict[Cell, str] = {}
    for number, lock in enumerate(scenario.locks, 1):
        _take(f"locks[{number}].cell", lock.cell, lock.name, board, taken, doors=True)
    locks = tuple(Lock(lock.name, lock.cell, lock.value, lock.layers) for lock in scenario.locks)
    fighters = _fighters(scenario.sides, content, catalogue, board, taken)
    goals = tuple(
        _goal(f"sides[{seat + 1}].goals[{number}]", goal, seat, board, fighters, locks)
        for seat, side in enumerate(scenario.sides)
        for number, goal in enumerate(side.goals, 1)
    )
    return Setup(
        title=scenario.name,
        briefing=scenario.briefing.strip(),
        catalogue=catalogue,
        board=board,
        sides=numbered([side.name for side in scenario.sides]),
        fighters=fighters,
        round_limit=scenario.round_limit,
        look=scenario.look,
        gritty=scenario.gritty,
        token_cap=scenario.token_cap,
        locks=locks,
        goals=goals,
    )


def _fighters(
    sides: Sequence[Side],
    content: Content,
    catalogue: Catalogue,
    board: Board,
    taken: dict[Cell, str],
) -> tuple[Fighter, ...]:
    listed = [
        (f"sides[{seat + 1}].characters[{number}]", seat, placement)
        for seat, side in enumerate(sides)
        for number, placement in enumerate(side.characters, 1)
    ]
    members = [resolved(place, placement, content) for place, _, placement in listed]
    fighters, book = [], catalogue.book
    for id, name in enumerate(names_of(members)):
        place, seat, placement = listed[id]
        _take(f"{place}.cell", placement.cell, name, board, taken)
        check_names(f"{place}.aspects", "aspect", placement.aspects, book.aspects)
        pose = placement.cell, facing_on(board, f"{place}.facing", placement.cell, placement.facing)
        fighter = enlist(members[id], catalogue, id=id, seat=seat, name=name, pose=pose)
        for held in fighter.aspects:
            if barred := [a for a in placement.aspects if a in book.aspect(held.id).immune]:
                raise Invalid(
                    f"{place}.aspects", f'"{held.id}" keeps {name} from being {barred[0]}'
                )
        given = {
            aspect: Held(aspect, 1, book.aspects[aspect].lasts) for aspect in placement.aspects
        }
        aspects = given | {held.id: held for held in fighter.aspects}
        fighters.append(replace(fighter, aspects=tuple(sorted(aspects.values()))))
    return tuple(fighters)


def names_of(members: Sequence[Member]) -> tuple[str, ...]:
    return numbered([member.name or member.own.name for member in members if member.own])


def _check_cell(place: str, cell: Cell, board: Board, *, doors: bool = False) -> None:
    if cell not in board:
        raise Invalid(
            place, f"{list(cell)} is off the board, which is {board.width} x {board.height}"
        )
    if not (board.entry_cost(cell) or (doors and board.terrain(cell) == Terrain.DOOR)):
        raise Invalid(place, f"{list(cell)} is a {board.terrain(cell).name.lower()}")


def _take(
    place: str, cell: Cell, name: str, board: Board, taken: dict[Cell, str], *, doors: bool = False
) -> None:
    _check_cell(place, cell, board, doors=doors)
    if cell in taken:
        raise Invalid(place, f"{list(cell)} already holds {taken[cell]}")
    taken[cell] = name


def _goal(
    place: str,
    file: GoalFile,
    seat: int,
    board: Board,
    fighters: Sequence[Fighter],
    locks: Sequence[Lock],
) -> Goal:
    allowed = (*_NEEDS[file.goal], *["character"] * (file.goal == "reach"))
    for key in ("cells", "rounds", "lock", "character"):
        if (given := bool(getattr(file, key))) != (
            key in (allowed if given else _NEEDS[file.goal])
        ):
            raise Invalid(place, f'a goal to {file.goal} {"has no" if given else "needs"} "{key}"')
    for cell in file.cells:
        _check_cell(f"{place}.cells", cell, board)
    named = {f.name: f.id for f in fighters if (f.seat == seat) == (file.goal == "reach")}
    return Goal(
        seat,
        file.goal,
        file.cells,
        file.rounds,
        _find(f"{place}.lock", file.lock, {lock.name: n for n, lock in enumerate(locks)}),
        _find(f"{place}.character", file.character, named),
    )


def _find(place: str, name: str, known: dict[str, int]) -> int | None:
    folded = {each.casefold(): number for each, number in known.items()}
    if name and name.casefold() not in folded:
        raise Invalid(
            place, f'there is no "{name}" that this goal could mean. {suggestion(name, folded)}'
        )
    return folded.get(name.casefold())


SCENARIO = Kind("scenario", "scenarios", "skirmish", Scenario, prepare)
