"""Lines from star to star, with their odds."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from battledeck.voyage.counsel.prospects.ways import Leg
from battledeck.voyage.stars import Sky
from battledeck_qt.look import paint, theme
from battledeck_qt.voyage.map.lens import Lens

_BOW = 0.16
"""How far a wormhole's line bends, as a share of its length."""
_BEARING, _FURTHEST_ODDS = 70, 360
"""In pixels: the shortest line that bears its odds, and how far along one they may go."""
_SURE, _FAIR = 0.9, 0.6


def odds_tone(chance: float) -> str:
    return "good" if chance >= _SURE else "text" if chance >= _FAIR else "warning"


def paint_head(painter: QPainter, tip: QPointF, angle: float, size: float, tint: QColor) -> None:
    """An arrow's. Angles run as a `QLineF` has them."""
    barbs = ((size, 155), (size * 0.65, 180), (size, 205))
    paint.ink(painter, tint, None)
    painter.drawPolygon([tip, *(tip + QLineF.fromPolar(r, angle + a).p2() for r, a in barbs)])


def paint_wormhole(painter: QPainter, start: QPointF, end: QPointF, lens: Lens) -> None:
    line, path = QLineF(start, end), QPainterPath(start)
    if not line.length():
        return
    path.quadTo(line.center() + QPointF(line.dy(), -line.dx()) * _BOW, end)
    tint, length = theme.colour("cloak", 0.75), path.length()
    painter.strokePath(path, paint.pen(theme.colour("cloak", 0.12), 6))
    painter.strokePath(path, paint.pen(tint, 1.3, dashed=True))
    for along in (lens.ring + 34, length / 2, length - lens.ring - 2):
        share = path.percentAtLength(max(0, min(length, along)))
        paint_head(painter, path.pointAtPercent(share), path.angleAtPercent(share), 10, tint)


def _line(sky: Sky, lens: Lens, leg: Leg) -> QLineF:
    """From the edge of one star to the edge of the next."""
    line = QLineF(lens.at(sky.star(leg.origin)), lens.at(sky.star(leg.star)))
    return paint.shortened(line, lens.ring + 2)


def paint_legs(painter: QPainter, sky: Sky, lens: Lens, legs: Sequence[Leg], tone: str) -> None:
    """This turn's are solid, and those of later turns are dashed."""
    for leg in legs:
        line, now = _line(sky, lens, leg), leg.chance is not None
        shaft = QLineF(line.p1(), line.pointAt(max(0, 1 - 6 / max(1, line.length()))))
        painter.setPen(paint.pen(theme.colour(tone, 0.16 if now else 0.08), 7))
        painter.drawLine(shaft)
        painter.setPen(paint.pen(theme.colour(tone, 0.9), 2.2 if now else 1.6, dashed=not now))
        painter.drawLine(shaft)
        paint_head(painter, line.p2(), line.angle(), 12 if now else 9, theme.colour(tone))


def odds_spots(sky: Sky, lens: Lens, leg: Leg) -> list[QPointF]:
    """Where a leg's odds may go: on it, or beside it if it is too short to bear them."""
    line = _line(sky, lens, leg)
    if line.length() < _BEARING:
        return [line.center() + QLineF.fromPolar(26, line.angle() + a).p2() for a in (90, -90)]
    span = min(1, _FURTHEST_ODDS / line.length())
    return [line.pointAt(span * share) for share in (0.5, 0.6, 0.4, 0.7, 0.3)]


def paint_brackets(painter: QPainter, spot: QPointF, radius: float, tint: QColor) -> None:
    """About the selected star."""
    rect = paint.square(spot, radius)
    painter.setPen(paint.pen(tint, 1.8))
    for corner in (rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()):
        arm = (spot - corner) * 0.4
        painter.drawPolyline([corner + QPointF(arm.x(), 0), corner, corner + QPointF(0, arm.y())])
