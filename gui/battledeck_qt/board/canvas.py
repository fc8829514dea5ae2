"""A kept picture of part of a plane, so that panning paints only what comes into view."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QPoint, QRect
from PySide6.QtGui import QPainter, QPixmap, QRegion

from battledeck_qt.look import paint, theme

_GRAIN = 4
"""Its edges lie on multiples of this, which are whole pixels at 125, 150 and 175% too."""


class Canvas:
    def __init__(self, draw: Callable[[QPainter, QRect], None], ahead: int = 0) -> None:
        """`draw` fills a part of the plane. On running out, it is asked for `ahead` more pixels."""
        self._draw, self._ahead = draw, ahead
        self._picture, self.rect = QPixmap(), QRect()

    def clear(self) -> None:
        self.rect = QRect()

    def cover(self, wanted: QRect, ratio: float) -> None:
        """`ratio` is the screen's pixels to each of the plane's."""
        if ratio != self._picture.devicePixelRatio():
            self.clear()
        if self.rect.contains(wanted):
            return
        rect, old, kept = self._around(wanted), self.rect, self._picture
        self.rect, self._picture = rect, (picture := QPixmap(rect.size() * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(theme.colour("space"))
        with paint.smooth(picture) as painter:
            painter.translate(-rect.topLeft())
            if rect.intersects(old):
                painter.drawPixmap(old.topLeft(), kept)
            for part in QRegion(rect).subtracted(old):  # type: ignore[attr-defined]
                with paint.saved(painter):
                    painter.setClipRect(part)
                    self._draw(painter, part)

    def touch_up(self, part: QRect) -> None:
        """Draws a part again, if it is in the picture."""
        if not (part := _grained(part) & self.rect).isEmpty():
            with paint.smooth(self._picture) as painter:
                painter.translate(-self.rect.topLeft())
                painter.setClipRect(part)
                self._draw(painter, part)

    def show(self, painter: QPainter) -> None:
        """With a painter of the plane."""
        painter.drawPixmap(self.rect.topLeft(), self._picture)

    def _around(self, wanted: QRect) -> QRect:
        old = self.rect
        if old.intersects(wanted):
            ahead = self._ahead
            room = wanted + QMargins(ahead, ahead, ahead, ahead)
            # A side that has run out goes ahead. The others keep what they have.
            left = room.left() if wanted.left() < old.left() else max(room.left(), old.left())
            top = room.top() if wanted.top() < old.top() else max(room.top(), old.top())
            right = room.right() if wanted.right() > old.right() else min(room.right(), old.right())
            low = (
                room.bottom()
                if wanted.bottom() > old.bottom()
                else min(room.bottom(), old.bottom())
            )
            wanted = QRect(QPoint(left, top), QPoint(right, low))
        return _grained(wanted)


def _grained(rect: QRect) -> QRect:
    first = QPoint(rect.left() // _GRAIN, rect.top() // _GRAIN) * _GRAIN
    beyond = QPoint(rect.right() // _GRAIN + 1, rect.bottom() // _GRAIN + 1) * _GRAIN
    return QRect(first, beyond - QPoint(1, 1))
