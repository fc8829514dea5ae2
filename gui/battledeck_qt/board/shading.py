"""Some cells tinted, with a line round them."""

from collections.abc import Collection

from PySide6.QtGui import QColor, QPainter

from battledeck.board import Cell, Grid
from battledeck_qt.board.cells import border, region
from battledeck_qt.look import paint, theme


def shade(
    painter: QPainter,
    grid: Grid,
    cells: Collection[Cell],
    colour: QColor,
    width: float,
    alpha: float = 0.2,
    *,
    dashed: bool = False,
) -> None:
    painter.fillPath(region(grid, cells), theme.faded(colour, alpha))
    painter.setPen(paint.pen(colour, width, dashed=dashed))
    painter.drawLines(border(grid, cells))
