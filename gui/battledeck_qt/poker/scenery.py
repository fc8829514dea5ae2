"""What fills a card's window: glowing space, an emblem, or a designer's own picture."""

from contextlib import AbstractContextManager
from functools import lru_cache
from random import Random

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QImageReader, QPainter, QPolygonF, QRadialGradient

from battledeck.core.errors import Invalid
from battledeck.core.limits import PICTURE_PIXELS
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.shapes import hexagon, towards, wash
from battledeck_qt.poker.stamps import stamped

_LONGEST = 1200
"""Pixels kept of a picture's longer side, which is over 300 dpi wherever it is printed."""
_KEEP = Qt.AspectRatioMode.KeepAspectRatio


def night() -> AbstractContextManager[None]:
    """Space is dark in any theme, unless ink is to be saved."""
    return theme.using(theme.INK_SAVING if theme.saving_ink() else "dark")


def paint_space(painter: QPainter, rect: QRectF, colour: QColor, seed: str) -> None:
    if not theme.saving_ink():
        glow = QRadialGradient(rect.center(), rect.width() * 0.58)
        for place, share in ((0, 0.5), (0.45, 0.17), (1, 0)):
            glow.setColorAt(place, theme.blend(theme.colour("space"), colour, share))
        painter.fillRect(rect, QBrush(glow))
        dice, sky = Random(seed), rect.adjusted(3, 3, -3, -3)
        paint.ink(painter, theme.colour("star"), None)
        for radius in [0.32] * 34 + [0.7] * 9:
            x, y = dice.uniform(sky.left(), sky.right()), dice.uniform(sky.top(), sky.bottom())
            painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.fillRect(QRectF(rect.left(), rect.bottom(), rect.width(), 0.8), colour)


def paint_emblem(painter: QPainter, rect: QRectF, tint: str, icon: str) -> None:
    """A large icon in a hexagon, with rays."""
    with night():
        _emblem(painter, rect, tint, icon)


@stamped
def _emblem(painter: QPainter, rect: QRectF, tint: str, icon: str) -> None:
    colour, centre, radius = theme.colour(tint), rect.center(), min(rect.height() * 0.4, 70)
    paint_space(painter, rect, colour, icon)
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        paint.ink(painter, theme.faded(colour, 0.1), None)
        for angle in () if theme.saving_ink() else range(0, 360, 20):
            tips = [centre + towards(angle + side) * rect.width() for side in (-4, 4)]
            painter.drawPolygon(QPolygonF([centre, *tips]))
        for scale, alpha in ((1.2, 0.6), (1.55, 0.35), (2.05, 0.2)):
            paint.ink(painter, None, theme.faded(colour, alpha), 0.7)
            painter.drawPolygon(hexagon(centre, radius * scale))
    paint.ink(painter, wash(colour, 0.08), colour, 1.8)
    painter.drawPolygon(hexagon(centre, radius))
    art.draw_icon(painter, icon, centre, radius * 1.12, colour)


@lru_cache(maxsize=16)
def decoded(data: bytes) -> QImage | None:
    try:
        return read_picture(data) if data else None
    except Invalid:
        return None


def read_picture(data: bytes) -> QImage:
    """No larger than a card needs. Its size is checked before it is unpacked."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    width, height = (size := reader.size()).width(), size.height()
    if width * height > PICTURE_PIXELS:
        limit = f"{PICTURE_PIXELS // 10**6} megapixels"
        raise Invalid("", f"it is {width} x {height}, and the limit is {limit}")
    if max(width, height) > _LONGEST:
        reader.setScaledSize(size.scaled(_LONGEST, _LONGEST, _KEEP).expandedTo(QSize(1, 1)))
    if (picture := reader.read()).isNull():
        raise Invalid("", "this is not a picture, or it is damaged")
    return picture


def paint_picture(painter: QPainter, rect: QRectF, picture: QImage) -> None:
    """Fills the place, cropping evenly. A cut-out on a clear ground is shown whole."""
    whole = QRectF(picture.rect())
    source, target = QRectF(whole), QRectF(rect)
    if picture.pixelColor(0, 0).alpha():
        source.setSize(rect.size().scaled(whole.size(), _KEEP))
    else:
        target.setSize(whole.size().scaled(rect.size(), _KEEP))
    source.moveCenter(whole.center())
    target.moveCenter(rect.center())
    paint.image(painter, target, picture, source)
