"""The sky as a still picture, for thumbnails and briefings."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.voyage.state import CareerView, sky_of
from battledeck_qt.look import paint, theme
from battledeck_qt.voyage.colours import ore_tone


def paint_sky(painter: QPainter, rect: QRectF, view: CareerView) -> None:
    scale = rect.height() / 16
    across = rect.width() / scale / 2
    with paint.saved(painter):
        painter.setClipRect(rect)
        painter.fillRect(rect, theme.colour("space"))
        for star in sky_of(view).within(-across, -8, across, 8):
            if star.shines:
                spot = rect.center() + QPointF(star.x, star.y) * scale
                paint.dot(painter, spot, scale / 4, theme.colour(ore_tone(star.letter)))
