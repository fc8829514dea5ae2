"""A board: a grid with a rim, and what lies in each cell."""

from collections.abc import Iterator
from enum import StrEnum

from battledeck.board.grids import GRIDS, Cell, Grid, Shape
from battledeck.core.value import Value


class Terrain(StrEnum):
    """Each value is the mark that stands for it on a map."""

    SPACE = "."
    ASTEROIDS = "*"
    NEBULA = "~"
    PLANET = "O"
    ROUGH = ":"
    COVER = "="
    WALL = "#"
    DOOR = "+"
    DOORWAY = "/"
    """An open door."""


IN_SPACE = (Terrain.SPACE, Terrain.ASTEROIDS, Terrain.NEBULA, Terrain.PLANET)
ON_FOOT = (Terrain.SPACE, Terrain.ROUGH, Terrain.COVER, Terrain.WALL, Terrain.DOOR, Terrain.DOORWAY)


ENTRY_COST: dict[str, int] = {
    **dict.fromkeys((Terrain.SPACE, Terrain.NEBULA, Terrain.DOORWAY), 1),
    **dict.fromkeys((Terrain.ASTEROIDS, Terrain.ROUGH, Terrain.COVER), 2),
}
"""Movement points to enter a cell. Terrain that is not listed cannot be entered."""

_BY_MARK = {terrain.value: terrain for terrain in Terrain}


class Board(Value, frozen=True, cache_hash=True):
    shape: Shape
    rows: tuple[str, ...]
    """One terrain mark for each cell."""

    @property
    def grid(self) -> Grid:
        return GRIDS[self.shape]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[1] < len(self.rows) and 0 <= cell[0] < len(self.rows[0])

    def cells(self) -> Iterator[Cell]:
        return ((column, row) for row in range(self.height) for column in range(self.width))

    def around(self, cell: Cell, reach: int) -> Iterator[Cell]:
        """The cells that may be within a range of one: those within so many columns and rows."""
        columns, rows = (
            range(max(0, middle - reach), min(size, middle + reach + 1))
            for middle, size in zip(cell, (self.width, self.height), strict=True)
        )
        return ((column, row) for column in columns for row in rows)

    def terrain(self, cell: Cell) -> Terrain:
        """Beyond the rim lies empty space."""
        return _BY_MARK[self.rows[cell[1]][cell[0]]] if cell in self else Terrain.SPACE

    def with_terrain(self, cell: Cell, terrain: Terrain) -> "Board":
        (column, row), rows = cell, list(self.rows)
        rows[row] = rows[row][:column] + terrain.value + rows[row][column + 1 :]
        return Board(self.shape, tuple(rows))

    def entry_cost(self, cell: Cell) -> int | None:
        column, row = cell
        try:
            return ENTRY_COST.get(self.rows[row][column]) if column >= 0 <= row else None
        except IndexError:
            return None
