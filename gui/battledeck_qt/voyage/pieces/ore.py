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
_EDGE = 0.09
_NAMED = 1.8
"""A place so much wider than it is high has room for the name."""


def paint_ore(painter: QPainter, rect: QRectF, ore: str) -> None:
    """In a square it is the stone alone. In a wider place its name follows."""
    side = min(rect.width(), rect.height())
    named = rect.width() >= _NAMED * rect.height()
    centre = QPointF(rect.left() + side / 2, rect.center().y()) if named else rect.center()
    with paint.saved(painter):
        painter.translate(centre)
        painter.scale(side / 2, side / 2)
        for shape, fill, edge in _faces(ore, theme.current()):
            paint.ink(painter, fill, edge, _EDGE)
            painter.drawPolygon(shape)
    if named:
        with paint.saved(painter):
            font = theme.font(
                "small" if side < 20 else "body" if side < 28 else "heading", bold=True
            )
            paint.text(painter, rect.adjusted(side + 3, 0, 0, 0), ore, font, theme.colour("text"))


@cache
def _faces(ore: str, _theme: str) -> list[tuple[QPolygonF, QColor, QColor | None]]:
    """Of a stone of radius 1, from the back: each with its fill and its edge."""

    def shape(*points: complex) -> QPolygonF:
        return QPolygonF([QPointF(each.real, each.imag) for each in points])

    reaches = _RUBBLE if ore == COMMON else (1,) * (level_of(ore) + 2)
    corners = [polar(reach, pi * (2 * n / len(reaches) - 0.5)) for n, reach in enumerate(reaches)]
    tint, shade, facets = theme.colour(ore_tone(ore)), theme.colour("rim"), []
    for one, other in zip(corners, [*corners[1:], corners[0]], strict=True):
        # The light comes from the upper left.
        facing = (one + other) / abs(one + other)
        away = (1 + sin(pi / 4) * (facing.real + facing.imag)) / 2
        facet = shape(one, other, other * _TABLE, one * _TABLE)
        facets.append((facet, theme.blend(tint, shade, 0.6 * away), None))
    table = shape(*(corner * _TABLE for corner in corners)), tint.lighter(125), None
    return [(shape(*corners), tint, theme.blend(tint, shade, 0.55)), *facets, table]
