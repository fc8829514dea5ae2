"""Keeps pictures of a card's parts, since a slider changes one part and repaints them all."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from math import ceil, floor, isclose
from typing import Any, TypeVar, cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from battledeck_qt.look import paint, theme

Part = TypeVar("Part", bound=Callable[..., None])

_LARGEST_SCALE = 2.9
"""Pixels to a unit. Past this, as at 300 dpi, a card is for a file and is painted only once."""
_SPILL = 2
"""Pixels around a part, for its outline."""


def stamped(part: Part) -> Part:
    """For `part(painter, rect, *facts)`, which must depend on nothing else but the theme."""

    @wraps(part)
    def stamp(painter: QPainter, rect: QRectF, *facts: Hashable) -> None:
        to_pixels = painter.deviceTransform()
        if not (
            painter.paintEngine().type() == QPaintEngine.Type.Raster
            and not to_pixels.isRotating()
            and isclose(to_pixels.m11(), to_pixels.m22())
            and 0 < (scale := to_pixels.m11()) <= _LARGEST_SCALE
        ):
            part(painter, rect, *facts)
            return
        corner = to_pixels.map(rect.topLeft())
        x, y = floor(corner.x()) - _SPILL, floor(corner.y()) - _SPILL
        place = round(corner.x() - x, 2), round(corner.y() - y, 2), rect.width(), rect.height()
        picture = _picture(part, place, scale, theme.current(), facts)
        target = QRectF(picture.rect()).translated(x, y)
        painter.drawImage(to_pixels.inverted()[0].mapRect(target), picture)

    return cast(Part, stamp)


@lru_cache(maxsize=128)
def _picture(
    part: Callable[..., None],
    place: tuple[float, float, float, float],
    scale: float,
    _theme: str,
    facts: tuple[Any, ...],
) -> QImage:
    x, y, width, height = place
    picture = QImage(
        ceil(x + width * scale) + _SPILL,
        ceil(y + height * scale) + _SPILL,
        QImage.Format.Format_ARGB32_Premultiplied,
    )
    picture.fill(0)
    with paint.smooth(picture) as painter:
        painter.setTransform(QTransform(scale, 0, 0, scale, x, y))
        part(painter, QRectF(0, 0, width, height), *facts)
    return picture
