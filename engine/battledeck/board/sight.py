"""Lines of sight, the same from either end."""

from functools import lru_cache

from battledeck.board.grids import Cell, Grid
from battledeck.board.terrain import Board, Terrain

_SOLID = (Terrain.WALL, Terrain.DOOR)
_SHELTERS = (*_SOLID, Terrain.COVER)


@lru_cache(maxsize=1 << 16)
def cover(board: Board, a: Cell, b: Cell) -> int | None:
    """The shift that terrain adds to fire from a to b, or None if there is no sight.

    A line that runs along an edge or through a corner may pass on either side, and takes the
    better one.
    """
    grid = board.grid
    x, y = grid.to_lattice(a)
    shifts = []
    for side in _lines(grid, *grid.offset(a, b)):
        crossed = [board.terrain(grid.from_lattice(x + dx, y + dy)) for dx, dy in side]
        if Terrain.PLANET not in crossed and Terrain.NEBULA not in crossed:
            shifts.append(int(Terrain.ASTEROIDS in (*crossed, board.terrain(b))))
    return min(shifts, default=None)


@lru_cache(maxsize=1 << 16)
def shelter(board: Board, a: Cell, b: Cell) -> bool | None:
    """Whether someone on foot at b has cover from a, or None if there is no sight.

    Only what is beside b counts: low cover that it is in or behind, or the corner of a wall.
    """
    grid, (x, y) = board.grid, board.grid.to_lattice(a)
    sides = [
        [grid.from_lattice(x + dx, y + dy) for dx, dy in side]
        for side in _lines(grid, *grid.offset(a, b))
    ]
    # A hex line along the rim would otherwise slip round the end of a wall.
    if all(any(c not in board or board.terrain(c) in _SOLID for c in side) for side in sides):
        return None
    near = (
        cell for side in sides for cell in side if grid.range(cell, b) == 1 < grid.range(cell, a)
    )
    return grid.range(a, b) > 1 and any(board.terrain(cell) in _SHELTERS for cell in (b, *near))


@lru_cache(maxsize=1 << 12)
def _lines(grid: Grid, dx: int, dy: int) -> tuple[list[Cell], list[Cell]]:
    """The cells between two centres, for a line nudged each way, as lattice offsets."""
    left: list[Cell] = []
    right: list[Cell] = []
    column, row = grid.from_lattice(dx, dy)
    length = grid.aspect * dx * dx + dy * dy
    for r in range(min(row, 0) - 1, max(row, 0) + 2):
        ends = [column * (r + turn) // row for turn in (-1, 1)] if row else [0, column]
        for c in range(min(ends) - 2, max(ends) + 3):
            x, y = grid.to_lattice((c, r))
            if not 0 < grid.aspect * x * dx + y * dy < length:
                continue
            sides = [dx * (y + cy) - dy * (x + cx) for cx, cy in grid.corners]
            if min(sides) < 0 <= max(sides):
                left.append((x, y))
            if min(sides) <= 0 < max(sides):
                right.append((x, y))
    return left, right
