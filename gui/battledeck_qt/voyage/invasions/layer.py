"""Raiders on the map, with their lines of march."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, degrees

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.voyage.counsel.invasions import march, threat
from battledeck.voyage.invasions.advance import raging
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, sky_of
from battledeck_qt.look import paint, theme
from battledeck_qt.voyage.invasions.hulls import TONE, paint_raider
from battledeck_qt.voyage.map.layer import Badge, Layer
from battledeck_qt.voyage.map.lens import Lens
from battledeck_qt.voyage.map.paths import paint_head

TOPIC = "Raiders"
_HULL = 58
"""In pixels, at the usual zoom."""


def badge_of(call: threat.Call) -> Badge:
    return Badge("raider", TONE, call.title, call.help, TOPIC, call.figure)


def _badges(view: CareerView) -> Iterator[tuple[int, Badge]]:
    for star in sorted({halt.star for way in march.marches(view).values() for halt in way}):
        if call := threat.call_at(view, star):
            yield star, badge_of(call)


def _paint_leg(painter: QPainter, line: QLineF) -> None:
    painter.setPen(paint.pen(theme.colour(TONE, 0.1), 9))
    painter.drawLine(line)
    painter.setPen(paint.pen(theme.colour(TONE, 0.8), 1.8, dashed=True))
    painter.drawLine(line)
    paint_head(painter, line.p2(), line.angle(), 11, theme.colour(TONE))


def _paint(painter: QPainter, view: CareerView, lens: Lens) -> None:
    sky, ways = sky_of(view), march.marches(view).values()
    for start, end in {(a.star, b.star) for way in ways for a, b in pairwise(way)}:
        line = QLineF(lens.at(sky.star(start)), lens.at(sky.star(end)))
        _paint_leg(painter, paint.shortened(line, lens.ring + 3))
    for id in {way[0].star for way in ways if way}:
        star, size = sky.star(id), _HULL * lens.unit
        # It comes in from behind the star, on its heading for Earth.
        heading = -135 if id == EARTH else degrees(atan2(-star.y, -star.x))
        behind = QLineF.fromPolar(lens.ring + 0.5 * size, 180 - heading).p2()
        with paint.saved(painter, 1 if raging(view) else 0.5):
            paint.dot(painter, lens.at(star), 1.9 * lens.ring, theme.colour(TONE, 0.16))
            paint_raider(painter, paint.square(lens.at(star) + behind, size / 2), heading)


def _sample_march(painter: QPainter, spot: QPointF) -> None:
    _paint_leg(painter, QLineF(spot - QPointF(8, 0), spot + QPointF(9, 0)))


LAYER = Layer(
    key=[
        (
            lambda p, at: paint_raider(p, paint.square(at, 10)),
            "Raider",
            "It fights whoever it meets.",
        ),
        (_sample_march, "Line of march", "With the turn on which a raider reaches each star."),
    ],
    badges=_badges,
    paint=_paint,
)
