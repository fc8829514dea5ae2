"""Generated maps. They are fair because every piece of terrain has a twin for each other seat."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from battledeck.board import Board, Cell, Shape, Terrain
from battledeck.core.dice import Dice

Mark = tuple[Cell, Terrain]
Twins = Callable[[Cell], Iterable[Cell]]
"""The cells that are to each seat what one is to the first."""

_TRIES = 20
_USUAL_CELLS = 230
"""The size of board for which the styles' counts are given."""


class Sky(NamedTuple):
    """An empty board that is being filled."""

    board: Board
    dice: Dice
    margin: int
    """The last column, from either end, that belongs to a fleet."""
    twins: Twins
    clear: Collection[Cell]
    seats: int = 2

    def has_room(self, cell: Cell) -> bool:
        return all(twin in self.board and twin not in self.clear for twin in self.twins(cell))

    def times(self, usual: int) -> range:
        """More for a larger board, and fewer when each has more twins."""
        cells = self.board.width * self.board.height
        return range(max(1, round(usual * cells / _USUAL_CELLS * 2 / self.seats)))

    def anywhere(self) -> Cell:
        across = max(1, self.board.width - 2 * self.margin - 2)
        for _ in range(_TRIES):
            cell = self.margin + 1 + self.dice.below(across), self.dice.below(self.board.height)
            if self.has_room(cell):
                break
        return cell

    def wander(self, terrain: Terrain, steps: int) -> Iterator[Mark]:
        cell, grid = self.anywhere(), self.board.grid
        for _ in range(steps):
            yield cell, terrain
            cell = grid.step(cell, self.dice.below(grid.facings))

    def cloud(self, terrain: Terrain, size: int, heart: Cell | None = None) -> Iterator[Mark]:
        cells, grid = [heart or self.anywhere()], self.board.grid
        while len(cells) < size:
            # The older cells are likelier to grow, which keeps it round.
            parent = cells[min(self.dice.below(len(cells)), self.dice.below(len(cells)))]
            if (cell := grid.step(parent, self.dice.below(grid.facings))) not in cells:
                cells.append(cell)
        return ((cell, terrain) for cell in cells)

    def streak(self, terrain: Terrain, length: int) -> Iterator[Mark]:
        cell, grid = self.anywhere(), self.board.grid
        heading = self.dice.below(grid.facings)
        for _ in range(length):
            yield cell, terrain
            cell = grid.step(cell, (heading + self.dice.choice((0, 0, 0, 1))) % grid.facings)


def _scattered(sky: Sky) -> Iterator[Mark]:
    dice = sky.dice
    for _ in sky.times(1):
        for terrain, size in (
            (Terrain.ASTEROIDS, 2 + dice.below(4)),
            (Terrain.ASTEROIDS, 1 + dice.below(3)),
            (Terrain.NEBULA, 2 + dice.below(4)),
            (Terrain.PLANET, dice.below(2)),
        ):
            yield from sky.wander(terrain, size)


def _belt(sky: Sky) -> Iterator[Mark]:
    """It slants across the middle, and has gaps."""
    board, dice = sky.board, sky.dice
    slant, gap = dice.fraction() - 0.5, dice.below(max(1, board.height // 2 - 1))
    for row in range(-(-board.height // 2)):
        middle = round((board.width - 1) / 2 + slant * (row - board.height / 2))
        for column in range(middle - 2, middle + 3) if not 0 <= row - gap < 2 else ():
            if dice.below(6) >= 1 + 2 * abs(column - middle):
                yield (column, row), Terrain.ASTEROIDS
    for _ in sky.times(2):
        yield from sky.wander(Terrain.ASTEROIDS, 1 + dice.below(2))


def _nebula(sky: Sky) -> Iterator[Mark]:
    for _ in sky.times(3):
        yield from sky.cloud(Terrain.NEBULA, 6 + sky.dice.below(6))
    for _ in sky.times(1):
        yield from sky.wander(Terrain.ASTEROIDS, 2)


def _worlds(sky: Sky) -> Iterator[Mark]:
    for _ in sky.times(3):
        heart = sky.anywhere()
        yield from sky.cloud(Terrain.ASTEROIDS, 1 + sky.dice.below(3), heart)
        yield heart, Terrain.PLANET


def _reefs(sky: Sky) -> Iterator[Mark]:
    for _ in sky.times(4):
        yield from sky.streak(Terrain.ASTEROIDS, 4 + sky.dice.below(3))
    for _ in sky.times(2):
        yield from sky.streak(Terrain.NEBULA, 3 + sky.dice.below(2))


class Style(NamedTuple):
    name: str
    text: str
    marks: Callable[[Sky], Iterable[Mark]]


STYLES = {
    "scattered": Style("Scattered", "A little of everything.", _scattered),
    "belt": Style("Asteroid belt", "Take a gap, or crawl through under cover.", _belt),
    "nebula": Style("Nebula", "Long guns have little to see.", _nebula),
    "worlds": Style("Worlds", "Planets to hide behind.", _worlds),
    "reefs": Style("Reefs", "Lanes between lines of rock and dust.", _reefs),
    "open": Style("Open space", "Nowhere to hide.", lambda _: ()),
}
USUAL_STYLE = "scattered"


def empty_board(shape: Shape, width: int, height: int) -> Board:
    return Board(shape, (Terrain.SPACE * width,) * height)


def fair_board(
    shape: Shape, width: int, height: int, style: str, dice: Dice, margin: int = 3
) -> Board:
    """For two seats, at its ends. Turned around, it looks the same."""
    board = empty_board(shape, width, height)
    margin = max(0, min(margin, width // 2 - 2))
    ends = {cell for cell in board.cells() if not margin < cell[0] < width - 1 - margin}
    return charted(Sky(board, dice, margin, lambda c: (c, opposite(board, c)), ends), style)


def opposite(board: Board, cell: Cell) -> Cell:
    """Where a cell lands when the board is turned around.

    On an odd number of hex rows, the last cell of each shifted row lands off the board.
    """
    far_x, far_y = board.grid.to_lattice((board.width - 1, board.height - 1))
    x, y = board.grid.to_lattice(cell)
    return board.grid.from_lattice(far_x - x, far_y - y)


def charted(sky: Sky, style: str) -> Board:
    board, marks = sky.board, dict[Cell, Terrain]()
    for cell, terrain in STYLES[style].marks(sky):
        cells = set(sky.twins(cell))
        if sky.has_room(cell) and (terrain != Terrain.PLANET or _stand_apart(board, cells, marks)):
            marks |= dict.fromkeys(cells, terrain)
    rows = (
        "".join(marks.get((column, row), Terrain.SPACE) for column in range(board.width))
        for row in range(board.height)
    )
    return Board(board.shape, tuple(rows))


def _stand_apart(board: Board, planets: set[Cell], marks: dict[Cell, Terrain]) -> bool:
    """Planets that never touch, even by a corner, cannot shut any cell off."""
    return min(board.width, board.height) > 2 and not any(
        near != planet and (near in planets or marks.get(near) == Terrain.PLANET)
        for planet in planets
        for near in board.around(planet, 1)
    )
