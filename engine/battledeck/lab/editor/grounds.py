"""Generated ground for a skirmish. Turned around, it looks the same, so it is fair to both ends."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from battledeck.board import Board, Cell, Shape, Terrain
from battledeck.board.patches import PASSABLE, patch
from battledeck.core.dice import Dice
from battledeck.fleet.charting import empty_board
from battledeck.lab.editor.mirrors import twins
from battledeck.lab.editor.painting import with_terrain
from battledeck.lab.editor.shapes import box
from battledeck.skirmish.state import Look

Mark = tuple[Cell, Terrain]

_HOME = 2
"""Columns at each end that are kept clear."""


def _clumps(
    board: Board, dice: Dice, terrain: Terrain, size: int, cells_each: int
) -> Iterator[Mark]:
    for _ in range(max(1, board.width * board.height // cells_each // 2)):
        cell = dice.below(max(1, board.width // 2)), dice.below(board.height)
        for _ in range(1 + dice.below(size)):
            yield cell, terrain
            cell = board.grid.step(cell, dice.below(board.grid.facings))


def _cuts(first: int, last: int, least: int, dice: Dice) -> list[int]:
    """From the first to the last, and at least so far apart."""
    cuts = [first]
    while last - cuts[-1] >= 2 * least:
        cuts.append(min(last - least, cuts[-1] + least + dice.below(3)))
    return [*cuts, last] if last - first >= 2 else []


def _plots(board: Board, dice: Dice, least: int, edge: int) -> Iterator[tuple[Cell, Cell]]:
    """The corners of rectangles that share their edges, over the left half."""
    for left, right in pairwise(_cuts(_HOME + 1, board.width // 2 - edge, least, dice)):
        for top, bottom in pairwise(_cuts(-1, board.height, least, dice)):
            yield (left, top), (right, bottom)


def _wilds(board: Board, dice: Dice) -> Iterator[Mark]:
    yield from _clumps(board, dice, Terrain.ROUGH, 8, 22)
    yield from _clumps(board, dice, Terrain.COVER, 3, 18)
    yield from _clumps(board, dice, Terrain.WALL, 4, 24)


def _rooms(board: Board, dice: Dice) -> Iterator[Mark]:
    yield from _clumps(board, dice, Terrain.COVER, 2, 20)
    plots = list(_plots(board, dice, 4, 2))
    for corners in plots:
        yield from ((cell, Terrain.WALL) for cell in box(*corners, hollow=True))
    for (left, top), (right, bottom) in plots:
        doors = [(left + 1 + dice.below(right - left - 1), bottom)]
        doors += [(side, top + 1 + dice.below(bottom - top - 1)) for side in (left, right)]
        yield from ((cell, dice.choice((Terrain.DOOR, Terrain.DOORWAY))) for cell in doors)


def _streets(board: Board, dice: Dice) -> Iterator[Mark]:
    yield from _clumps(board, dice, Terrain.ROUGH, 3, 50)
    yield from _clumps(board, dice, Terrain.COVER, 2, 16)
    for (left, top), (right, bottom) in _plots(board, dice, 3, 0):
        corner = min(left + 1 + dice.below(2), right - 2), min(top + 2 + dice.below(2), bottom - 1)
        if dice.below(6):
            yield from ((cell, Terrain.WALL) for cell in box((left, top + 1), corner))


class Style(NamedTuple):
    name: str
    text: str
    look: Look
    marks: Callable[[Board, Dice], Iterator[Mark]]


STYLES = {
    "rooms": Style("Rooms", "Doors to open, and a hall between.", "deck", _rooms),
    "streets": Style("Streets", "Corners to hide behind.", "town", _streets),
    "wilds": Style("Wilds", "Rocks, scrub and broken ground.", "wild", _wilds),
}


def fair_ground(shape: Shape, width: int, height: int, style: str, dice: Dice) -> Board:
    """Every cell that can be entered can be reached."""
    board, marks = empty_board(shape, width, height), dict[Cell, Terrain]()
    for cell, terrain in STYLES[style].marks(board, dice):
        pair = twins(board, "turned", cell)
        if all(each in board and _HOME <= each[0] < width - _HOME for each in pair):
            marks |= dict.fromkeys(pair, terrain)
    for terrain in Terrain:
        board = with_terrain(board, (cell for cell in marks if marks[cell] == terrain), terrain)
    if (width - 1, height - 1) not in patch(board, (0, 0), PASSABLE):
        walls = [cell for cell in marks if cell[1] == height // 2 and marks[cell] == Terrain.WALL]
        way = [twin for cell in walls for twin in twins(board, "turned", cell)]
        board = with_terrain(board, way, Terrain.ROUGH)
    return with_terrain(board, set(board.cells()) - patch(board, (0, 0), PASSABLE), Terrain.WALL)
