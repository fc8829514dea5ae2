"""Lines of sight, the same from either end."""

from functools import lru_cache

from battledeck.board.grids import Cell, Grid
from battledeck.board.numbering import marks, number_of, point_number, point_of
from battledeck.board.terrain import Board, Terrain

_SPACE = Terrain.SPACE.value
_SOLID = (Terrain.WALL, Terrain.DOOR)
_SHELTERS = (*_SOLID, Terrain.COVER)
_OPAQUE = (Terrain.PLANET, Terrain.NEBULA)


def cover(board: Board, a: Cell, b: Cell) -> int | None:
    """The shift that terrain adds to fire from a to b, or None if there is no sight.

    A line that runs along an edge or through a corner may pass on either side, and takes the
    better one.
    """
    grid = board.grid
    return cover_between(board, number_of(grid, a), number_of(grid, b))


@lru_cache(maxsize=1 << 14)
def cover_between(board: Board, a: int, b: int) -> int | None:
    """As `cover`, for cells by their numbers."""
    opaque, rocks = _hazards(board)
    shift = None
    for side in _numbered_lines(board.grid, b - a)[:2]:
        crossed = [a + step for step in side]
        if opaque.isdisjoint(crossed):
            if b not in rocks and rocks.isdisjoint(crossed):
                return 0
            shift = 1
    return shift


@lru_cache(maxsize=64)
def _hazards(board: Board) -> tuple[frozenset[int], frozenset[int]]:
    """By number, the cells in space that block sight, and those that shift fire."""
    terrain = [entry for entry in marks(board).items() if entry[1] != _SPACE]
    return (
        frozenset(number for number, mark in terrain if mark in _OPAQUE),
        frozenset(number for number, mark in terrain if mark == Terrain.ASTEROIDS),
    )


@lru_cache(maxsize=1 << 16)
def shelter(board: Board, a: Cell, b: Cell) -> bool | None:
    """Whether someone on foot at b has cover from a, or None if there is no sight.

    Only what is beside b counts: low cover that it is in or behind, or the corner of a wall.
    """
    grid, (clear, sheltering) = board.grid, _footing(board)
    start = number_of(grid, a)
    left, right, beside = _numbered_lines(grid, number_of(grid, b) - start)
    shifted = start.__add__
    # Beyond the rim nothing is clear, or a hex line along it would slip round the end of a wall.
    if not (clear.issuperset(map(shifted, left)) or clear.issuperset(map(shifted, right))):
        return None
    return not sheltering.isdisjoint(map(shifted, beside))


@lru_cache(maxsize=64)
def _footing(board: Board) -> tuple[frozenset[int], frozenset[int]]:
    """By number, the cells that can be seen through, and those that shelter."""
    terrain = marks(board)
    return (
        frozenset(number for number, kind in terrain.items() if kind not in _SOLID),
        frozenset(number for number, kind in terrain.items() if kind in _SHELTERS),
    )


@lru_cache(maxsize=1 << 12)
def _numbered_lines(grid: Grid, difference: int) -> tuple[list[int], ...]:
    """Both of `_lines`, and then the cells that could shelter the far end."""
    dx, dy = point_of(difference)
    left, right = _lines(grid, dx, dy)
    start, end = (0, 0), grid.from_lattice(dx, dy)
    cells = {point: grid.from_lattice(*point) for point in (*left, *right, (dx, dy))}
    beside = [p for p, c in cells.items() if grid.range(c, end) <= 1 < grid.range(c, start)]
    return tuple([point_number(*point) for point in points] for points in (left, right, beside))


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
