"""Mirror painting: the twins of a cell.

Hex rows are staggered, so some hex boards are not their own mirror image. The mirror is then
still exact, and the few cells along one edge whose twins would lie off the board have none.
"""

from typing import Literal

from battledeck.board import Board, Cell, Grid
from battledeck.board.grids import Point

Mirror = Literal["none", "left-right", "top-bottom", "turned", "four-ways"]
Flip = tuple[bool, bool]
"""Whether left and right change places, and whether top and bottom do."""

FLIPS: dict[Mirror, tuple[Flip, ...]] = {
    "none": (),
    "left-right": ((True, False),),
    "top-bottom": ((False, True),),
    "turned": ((True, True),),
    "four-ways": ((True, False), (False, True), (True, True)),
}


def _far_corner(board: Board, mirror: Mirror) -> Cell:
    """The twin of the top left cell, were it flipped both ways."""
    # A reflection keeps the stagger only if it takes even rows to even rows.
    short = board.shape == "hex" and board.height % 2 == 0 and mirror != "turned"
    return board.width - 1, board.height - 1 - short


def middle(board: Board, mirror: Mirror) -> Point:
    """Where its axes cross."""
    x, y = board.grid.centre(_far_corner(board, mirror))
    return x / 2, y / 2


def twins(board: Board, mirror: Mirror, cell: Cell) -> list[Cell]:
    """The cell, and then one for each flip, on the board or off it."""
    grid = board.grid
    (x, y), (far_x, far_y) = grid.to_lattice(cell), grid.to_lattice(_far_corner(board, mirror))
    return [
        cell,
        *(
            grid.from_lattice(far_x - x if across else x, far_y - y if down else y)
            for across, down in FLIPS[mirror]
        ),
    ]


def twin_facings(grid: Grid, mirror: Mirror, facing: int) -> list[int]:
    x, y = grid.headings[facing]
    flipped = ((-x if across else x, -y if down else y) for across, down in FLIPS[mirror])
    return [facing, *map(grid.headings.index, flipped)]


def lonely(board: Board, mirror: Mirror) -> list[Cell]:
    """The cells that lack a twin."""
    rim = [(board.width - 1, row) for row in range(board.height - 1)]
    rim += [(column, board.height - 1) for column in range(board.width)]
    return [cell for cell in rim if not all(twin in board for twin in twins(board, mirror, cell))]
