"""Cells and poses as single numbers, for the searches that must be quick.

A step in one direction adds the same amount anywhere on a board. So what is worked out for one
difference of numbers, such as a range or a line of sight, holds everywhere and on every board.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from battledeck.board.grids import QUADRANTS, Cell, Grid, Pose, Quadrant
from battledeck.board.terrain import Board

FACINGS = 8
"""A pose's number is its cell's plus its facing, so cells are numbered this far apart."""
ARCS = len(QUADRANTS)
_ROW = 985
"""Odd, and over twice as wide as any board's lattice, so that differences are told apart too.

A number is its own hash, and with this width nearby cells seldom share a slot in a dict.
"""
_MOST_ENTRIES = 1 << 17


class Table(dict[int, int]):
    """A function of a number, filled in as it is read. That is quicker than a cached call."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, number: int) -> int:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        result = self[number] = self._function(number)
        return result


def point_number(x: int, y: int) -> int:
    """Of a cell's centre on the lattice, where x + y is always even."""
    return (x + y * _ROW) // 2 * FACINGS


def point_of(number: int) -> Cell:
    y, x = divmod(number // FACINGS * 2 + _ROW // 2, _ROW)
    return x - _ROW // 2, y


@lru_cache(maxsize=1 << 16)
def number_of(grid: Grid, cell: Cell) -> int:
    return point_number(*grid.to_lattice(cell))


@lru_cache(maxsize=1 << 16)
def pose_of(grid: Grid, number: int) -> Pose:
    return grid.from_lattice(*point_of(number)), number % FACINGS


@lru_cache(maxsize=64)
def marks(board: Board) -> dict[int, str]:
    """The terrain in each cell, by its number."""
    numbers = _numbers(board.grid, board.width, board.height)
    return dict(zip(numbers, "".join(board.rows), strict=True))


@lru_cache(maxsize=16)
def _numbers(grid: Grid, width: int, height: int) -> list[int]:
    cells = ((column, row) for row in range(height) for column in range(width))
    return [point_number(*grid.to_lattice(cell)) for cell in cells]


def sighting(grid: Grid, pose: Pose, cell: Cell) -> tuple[int, Quadrant]:
    """A cell's range from a pose, and the quadrant that it lies in."""
    distance, arc = divmod(
        sightings(grid)[number_of(grid, pose[0]) + pose[1] - number_of(grid, cell)], ARCS
    )
    return distance, QUADRANTS[arc]


@cache
def sightings(grid: Grid) -> Table:
    """As `sighting`, by the pose's number less the cell's: the range times `ARCS`, plus the arc."""

    def sight(difference: int) -> int:
        pose = pose_of(grid, difference)
        return grid.range(pose[0], (0, 0)) * ARCS + QUADRANTS.index(grid.quadrant(pose, (0, 0)))

    return Table(sight)
