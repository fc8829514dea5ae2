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
from battledeck_qt.voyage.map.lens import Lens, square
from battledeck_qt.voyage.map.paths import paint_head

TOPIC = "Raiders"
_HULL = 46
"""In pixels, at the usual zoom."""


def badge_of(view: CareerView, foe: threat.Foe, halt: march.Halt) -> Badge:
    help = f"It is here {march.turns_words(halt)}. {threat.foe_help(view, foe)}"
    return Badge("raider", TONE, foe.name, help, TOPIC)


def _badges(view: CareerView) -> Iterator[tuple[int, Badge]]:
    """At each star on the way, the first raider to be there."""
    foes = {foe.raider.number: foe for foe in threat.foes(view)}
    for star in {halt.star for way in march.marches(view).values() for halt in way}:
        (number, halt), *_ = due = march.due_at(view, star)
        if halt.first > view.world.turn:
            figure = f"turn {halt.first}"
        else:
            here = sum(each.first == halt.first for _, each in due)
            figure = foes[number].name + f" +{here - 1}" * (here > 1)
        yield star, badge_of(view, foes[number], halt)._replace(figure=figure)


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
        behind = QLineF.fromPolar(lens.ring + 0.4 * size, 180 - heading).p2()
        with paint.saved(painter, 1 if raging(view) else 0.5):
            paint.dot(painter, lens.at(star), 1.9 * lens.ring, theme.colour(TONE, 0.16))
            paint_raider(painter, square(lens.at(star) + behind, size / 2), heading)


def _sample_march(painter: QPainter, spot: QPointF) -> None:
    _paint_leg(painter, QLineF(spot - QPointF(8, 0), spot + QPointF(9, 0)))


LAYER = Layer(
    key=[
        (lambda p, at: paint_raider(p, square(at, 10)), "Raider", "It fights whoever it meets."),
        (_sample_march, "Line of march", "With the turn on which a raider reaches each star."),
    ],
    badges=_badges,
    paint=_paint,
)
