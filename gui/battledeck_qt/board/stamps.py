"""Kept pictures of art, laid on whole pixels. They are many times quicker than the art."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from battledeck_qt.look import art, paint


def stamp(
    painter: QPainter, name: str, spot: QPointF, size: float, tint: QColor, angle: int = 0
) -> None:
    device = painter.deviceTransform()
    pixels = max(1, round(size * device.m11()))
    corner = (device.map(spot) - QPointF(pixels, pixels) / 2).toPoint()
    place = device.inverted()[0].mapRect(QRectF(corner, QSizeF(pixels, pixels)))
    painter.drawImage(place, _picture(name, tint.name(), pixels, angle))


@lru_cache(maxsize=192)
def _picture(name: str, tint: str, pixels: int, angle: int) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with paint.smooth(image) as painter:
        art.draw_turned(painter, name, QRectF(image.rect()).center(), pixels, angle, QColor(tint))
    return image
