"""The gates on the star map: whose each is, and where the ship's own leads."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.voyage.counsel.gates.books import gate_words
from battledeck.voyage.gates.records import Company
from battledeck.voyage.stars import Sky
from battledeck.voyage.state import CareerView, sky_of
from battledeck_qt.look import paint, theme
from battledeck_qt.voyage.gates.crests import paint_crest, paint_frame, tone_of
from battledeck_qt.voyage.map.layer import Badge, Layer
from battledeck_qt.voyage.map.lens import Lens

TOPIC = "Taking a gate"
_FRAME = 1.5
"""Over the radius of a star's ring."""


def badge_of(view: CareerView, company: Company, star: int) -> Badge:
    picture, title = partial(paint_crest, livery=company.livery), f"Gate of {company.name}"
    tone, help = tone_of(company.livery), gate_words(view, star)
    return Badge("star-gate", tone, title, help, TOPIC, picture=picture)


def _badges(view: CareerView) -> Iterator[tuple[int, Badge]]:
    for company in view.world.exchange.companies:
        for star in company.gates:
            yield star, badge_of(view, company, star)


def _spine(sky: Sky, gates: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each gate is joined to the nearest older one, since a line for every pair would be a mesh."""
    for place, gate in list(enumerate(gates))[1:]:
        yield gate, min(gates[:place], key=partial(sky.distance, gate))


def _paint_link(painter: QPainter, line: QLineF, tone: str) -> None:
    for width, alpha in ((8, 0.08), (1.6, 0.5)):
        painter.setPen(paint.pen(theme.colour(tone, alpha), width))
        painter.drawLine(line)


def _paint_lead(painter: QPainter, line: QLineF, tone: str) -> None:
    (pen := paint.pen(theme.colour(tone, 0.75), 1.6)).setDashPattern([0.1, 4])
    painter.setPen(pen)
    painter.drawLine(line)


def _paint(painter: QPainter, view: CareerView, lens: Lens) -> None:
    sky, exchange, radius = sky_of(view), view.world.exchange, _FRAME * lens.ring

    def between(*ends: int) -> QLineF:
        return paint.shortened(QLineF(*(lens.at(sky.star(end)) for end in ends)), radius)

    here = view.own.star if view.own and exchange.owner(view.own.star) else None
    for company in exchange.companies:
        tone = tone_of(company.livery)
        for ends in _spine(sky, company.gates):
            _paint_link(painter, between(*ends), tone)
        for gate in company.gates:
            if here not in (None, gate):
                _paint_lead(painter, between(view.captain.star, gate), tone)
            paint_frame(
                painter, lens.at(sky.star(gate)), radius, company.livery, theme.colour(tone)
            )


def _across(spot: QPointF) -> QLineF:
    return QLineF(spot - QPointF(8, 0), spot + QPointF(8, 0))


LAYER = Layer(
    key=(
        (
            lambda painter, spot: paint_crest(painter, paint.square(spot, 9), 0),
            "Gate",
            "Each company has its own shape and colour, and a line joins its gates.",
        ),
        (
            lambda painter, spot: _paint_lead(painter, _across(spot), tone_of(0)),
            "Where this gate leads",
            "From the ship's star, with no card and no roll.",
        ),
    ),
    badges=_badges,
    paint=_paint,
)
