"""Where cells lie in the scene, and the shapes that they make."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import pairwise
from math import ceil, floor

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from battledeck.board import Board, Cell, Grid

CELL = 100
"""Scene units between neighbouring centres."""
_OVERHANG = QMarginsF(1, 1, 1, 1) * (0.82 * CELL)
"""How far from its centre a cell's art may reach."""


def centre(grid: Grid, cell: Cell) -> QPointF:
    x, y = grid.centre(cell)
    return QPointF(x * CELL, y * CELL)


def outline(grid: Grid, cell: Cell) -> list[QPointF]:
    return [QPointF(x * CELL, y * CELL) for x, y in grid.outline(cell)]


def cell_at(board: Board, point: QPointF) -> Cell | None:
    cell = board.grid.cell_at((point.x() / CELL, point.y() / CELL))
    return cell if cell in board else None


def bounds(board: Board) -> QRectF:
    last_row, last_column = board.height - 1, board.width - 1
    corners = [(0, 0), (last_column, min(1, last_row)), (last_column, last_row)]
    return QPolygonF([p for cell in corners for p in outline(board.grid, cell)]).boundingRect()


def span_of(board: Board, rect: QRectF) -> tuple[range, range]:
    """The columns and the rows of the cells whose art may touch a rectangle."""
    near, below = rect + _OVERHANG, centre(board.grid, (0, 1))
    left, right = ceil((near.left() - below.x()) / CELL), floor(near.right() / CELL)
    top, bottom = ceil(near.top() / below.y()), floor(near.bottom() / below.y())
    return (
        range(max(0, left), min(board.width, right + 1)),
        range(max(0, top), min(board.height, bottom + 1)),
    )


def cells_in(board: Board, rect: QRectF) -> Iterator[Cell]:
    columns, rows = span_of(board, rect)
    return ((column, row) for row in rows for column in columns)


@cache
def edges(grid: Grid) -> list[QLineF]:
    """Those of the cell at the origin, by the facing that crosses each."""
    corners = outline(grid, (0, 0))
    return [QLineF(*ends) for ends in pairwise([*corners, corners[0]])]


def region(grid: Grid, cells: Iterable[Cell]) -> QPainterPath:
    path, shape = QPainterPath(), QPolygonF(outline(grid, (0, 0)))
    for cell in cells:
        path.addPolygon(shape.translated(centre(grid, cell)))
        path.closeSubpath()
    return path


def border(grid: Grid, cells: Collection[Cell]) -> list[QLineF]:
    """The edges between these cells and all others."""
    return [
        edge.translated(centre(grid, cell))
        for cell in cells
        for facing, edge in enumerate(edges(grid))
        if grid.step(cell, facing) not in cells
    ]


def fitted(board: Board, rect: QRectF) -> QTransform:
    """Maps the whole board into the middle of a rectangle."""
    whole = bounds(board)
    scale = min(rect.width() / whole.width(), rect.height() / whole.height())
    shift = rect.center() - whole.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())
