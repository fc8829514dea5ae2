"""Ore as a token: a stone in its letter's colour, cut with more facets the finer it is."""

from cmath import rect as polar
from functools import cache
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from battledeck.voyage.ores import COMMON, level_of
from battledeck_qt.look import paint, theme
from battledeck_qt.voyage.colours import ore_tone

_RUBBLE = (0.8, 1, 0.86, 1, 0.78, 0.98, 0.9)
"""How far out each corner of an uncut lump is."""
_TABLE = 0.52
"""The flat top's share of the stone's width."""
_NAMED = 1.8
"""A place so much wider than it is high has room for the name."""


def paint_ore(painter: QPainter, rect: QRectF, ore: str) -> None:
    """In a square it is the stone alone. In a wider place its name follows."""
    side = min(rect.width(), rect.height())
    named = rect.width() >= _NAMED * rect.height()
    centre = QPointF(rect.left() + side / 2, rect.center().y()) if named else rect.center()
    with paint.saved(painter):
        _paint_stone(painter, centre, side / 2, ore, theme.colour(ore_tone(ore)))
        if named:
            font = theme.font(
                "small" if side < 20 else "body" if side < 28 else "heading", bold=True
            )
            paint.text(painter, rect.adjusted(side + 3, 0, 0, 0), ore, font, theme.colour("text"))


@cache
def _corners(ore: str) -> list[complex]:
    reaches = _RUBBLE if ore == COMMON else (1,) * (level_of(ore) + 2)
    step = 2 * pi / len(reaches)
    return [polar(reach, step * n - pi / 2) for n, reach in enumerate(reaches)]


def _paint_stone(painter: QPainter, centre: QPointF, radius: float, ore: str, tint: QColor) -> None:
    def shape(*points: complex) -> QPolygonF:
        return QPolygonF([centre + QPointF(each.real, each.imag) * radius for each in points])

    corners, shade = _corners(ore), theme.colour("rim")
    paint.ink(painter, tint, theme.blend(tint, shade, 0.55), max(0.8, radius / 14))
    painter.drawPolygon(shape(*corners))
    for one, other in zip(corners, [*corners[1:], corners[0]], strict=True):
        # The light comes from the upper left.
        facing = (one + other) / abs(one + other)
        away = (1 + sin(pi / 4) * (facing.real + facing.imag)) / 2
        paint.ink(painter, theme.blend(tint, shade, 0.6 * away), None)
        painter.drawPolygon(shape(one, other, other * _TABLE, one * _TABLE))
    paint.ink(painter, tint.lighter(125), None)
    painter.drawPolygon(shape(*(corner * _TABLE for corner in corners)))
