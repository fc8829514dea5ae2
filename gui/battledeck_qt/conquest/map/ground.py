"""What never changes in a galaxy: its sectors, the void about them, and their terrain."""

from functools import cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from battledeck.board import Board, Terrain
from battledeck.conquest.lanes import links
from battledeck.conquest.places import coordinates
from battledeck_qt.board.cells import CELL, border, bounds, centre, edges, region
from battledeck_qt.board.terrain import paint_art
from battledeck_qt.conquest.pieces.tokens import paint_figure
from battledeck_qt.look import art, paint, theme

_BEYOND = QMarginsF(1, 1, 1, 1) * CELL
_GLOW_PIXELS = 160
_SMALLEST_NAMED = 48
"""The width of a sector, in pixels, below which its coordinates could not be read."""


def paint_ground(painter: QPainter, board: Board, visible: QRectF) -> None:
    """In scene units."""
    sectors, scale = links(board), painter.transform().m11()
    painter.fillRect(visible, theme.colour("void"))
    _paint_sectors(painter, board)
    art.draw(painter, "galaxy/stars", bounds(board) + _BEYOND)
    for terrain in (Terrain.NEBULA, Terrain.ASTEROIDS):
        cells = [cell for cell in sectors if board.terrain(cell) == terrain]
        painter.fillPath(region(board.grid, cells), theme.colour(terrain.name.lower(), 0.13))
        with paint.saved(painter, 0.7):
            paint_art(painter, board, cells, terrain, stamped=True)
    painter.setPen(paint.pen(theme.colour("halo", 0.75), max(2, 1 / scale)))
    painter.drawLines(border(board.grid, sectors))
    for cell in sectors if scale * CELL >= _SMALLEST_NAMED else ():
        spot = centre(board.grid, cell) - QPointF(0, 34)
        clear = board.terrain(cell) == Terrain.SPACE
        with paint.saved(painter, 0.9 if clear else 0.7):
            paint_figure(painter, spot, 13, coordinates(cell), "faint" if clear else "text")


def _paint_sectors(painter: QPainter, board: Board) -> None:
    sectors = links(board)
    glow, sky = QBrush(_glow(theme.current())), bounds(board) + _BEYOND
    scales = sky.width() / _GLOW_PIXELS, sky.height() / _GLOW_PIXELS
    glow.setTransform(QTransform().translate(sky.left(), sky.top()).scale(*scales))
    with paint.saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillPath(region(board.grid, sectors), glow)
    painter.setPen(paint.pen(theme.colour("halo", 0.28), 1 / painter.transform().m11()))
    half = list(enumerate(edges(board.grid)))[: board.grid.facings // 2]
    painter.drawLines(
        [
            edge.translated(centre(board.grid, cell))
            for cell in sectors
            for facing, edge in half
            if board.grid.step(cell, facing) in sectors
        ]
    )


@cache
def _glow(_theme: str) -> QImage:
    """The spiral arms are so soft that a small picture of them does for any zoom."""
    image = QImage(_GLOW_PIXELS, _GLOW_PIXELS, QImage.Format.Format_RGB32)
    image.fill(theme.colour("sector"))
    with paint.smooth(image) as painter:
        art.draw(painter, "galaxy/spiral", QRectF(image.rect()), theme.colour("arms"))
    return image
