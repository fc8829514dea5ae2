"""Cells and poses as single numbers, for the searches that must be quick.

A step in one direction adds the same amount anywhere on a board. So what is worked out for one
difference of numbers, such as a range or a line of sight, holds everywhere and on every board.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from battledeck.board.grids import Cell, Grid, Pose, Quadrant
from battledeck.board.terrain import Board

FACINGS = 8
"""A pose's number is its cell's plus its facing, so cells are numbered this far apart."""
_ROW = 1023
"""More than twice as wide as any board's lattice, so that differences are told apart too."""


def point_number(x: int, y: int) -> int:
    """Of a point of the lattice."""
    return (x + y * _ROW) * FACINGS


def point_of(number: int) -> Cell:
    y, x = divmod(number // FACINGS + _ROW // 2, _ROW)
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
    across = point_number(*board.grid.headings[0])
    return {
        first + column * across: mark
        for row, line in enumerate(board.rows)
        for first in [number_of(board.grid, (0, row))]
        for column, mark in enumerate(line)
    }


def sighting(grid: Grid, pose: Pose, cell: Cell) -> tuple[int, Quadrant]:
    """A cell's range from a pose, and the quadrant that it lies in."""
    return sightings(grid)(number_of(grid, pose[0]) + pose[1] - number_of(grid, cell))


@cache
def sightings(grid: Grid) -> Callable[[int], tuple[int, Quadrant]]:
    """As `sighting`, from the pose's number less the cell's."""

    @lru_cache(maxsize=1 << 16)
    def sight(difference: int) -> tuple[int, Quadrant]:
        pose = pose_of(grid, difference)
        return grid.range(pose[0], (0, 0)), grid.quadrant(pose, (0, 0))

    return sight
