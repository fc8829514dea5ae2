"""What stands in for moves, shots and explosions when motion is reduced: marks that keep still."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from battledeck_qt.look import paint


def trail(painter: QPainter, spots: Sequence[QPointF], colour: QColor, width: float) -> None:
    """The way that something came, from a ring where it began."""
    painter.setPen(paint.pen(colour, width, dashed=True))
    painter.drawPolyline(QPolygonF(spots))
    paint.dot(painter, spots[0], 3 * width, None, colour, width)


def arrow(painter: QPainter, line: QLineF, colour: QColor, width: float, clear: float) -> None:
    """From an attacker to its target, stopping short of each by `clear`."""
    if not line.length():
        return
    shaft = paint.shortened(line, clear, 0.3)
    tip = shaft.p2()
    barbs = [tip + QLineF.fromPolar(4 * width, line.angle() + turn).p2() for turn in (150, 210)]
    painter.setPen(paint.pen(colour, width))
    painter.drawLine(shaft)
    painter.drawPolyline(QPolygonF([barbs[0], tip, barbs[1]]))
