"""A coin roll, drawn: for each try, its heads and then the tail that ended it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.look import paint, theme

_PITCH, HEIGHT, _PAD, _GAP = 12, 17, 3, 4


def _tries(runs: Sequence[int], width: float) -> Iterator[tuple[QRectF, int]]:
    """Where each goes, with its heads. A very long run is squeezed into one row."""
    corner = QPointF()
    for heads in runs:
        span = min(width, (heads + 1) * _PITCH + 2 * _PAD)
        if corner.x() + span > width:
            corner = QPointF(0, corner.y() + HEIGHT + 2)
        yield QRectF(corner.x(), corner.y(), span, HEIGHT), heads
        corner += QPointF(span + _GAP, 0)


def height_of(runs: Sequence[int], width: float) -> float:
    return max(rect.bottom() for rect, _ in _tries(runs, width))


def paint_coins(painter: QPainter, runs: Sequence[int], needed: int, room: QRectF) -> None:
    """A try with the heads that were needed has a frame. Any with no room are left out."""
    accent, muted = theme.colour("accent"), theme.colour("muted")
    for rect, heads in _tries(runs, room.width()):
        if rect.top() >= room.height():
            return
        tray, counted = rect.translated(room.topLeft()), heads >= needed
        paint.box(painter, tray, theme.colour("raised"), accent if counted else None, HEIGHT / 2)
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
