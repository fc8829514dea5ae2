"""Small drawings that are repainted far more often than they change, kept as pictures."""

from collections.abc import Callable
from math import ceil
from typing import TypeVarTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from battledeck_qt.look import paint, theme

Facts = TypeVarTuple("Facts")


def paint_kept(
    painter: QPainter,
    rect: QRectF,
    bleed: int,
    draw: Callable[[QPainter, QSizeF, *Facts], object],
    *facts: *Facts,
) -> None:
    """`draw` may stray `bleed` beyond its size, and go only by the theme and the facts' reprs."""
    device, picture = painter.deviceTransform(), QPixmap()
    key = repr((draw, facts, rect.size().toTuple(), device.m11(), theme.look()))
    if not QPixmapCache.find(key, picture):
        room = (rect.size() + QSizeF(bleed, bleed) * 2) * device.m11()
        picture = QPixmap(ceil(room.width()) + 1, ceil(room.height()) + 1)
        picture.setDevicePixelRatio(device.m11())
        picture.fill(Qt.GlobalColor.transparent)
        with paint.smooth(picture) as fresh:
            fresh.translate(bleed, bleed)
            draw(fresh, rect.size(), *facts)
        QPixmapCache.insert(key, picture)
    # On whole pixels, or it would be blurred.
    corner = device.map(rect.topLeft() - QPointF(bleed, bleed)).toPoint()
    painter.drawPixmap(device.inverted()[0].map(QPointF(corner)), picture)
