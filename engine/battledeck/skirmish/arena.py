"""Skirmishes with no scenario: two squads, on ground that is fair to both."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.board import SHAPES, Board, Cell, Shape, Terrain
from battledeck.board.walks import walks
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.words import numbered
from battledeck.skirmish.character import Character
from battledeck.skirmish.fighter import enlist
from battledeck.skirmish.scenario import names_of
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import Look, Scene, Setup
from battledeck.skirmish.tuning import Catalogue

# Hex rows alternate, so only an even number of them looks the same turned around.
_WIDTH, _HEIGHT = 16, 10
_HOME = 3
"""Columns at each end that are kept clear, for the squads."""
_LOOKS: tuple[Look, ...] = ("deck", "wild", "town")
_CLUMPS = ((Terrain.WALL, 3), (Terrain.WALL, 2), (Terrain.ROUGH, 3), *[(Terrain.COVER, 2)] * 4)


class Force(NamedTuple):
    name: str
    members: tuple[Member, ...]
    """Each with its character in `own`."""


def face_off(
    first: Force, second: Force, catalogue: Catalogue, shape: Shape, dice: Dice | None = None
) -> Setup:
    """Placed so that turning the board around swaps them. Dice add terrain."""
    rows = sorted(range(_HEIGHT), key=lambda row: abs(row - _HEIGHT / 2 + 0.6))
    homes = [(column, row) for column in (1, 0, 2) for row in rows]
    if max(len(first.members), len(second.members)) > len(homes):
        raise BattledeckError(f"A side of a quick skirmish has at most {len(homes)} characters.")
    board, names = _ground(shape, dice), names_of((*first.members, *second.members))
    fighters = tuple(
        enlist(
            member,
            catalogue,
            id=(id := place + seat * len(first.members)),
            seat=seat,
            name=names[id],
            pose=(_opposite(homes[place]), board.grid.facings // 2) if seat else (homes[place], 0),
        )
        for seat, force in enumerate((first, second))
        for place, member in enumerate(force.members)
    )
    return Setup(
        title=f"{first.name} against {second.name}",
        briefing="Two squads have come upon each other, and there is room for only one.",
        catalogue=catalogue,
        board=board,
        sides=numbered([first.name, second.name]),
        fighters=fighters,
        look=dice.choice(_LOOKS) if dice else "deck",
    )


def _opposite(cell: Cell) -> Cell:
    return _WIDTH - 1 - cell[0], _HEIGHT - 1 - cell[1]


def _ground(shape: Shape, dice: Dice | None) -> Board:
    """Clumps of terrain, each with a twin on the other half. None shuts any cell off."""
    board = Board(shape, (Terrain.SPACE * _WIDTH,) * _HEIGHT)
    for terrain, size in _CLUMPS if dice else ():
        assert dice is not None
        cell = _HOME + dice.below(_WIDTH // 2 - _HOME), dice.below(_HEIGHT)
        heading = dice.below(board.grid.facings)
        for _ in range(size):
            if cell in board and _HOME <= cell[0] < _WIDTH - _HOME:
                trial = board.with_terrain(cell, terrain).with_terrain(_opposite(cell), terrain)
                board = trial if terrain != Terrain.WALL or _connected(trial) else board
            cell = board.grid.step(cell, heading)
    return board


def _connected(board: Board) -> bool:
    open_cells = sum(board.entry_cost(cell) is not None for cell in board.cells())
    return len(walks(board, ((0, 0), 0), 2 * _WIDTH * _HEIGHT)) == open_cells


class SkirmishMatchup(NamedTuple):
    ours: Force
    theirs: Force
    catalogue: Catalogue
    shapes: Sequence[Shape] = SHAPES

    @property
    def ruleset(self) -> str:
        return "skirmish"

    def stage(self, number: int) -> tuple[Setup, int]:
        """Every four battles hold each seat on each shape. Each has terrain of its own."""
        seat, shape = number % 2, self.shapes[number // 2 % len(self.shapes)]
        first, second = (self.theirs, self.ours) if seat else (self.ours, self.theirs)
        return face_off(first, second, self.catalogue, shape, Dice(number, "terrain")), seat


def parade(character: Character, catalogue: Catalogue) -> Scene:
    """A fresh character alone, as the first fighter, for whatever shows its stats."""
    fighter = enlist(
        Member(own=character), catalogue, id=0, seat=0, name=character.name, pose=((0, 0), 0)
    )
    board = Board("hex", (Terrain.SPACE.value,))
    setup = Setup(
        title="", briefing="", catalogue=catalogue, board=board, sides=("",), fighters=(fighter,)
    )
    return Scene(setup, board, setup.fighters)
