"""A coin roll, drawn: for each try, its heads and then the tail that ended it."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.story import Detail
from battledeck_qt.look import paint, theme

_PITCH, _HEIGHT, _PAD, _GAP = 12, 17, 3, 4


def _tries(roll: Detail, width: float) -> Iterator[tuple[QRectF, int]]:
    """Where each goes, with its heads. A very long run is squeezed into one row."""
    corner = QPointF()
    for heads in roll.dice:
        span = min(width, (heads + 1) * _PITCH + 2 * _PAD)
        if corner.x() + span > width:
            corner = QPointF(0, corner.y() + _HEIGHT + 2)
        yield QRectF(corner.x(), corner.y(), span, _HEIGHT), heads
        corner += QPointF(span + _GAP, 0)


def height_of(roll: Detail, width: float) -> float:
    return max(rect.bottom() for rect, _ in _tries(roll, width))


def paint_coins(painter: QPainter, roll: Detail, room: QRectF) -> None:
    """A try that counted has a frame."""
    accent, muted = theme.colour("accent"), theme.colour("muted")
    for rect, heads in _tries(roll, room.width()):
        tray, counted = rect.translated(room.topLeft()), heads >= roll.counts_from
        paint.box(painter, tray, theme.colour("raised"), accent if counted else None, _HEIGHT / 2)
        pitch = (tray.width() - 2 * _PAD) / (heads + 1)
        *faces, tail = (
            QPointF(tray.left() + _PAD + pitch * (n + 0.5), tray.center().y())
            for n in range(heads + 1)
        )
        for spot in faces:
            paint.dot(painter, spot, 5, accent if counted else muted)
            paint.dot(painter, spot, 2.8, None, theme.colour("raised", 0.6))
        paint.dot(painter, tail, 4.5, None, muted)
        painter.drawLine(QLineF(tail + QPointF(-3, 3), tail + QPointF(3, -3)))
