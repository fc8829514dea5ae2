"""Where ships lie at their stars: the captain's on the left, and others in a row on the right."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.voyage.counsel.prospects.charts import on_map
from battledeck.voyage.counsel.prospects.meetings import Meeting, meeting_words, meetings
from battledeck.voyage.state import UNSEEN, CareerView, sky_of
from battledeck_qt.look import paint, theme
from battledeck_qt.look.explained import Note
from battledeck_qt.look.tips import clearest
from battledeck_qt.voyage.map import pieces
from battledeck_qt.voyage.map.lens import Lens
from battledeck_qt.voyage.map.spacing import centred

_SHOWN = 3
"""In a crowd, one fewer are shown, and the rest are a number."""
_OWN, _OWN_RING, _OTHER, _PITCH = 46, 15, 32, 17
_NEIGHBOURS = 4
"""Parsecs."""
_TOPIC = "The star map"


class Berth(NamedTuple):
    rect: QRectF
    meetings: list[Meeting]
    """More than one are only counted."""


def _unit(lens: Lens) -> float:
    return max(0.7, lens.unit)


def own_berth(view: CareerView, lens: Lens, star: int) -> QRectF:
    radius, spot = _OWN_RING * _unit(lens), lens.at(sky_of(view).star(star))
    rect = paint.square(spot - QPointF(lens.ring + radius + 2, 0), radius)
    return rect.translated(_dodge(view, lens, star, rect))


def berths_of(view: CareerView, lens: Lens) -> dict[int, list[Berth]]:
    """Other ships', by star."""
    sky, unit, berths = sky_of(view), _unit(lens), {}
    for star in {each.star for each in view.world.captains} - {UNSEEN}:
        if on_map(view, star) is None:
            continue
        met, most = meetings(view, star), _SHOWN if lens.named else _SHOWN - 1
        groups = [[each] for each in met]
        groups[most - 1 :] = [met[most - 1 :]] * (len(met) >= most)
        first = lens.at(sky.star(star)) + QPointF(lens.ring + 5 + _PITCH * unit / 2, -4 * unit)
        slots = [
            _slot(first + QPointF(n * _PITCH * unit, 0), unit, len(group))
            for n, group in enumerate(groups)
        ]
        shift = _dodge(view, lens, star, slots[0] | slots[-1]) if slots else QPointF()
        berths[star] = [
            Berth(slot.translated(shift), group) for slot, group in zip(slots, groups, strict=True)
        ]
    return berths


def _dodge(view: CareerView, lens: Lens, star: int, row: QRectF) -> QPointF:
    """How far up or down a row must move to keep off the next star."""
    near = (each for each in sky_of(view).around(star, _NEIGHBOURS) if each.shines)
    taken = [paint.square(lens.at(each), lens.ring) for each in near]
    places = [row.translated(0, round(lens.ring * step)) for step in (0, -0.8, -1.5, 1.2, 2)]
    return clearest(places, paint.square(row.center(), 1000), taken).topLeft() - row.topLeft()


def _slot(spot: QPointF, unit: float, ships: int) -> QRectF:
    if ships == 1:
        return centred(spot, _PITCH * unit, 22 * unit)
    width = paint.width_of(f"+{ships}", theme.font("tiny", bold=True)) + 7
    return centred(spot + QPointF((width - _PITCH * unit) / 2 + 1, 0), width, theme.scaled(14))


def paint_berth(painter: QPainter, view: CareerView, lens: Lens, berth: Berth) -> None:
    rect, unit = berth.rect, _unit(lens)
    if len(berth.meetings) > 1:
        tone = "warning" if any(each.pirate for each in berth.meetings) else "muted"
        paint.box(painter, rect, theme.colour("plate", 0.9), theme.colour(tone, 0.7), 6)
        font, more = theme.font("tiny", bold=True), f"+{len(berth.meetings)}"
        paint.text(painter, rect, more, font, theme.colour("text"), paint.CENTRE)
    else:
        pieces.paint_ship(painter, rect.center(), _OTHER * unit, view.setup, berth.meetings[0].ship)
        flag = QPointF(rect.center().x() + 3 * unit, rect.bottom() - 3 * unit)
        pieces.paint_ensign(painter, flag, 5.5 * unit, berth.meetings[0])


def paint_own(painter: QPainter, view: CareerView, lens: Lens, spot: QPointF, angle: int) -> None:
    radius = _OWN_RING * _unit(lens)
    paint.dot(painter, spot, radius, theme.colour("plate", 0.85), theme.colour("accent"), 1.6)
    pieces.paint_ship(painter, spot, _OWN * _unit(lens), view.setup, view.captain, angle)


def berth_notes(view: CareerView, lens: Lens, berths: dict[int, list[Berth]]) -> list[Note]:
    notes = []
    for rect, met in (berth for row in berths.values() for berth in row):
        words = [meeting_words(view, each) for each in met]
        crowd = f"{len(met)} more ships", "\n".join(title for title, _ in words)
        notes.append(Note(rect, *(crowd if len(met) > 1 else words[0]), _TOPIC))
    if captain := view.own:
        rect = own_berth(view, lens, captain.star)
        notes.append(Note(rect, view.setup.profiles[captain.seat].ship, "Your ship.", _TOPIC))
    return notes
