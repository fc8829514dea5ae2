"""What stays at the map's edges: its scale, and pointers to what is out of view."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count
from battledeck_qt.look import paint, theme
from battledeck_qt.look.tips import clearest
from battledeck_qt.voyage.map.lens import Lens
from battledeck_qt.voyage.map.paths import paint_head

_LONGEST_BAR = 130
_ARROW = 16


def paint_scale(painter: QPainter, room: QRectF, lens: Lens, stride: int) -> QRectF:
    """A whole number of strides, since those are what a jump counts."""
    strides = max(1, int(_LONGEST_BAR / (stride * lens.scale)))
    length, words = strides * stride * lens.scale, count(strides * stride, "parsec")
    start, ink = room.bottomLeft() + QPointF(12.5, -10.5), theme.colour("muted")
    rect = QRectF(start.x(), start.y() - theme.scaled(20), max(length, 80), theme.scaled(24))
    paint.box(painter, rect.adjusted(-6, -1, 6, 1), theme.colour("panel"), radius=5)
    painter.setPen(paint.pen(ink, 1))
    painter.drawLine(start, start + QPointF(length, 0))
    for step in range(strides + 1):
        foot = start + QPointF(round(step * stride * lens.scale), 0)
        painter.drawLine(foot, foot - QPointF(0, 4))
    paint.text(painter, rect.adjusted(0, 0, 0, -9), words, theme.font("small"), ink)
    return rect


def paint_pointer(
    painter: QPainter, room: QRectF, goal: QPointF, words: str, tone: str, taken: Sequence[QRectF]
) -> QRectF:
    """Where the line from the middle of the room to a goal leaves it, clear of what is taken."""
    line = QLineF(room.center(), goal)
    share = 1 / max(2 * abs(line.dx()) / room.width(), 2 * abs(line.dy()) / room.height())
    best = paint.chip_rect(line.pointAt(share), words).adjusted(-_ARROW, -2, 0, 2)
    places = [best]
    for other in taken:
        places.append(best.translated(0, other.bottom() + 4 - best.top()))
        places.append(best.translated(0, other.top() - 4 - best.bottom()))
        places.append(best.translated(other.right() + 4 - best.left(), 0))
    rect, tint = clearest(places, room.adjusted(6, 6, -6, -6), taken), theme.colour(tone)
    paint.box(painter, rect, theme.colour("panel", 0.94), tint, rect.height() / 2)
    tip = QPointF(rect.left() + 13, rect.center().y()) + QLineF.fromPolar(6, line.angle()).p2()
    paint_head(painter, tip, line.angle(), 13, tint)
    font = theme.font("small", bold=True)
    paint.text(painter, rect.adjusted(_ARROW + 2, 0, 0, 0), words, font, tint, paint.CENTRE)
    return rect
