"""The cells that a brush, a line or a box takes in. Some may lie off the board."""

from collections.abc import Iterable
from functools import cache

from battledeck.board import Cell, Grid

_NUDGE = 1e-6
"""A line that runs along an edge keeps to one side of it."""


def shifted(grid: Grid, cell: Cell, by: Cell) -> Cell:
    """Moved as far as another cell is from the corner, so that neighbours stay neighbours."""
    (x, y), (dx, dy) = grid.to_lattice(cell), grid.to_lattice(by)
    return grid.from_lattice(x + dx, y + dy)


def _steps(grid: Grid, a: Cell, b: Cell) -> int:
    """On squares, a diagonal is one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) if grid.facings == 4 else grid.range(a, b)


@cache
def _tip(grid: Grid, reach: int) -> list[Cell]:
    span = range(-reach, reach + 1)
    return [(c, r) for r in span for c in span if _steps(grid, (0, 0), (c, r)) <= reach]


def widened(grid: Grid, cells: Iterable[Cell], reach: int) -> set[Cell]:
    return {shifted(grid, cell, by) for cell in cells for by in _tip(grid, reach)}


def line(grid: Grid, start: Cell, end: Cell) -> list[Cell]:
    (x, y), (to_x, to_y), steps = grid.centre(start), grid.centre(end), _steps(grid, start, end)
    shares = (step / max(1, steps) for step in range(steps + 1))
    return [
        grid.cell_at((x + (to_x - x) * share + _NUDGE, y + (to_y - y) * share + _NUDGE))
        for share in shares
    ]


def box(start: Cell, end: Cell, *, hollow: bool = False) -> list[Cell]:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(start, end, strict=True))
    return [
        (column, row)
        for row in range(top, bottom + 1)
        for column in ({left, right} if hollow and top < row < bottom else range(left, right + 1))
    ]
