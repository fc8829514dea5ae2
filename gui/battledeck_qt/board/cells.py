"""Where cells lie in the scene, and the shapes that they make."""

from collections.abc import Collection, Iterable, Iterator
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from battledeck.board import Board, Cell, Grid

CELL = 100
"""Scene units between neighbouring centres."""


def centre(grid: Grid, cell: Cell) -> QPointF:
    return QPointF(*grid.centre(cell)) * CELL


def outline(grid: Grid, cell: Cell) -> list[QPointF]:
    return [QPointF(x * CELL, y * CELL) for x, y in grid.outline(cell)]


def cell_at(board: Board, point: QPointF) -> Cell | None:
    cell = board.grid.cell_at((point.x() / CELL, point.y() / CELL))
    return cell if cell in board else None


def bounds(board: Board) -> QRectF:
    last_row, last_column = board.height - 1, board.width - 1
    corners = [(0, 0), (last_column, min(1, last_row)), (last_column, last_row)]
    return QPolygonF([p for cell in corners for p in outline(board.grid, cell)]).boundingRect()


def cells_in(board: Board, rect: QRectF) -> Iterator[Cell]:
    """Those that may touch a rectangle."""
    pitch = centre(board.grid, (0, 1)).y()
    rows = range(max(0, floor(rect.top() / pitch) - 1), ceil(rect.bottom() / pitch) + 2)
    columns = range(max(0, floor(rect.left() / CELL) - 1), ceil(rect.right() / CELL) + 2)
    return ((c, r) for r in rows[: board.height] for c in columns[: board.width] if (c, r) in board)


def region(grid: Grid, cells: Iterable[Cell]) -> QPainterPath:
    path = QPainterPath()
    for cell in cells:
        path.addPolygon(QPolygonF(outline(grid, cell)))
        path.closeSubpath()
    return path


def border(grid: Grid, cells: Collection[Cell]) -> list[QLineF]:
    """The edges between these cells and all others."""
    edges = []
    for cell in cells:
        corners = outline(grid, cell)
        for facing in range(grid.facings):
            if grid.step(cell, facing) not in cells:
                edges.append(QLineF(corners[facing], corners[(facing + 1) % grid.facings]))
    return edges


def fitted(board: Board, rect: QRectF) -> QTransform:
    """Maps the whole board into the middle of a rectangle."""
    whole = bounds(board)
    scale = min(rect.width() / whole.width(), rect.height() / whole.height())
    shift = rect.center() - whole.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())
