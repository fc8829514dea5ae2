"""An empty galaxy, with the symmetry that makes it fair and a place for each Capital."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import combinations, starmap
from typing import NamedTuple

from battledeck.board import GRIDS, Board, Cell, Shape, Terrain
from battledeck.conquest.lanes import VOID, Links, links, steps_from
from battledeck.core.dice import Dice

_RADII: dict[Shape, int] = {"hex": 5, "square": 4}
_APART = {2: 10, 3: 8, 4: 6}
"""The fewest steps between Capitals, before there is any void, by the number of seats."""

Symmetry = Callable[[int, int], list[Cell]]
"""The images of a point, on the grid's lattice and from the middle."""


def _thirds(x: int, y: int) -> list[Cell]:
    return [(x, y), ((-x - y) // 2, (3 * x - y) // 2), ((y - x) // 2, (-3 * x - y) // 2)]


def _halves(x: int, y: int) -> list[Cell]:
    return [(x, y), (-x, -y)]


def _quarters(x: int, y: int) -> list[Cell]:
    return [(x, y), (-y, x), (-x, -y), (y, -x)]


_MIRRORS: tuple[Symmetry, ...] = (
    lambda x, y: [(x, y), (-x, y)],
    lambda x, y: [(x, y), (x, -y)],
    lambda x, y: [(x, y), (y, x)],
    lambda x, y: [(x, y), (-y, -x)],
)
_SYMMETRIES: dict[tuple[Shape, int], Symmetry] = {
    ("hex", 2): _halves,
    ("hex", 3): _thirds,
    ("hex", 4): lambda x, y: [(x, y), (-x, y), (-x, -y), (x, -y)],
    ("square", 2): _halves,
    ("square", 4): _quarters,
}
_TRIOS = (
    ((-4, 2), (4, 2), (0, -4)),
    ((-3, 1), (1, -3), (3, 3)),
    ((-4, 2), (2, -4), (4, 4)),
)
"""Squares have no third of a turn, so two Capitals mirror each other and one is on the mirror.

These are the places, from the middle, between which void can most often level the distances.
"""


class Frame(NamedTuple):
    board: Board
    twins: dict[Cell, tuple[Cell, ...]]
    """For each sector, itself and those that the symmetry takes it to."""
    capitals: tuple[Cell, ...]

    @property
    def near(self) -> Links:
        return links(self.board)

    @property
    def exact(self) -> bool:
        """Whether the symmetry alone makes every seat's lot the same."""
        return len(self.twins[self.capitals[0]]) == len(self.capitals)

    def with_twins(self, cells: Collection[Cell]) -> set[Cell]:
        return {twin for cell in cells for twin in self.twins[cell]}

    def steps(self, start: Cell, closed: Collection[Cell]) -> dict[Cell, int]:
        return steps_from(self.near, start, closed)


def any_frame(shape: Shape, seats: int, dice: Dice) -> Frame:
    return dice.choice(_frames(shape, seats))


@cache
def _frames(shape: Shape, seats: int) -> list[Frame]:
    board = _empty(shape)
    if (shape, seats) not in _SYMMETRIES:
        return _mirrored(board)
    near, twins = links(board), _twins(board, _SYMMETRIES[shape, seats])
    rim = [cell for cell in near if len(near[cell]) < board.grid.facings]
    outer = {twins[inner] for cell in rim for inner in near[cell]}
    return [
        Frame(board, twins, capitals)
        for capitals in sorted(outer)
        if len(capitals) == seats
        and min(board.grid.range(*pair) for pair in combinations(capitals, 2)) >= _APART[seats]
    ]


def _mirrored(board: Board) -> list[Frame]:
    middle, mirrors = board.width // 2, [_twins(board, mirror) for mirror in _MIRRORS]
    turned = (each for trio in _TRIOS for each in zip(*starmap(_quarters, trio), strict=True))
    trios = [tuple((middle + x, middle + y) for x, y in trio) for trio in turned]
    return [Frame(board, m, trio) for trio in trios for m in mirrors if trio[1] in m[trio[0]]]


def _twins(board: Board, symmetry: Symmetry) -> dict[Cell, tuple[Cell, ...]]:
    grid, middle = board.grid, (board.width // 2, board.height // 2)
    left, top = grid.to_lattice(middle)
    images = {cell: set(symmetry(*grid.offset(middle, cell))) for cell in links(board)}
    return {
        cell: tuple(sorted(grid.from_lattice(left + x, top + y) for x, y in points))
        for cell, points in images.items()
    }


def _empty(shape: Shape) -> Board:
    grid, radius = GRIDS[shape], _RADII[shape]
    side = range(2 * radius + 1)

    def mark(cell: Cell) -> Terrain:
        outside = shape == "hex" and grid.range(cell, (radius, radius)) > radius
        return VOID if outside else Terrain.SPACE

    return Board(shape, tuple("".join(mark((x, y)) for x in side) for y in side))
