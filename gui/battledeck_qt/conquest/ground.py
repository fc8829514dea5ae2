"""What never changes in a galaxy: its sectors, the void about them, and their terrain."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF, QRadialGradient

from battledeck.board import Board, Cell, Terrain
from battledeck.conquest.lanes import links
from battledeck.conquest.places import coordinates
from battledeck_qt.board.cells import CELL, border, bounds, centre, outline, region
from battledeck_qt.board.terrain import paint_art, paint_stars
from battledeck_qt.conquest.tokens import paint_figure
from battledeck_qt.look import paint, theme

_SMALLEST_NAMED = 48
"""The width of a sector, in pixels, below which its coordinates could not be read."""


def paint_ground(painter: QPainter, board: Board, visible: QRectF) -> None:
    """In scene units."""
    sectors, scale = links(board), painter.transform().m11()
    painter.fillRect(visible, theme.colour("void"))
    for width, alpha in ((30, 0.05), (16, 0.08)):
        painter.strokePath(
            region(board.grid, sectors), paint.pen(theme.colour("halo", alpha), width)
        )
    _paint_sectors(painter, board)
    paint_stars(painter, visible, scale)
    for terrain in (Terrain.NEBULA, Terrain.ASTEROIDS):
        cells = [cell for cell in sectors if board.terrain(cell) == terrain]
        painter.fillPath(region(board.grid, cells), theme.colour(terrain.name.lower(), 0.13))
        with paint.saved(painter, 0.8):
            paint_art(painter, board, cells, terrain, stamped=True)
    painter.setPen(paint.pen(theme.colour("halo", 0.75), max(2, 1 / scale)))
    painter.drawLines(border(board.grid, sectors))
    for cell in sectors if scale * CELL >= _SMALLEST_NAMED else ():
        spot = centre(board.grid, cell) - QPointF(0, 37)
        paint_figure(painter, spot, 13, coordinates(cell), "faint")


def _paint_sectors(painter: QPainter, board: Board) -> None:
    """Tiles that are lit from the galaxy's core."""
    whole, tiles = bounds(board), QPainterPath()
    painter.fillPath(region(board.grid, links(board)), theme.colour("board"))
    for cell in links(board):
        tiles.addPolygon(_tile(board, cell))
    light = QRadialGradient(whole.center(), max(whole.width(), whole.height()) * 0.6)
    light.setColorAt(0, theme.colour("core"))
    light.setColorAt(1, theme.colour("sector"))
    painter.fillPath(tiles, light)


def _tile(board: Board, cell: Cell) -> QPolygonF:
    middle = centre(board.grid, cell)
    return QPolygonF([middle + (corner - middle) * 0.965 for corner in outline(board.grid, cell)])
