"""A ship's likeness: its silhouette inside its shield, or its designer's own picture."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from battledeck.board import QUADRANTS
from battledeck.fleet.ship import Ship
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.shields import angle_of, arc, paint_rings

UP = -90
_LONGEST = 1200
"""Pixels kept of a picture's longer side, which is over 300 dpi wherever it is printed."""
_ZOOM = {"frigate": 1.42, "destroyer": 1.24, "cruiser": 1.12, "dreadnought": 1.02}
"""The art of small classes is small, to suit the board."""


@lru_cache(maxsize=16)
def decoded(data: bytes) -> QImage | None:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if not data or (image := reader.read()).isNull():
        return None
    if max(image.width(), image.height()) <= _LONGEST:
        return image
    mode = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return image.scaled(_LONGEST, _LONGEST, *mode)


def paint_picture(painter: QPainter, rect: QRectF, picture: QImage) -> None:
    """Fills the place, cropping evenly. A cut-out on a clear ground is shown whole."""
    whole, keep = QRectF(picture.rect()), Qt.AspectRatioMode.KeepAspectRatio
    source, target = QRectF(whole), QRectF(rect)
    if picture.pixelColor(0, 0).alpha():
        source.setSize(rect.size().scaled(whole.size(), keep))
    else:
        target.setSize(whole.size().scaled(rect.size(), keep))
    source.moveCenter(whole.center())
    target.moveCenter(rect.center())
    paint.image(painter, target, picture, source)


def paint_silhouette(painter: QPainter, centre: QPointF, radius: float, ship: Ship) -> None:
    """Nose up, so that its quadrants lie as they do on every arcs dial."""
    design = ship.design
    colour, most = theme.colour(design.colour), max(map(design.shield.layers_in, QUADRANTS))
    inner = radius * (1 - min(0.3, 0.065 * most))
    paint_rings(painter, centre, inner, radius, UP, ship)
    for quadrant in QUADRANTS:
        if not design.shield.layers_in(quadrant):
            arc(painter, centre, radius, angle_of(quadrant, UP), 80, theme.faded(colour, 0.5), 0.7)
    size = 2 * inner * _ZOOM.get(design.outline.split("-")[0], 0.98)
    tint = theme.blend(colour, theme.colour("panel"), 0.6) if theme.saving_ink() else colour
    with paint.saved(painter):
        art.draw_turned(painter, f"ships/{design.outline}", centre, size, UP, tint)
