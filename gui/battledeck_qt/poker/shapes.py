"""The outlines and tints that cards and sheets share."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from battledeck_qt.look import paint, theme


def chamfered(rect: QRectF, top: float, bottom: float) -> QPolygonF:
    """With its upper and lower corners cut off."""
    left, right, up, down = rect.left(), rect.right(), rect.top(), rect.bottom()
    upper = (left, up + top), (left + top, up), (right - top, up), (right, up + top)
    lower = (right, down - bottom), (right - bottom, down), (left + bottom, down)
    return QPolygonF([QPointF(x, y) for x, y in (*upper, *lower, (left, down - bottom))])


def towards(angle: float) -> QPointF:
    """One unit, at some degrees clockwise from east."""
    return QPointF(cos(radians(angle)), sin(radians(angle)))


def hexagon(centre: QPointF, radius: float) -> QPolygonF:
    return QPolygonF([centre + towards(angle) * radius for angle in range(30, 390, 60)])


def spread(rect: QRectF, parts: int, gap: float = 3) -> list[QRectF]:
    """Equal cells, side by side."""
    pitch = (rect.width() + gap) / max(1, parts)
    return [
        QRectF(rect.left() + index * pitch, rect.top(), pitch - gap, rect.height())
        for index in range(parts)
    ]


def wash(colour: QColor, share: float) -> QColor:
    """The card's own colour, with a share of another unless ink is to be saved."""
    return theme.blend(theme.colour("panel"), colour, 0 if theme.saving_ink() else share)


def plate(painter: QPainter, rect: QRectF, colour: QColor, share: float = 0.1) -> None:
    edge = theme.blend(theme.colour("panel"), colour, 0.45)
    paint.box(painter, rect, wash(colour, share), edge, 3, 0.6)
