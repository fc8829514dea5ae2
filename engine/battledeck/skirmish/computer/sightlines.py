"""Range and cover between one cell and many, kept since a plan asks for the same ones often."""

from functools import lru_cache

from battledeck.board import Board, Cell, Grid
from battledeck.board.sight import shelter
from battledeck.skirmish.fighter import Fighter

Line = tuple[int, bool | None]
"""The range, and whether the target has cover. That is None with no sight, or beyond reach."""


class _Lines(dict[Cell, Line]):
    def __init__(self, board: Board, cell: Cell, reach: int, *, outward: bool) -> None:
        self._board, self._cell, self._reach, self._outward = board, cell, reach, outward
        self._range = board.grid.range

    def __missing__(self, other: Cell) -> Line:
        ends = (self._cell, other) if self._outward else (other, self._cell)
        far = self._range(*ends)
        line = self[other] = far, shelter(self._board, *ends) if far <= self._reach else None
        return line


@lru_cache(maxsize=1 << 9)
def lines_from(board: Board, origin: Cell, reach: int) -> dict[Cell, Line]:
    """By the target's cell. Each is worked out when it is first asked for."""
    return _Lines(board, origin, reach, outward=True)


@lru_cache(maxsize=1 << 9)
def lines_to(board: Board, target: Cell, reach: int) -> dict[Cell, Line]:
    """By the attacker's cell."""
    return _Lines(board, target, reach, outward=False)


def nearest(grid: Grid, cell: Cell, fighters: list[Fighter], most: int) -> list[Fighter]:
    return sorted(fighters, key=lambda fighter: grid.range(cell, fighter.cell))[:most]
