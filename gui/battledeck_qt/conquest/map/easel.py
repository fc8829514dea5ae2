"""Where the galaxy lies under a painter that works in pixels, so that words stay sharp."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from battledeck.board import Cell
from battledeck.conquest.state import ConquestView
from battledeck_qt.board.cells import CELL, border, centre, outline, region
from battledeck_qt.board.stamps import stamp
from battledeck_qt.conquest.pieces.legend import Words
from battledeck_qt.conquest.pieces.tokens import lettering
from battledeck_qt.look import paint, theme

_SMALLEST_LABELLED = 40
"""The width of a sector, in pixels, below which words would hide the pieces."""


class Easel:
    """Lengths are given in hundredths of a sector's width."""

    def __init__(self, painter: QPainter, view: ConquestView, transform: QTransform) -> None:
        self.painter, self.view, self._transform = painter, view, transform
        self.grid, self.unit = view.setup.board.grid, transform.m11()
        self.labelled = self.unit * CELL >= _SMALLEST_LABELLED
        self.font = lettering(max(theme.size("tiny"), min(18, 15 * self.unit)))
        self.notes: list[tuple[QRectF, Callable[[], Words]]] = []
        """What each thing drawn would say if it were hovered. Later ones lie on top."""

    def at(self, cell: Cell, across: float = 0, down: float = 0) -> QPointF:
        return self._transform.map(centre(self.grid, cell) + QPointF(across, down))

    def rect(self, middle: QPointF, width: float, height: float) -> QRectF:
        rect = QRectF(0, 0, width * self.unit, height * self.unit)
        rect.moveCenter(middle)
        return rect

    def explain(self, rect: QRectF, words: Callable[[], Words]) -> None:
        self.notes.append((rect, words))

    def stamp(
        self, name: str, spot: QPointF, size: float, tint: QColor | None = None, angle: int = 0
    ) -> QRectF:
        stamp(self.painter, name, spot, size * self.unit, tint or theme.colour("text"), angle)
        return self.rect(spot, size, size)

    def pen_width(self, width: float) -> float:
        return max(1, width * self.unit)

    def tile(
        self, cell: Cell, fill: QColor | None, line: QColor | None, *, dashed: bool = False
    ) -> None:
        """Just inside a sector's edge."""
        middle = self.at(cell)
        corners = (self._transform.map(corner) for corner in outline(self.grid, cell))
        paint.ink(self.painter, fill, None)
        self.painter.setPen(paint.pen(line, self.pen_width(3.4 if dashed else 2.6), dashed=dashed))
        self.painter.drawPolygon(QPolygonF([middle + (at - middle) * 0.93 for at in corners]))

    def brackets(self, cell: Cell, colour: QColor) -> None:
        """At a sector's corners, outside any tile, so that its holder's colour still shows."""
        middle = self.at(cell)
        corners = [
            middle + (self._transform.map(at) - middle) * 1.08 for at in outline(self.grid, cell)
        ]
        self.painter.setPen(paint.pen(colour, self.pen_width(4.5)))
        for n, corner in enumerate(corners):
            before, after = (
                corner + (corners[(n + way) % len(corners)] - corner) * 0.3 for way in (-1, 1)
            )
            self.painter.drawPolyline(QPolygonF([before, corner, after]))

    def area(
        self, cells: Collection[Cell], fill: QColor, line: QColor, *, hatched: bool = False
    ) -> None:
        """Some sectors, with one border about them all."""
        painter = self.painter
        paint.ink(painter, fill, None)
        if hatched:
            brush = painter.brush()
            brush.setStyle(Qt.BrushStyle.BDiagPattern)
            painter.setBrush(brush)
        painter.drawPath(self._transform.map(region(self.grid, cells)))
        painter.setPen(paint.pen(line, self.pen_width(2 if hatched else 3), dashed=hatched))
        painter.drawLines([self._transform.map(edge) for edge in border(self.grid, cells)])

    def plate_rect(self, middle: QPointF, width: float) -> QRectF:
        """For one line of words, so many pixels wide."""
        height = self.font.pixelSize() + 4
        left, top = round(middle.x() - width / 2), round(middle.y() - height / 2)
        return QRectF(left, top, round(width), height)

    def plate(self, middle: QPointF, width: float, line: QColor | None) -> QRectF:
        paint_plate(self.painter, rect := self.plate_rect(middle, width), line)
        return rect

    def write(self, rect: QRectF, words: str, colour: QColor) -> None:
        paint.text(self.painter, rect, words, self.font, colour, paint.CENTRE)


def paint_plate(painter: QPainter, rect: QRectF, line: QColor | None) -> None:
    edge = rect.adjusted(-0.5, -0.5, 0.5, 0.5)
    paint.box(painter, edge, theme.colour("plate"), line, rect.height() / 3)
