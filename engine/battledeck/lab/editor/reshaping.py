"""Changing a board's size, or the shape of its grid."""

from collections.abc import Callable

from msgspec.structs import replace

from battledeck.board import GRIDS, Board, Cell, Grid, Shape, Terrain
from battledeck.lab.editor.draft import Draft, Side, Unit
from battledeck.lab.editor.placing import facing_of
from battledeck.lab.editor.shapes import shifted

Anchor = tuple[int, int]
"""Across and down, where the old board lies in the new: 0 at the start, 1 midway, 2 at the end."""


def resized(draft: Draft, width: int, height: int, anchor: Anchor) -> Draft:
    """Whatever falls off the board is lost. All that is left keeps its neighbours."""
    old = draft.board
    across, down = _shift(old, width - old.width, height - old.height, anchor)

    def moved(cell: Cell) -> Cell:
        return shifted(old.grid, cell, (across, down))

    rows = [Terrain.SPACE * width] * height
    for number, marks in enumerate(old.rows):
        start, row = moved((0, number))
        if 0 <= row < height:
            padded = Terrain.SPACE * max(0, start) + marks[max(0, -start) :]
            rows[row] = padded[:width].ljust(width, Terrain.SPACE)
    board = Board(old.shape, tuple(rows))
    locks = (replace(lock, cell=to) for lock in draft.locks if (to := moved(lock.cell)) in board)
    sides = tuple(_moved(side, moved, board) for side in draft.sides)
    return replace(draft, board=board, sides=sides, locks=tuple(locks))


def _shift(old: Board, wider: int, higher: int, anchor: Anchor) -> Cell:
    """An odd number of rows staggers hexes the other way, which takes a spare column."""
    across, down = int(wider * anchor[0] / 2), int(higher * anchor[1] / 2)
    if old.shape != "hex" or down % 2 == 0:
        return across, down
    if wider > 0:
        return min(across, wider - 1), down
    return across, 2 * int(down / 2) if anchor[1] == 1 else down


def _moved(side: Side, moved: Callable[[Cell], Cell], board: Board) -> Side:
    def kept(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(cell for cell in map(moved, cells) if cell in board)

    return replace(
        side,
        cells=kept(side.cells),
        units=tuple(replace(u, cell=to) for u in side.units if (to := moved(u.cell)) in board),
        goals=tuple(replace(goal, cells=kept(goal.cells)) for goal in side.goals),
    )


def reshaped(draft: Draft, shape: Shape) -> Draft:
    """Every cell keeps its column and row, and every unit takes the nearest facing."""

    def turned(unit: Unit) -> Unit:
        if unit.facing is None:
            return unit
        angle = draft.board.grid.angle(facing_of(draft.board, unit))
        return replace(unit, facing=_point(GRIDS[shape], angle))

    if shape == draft.board.shape:
        return draft
    sides = tuple(replace(side, units=tuple(map(turned, side.units))) for side in draft.sides)
    return replace(draft, board=Board(shape, draft.board.rows), sides=sides)


def _point(grid: Grid, angle: float) -> str:
    """A tie goes clockwise, so that two units that face each other still do."""
    return grid.compass[int(angle * grid.facings / 360 + 0.5) % grid.facings]
