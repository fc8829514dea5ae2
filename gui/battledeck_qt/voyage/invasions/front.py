"""The head of the Invasion page: the countdown, the stakes, and the march on Earth."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QLinearGradient

from battledeck.core.words import count
from battledeck.voyage.counsel.invasions import march, threat
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.invasions.records import Invasion
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, sky_of
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.invasions.hulls import TONE, paint_raider

TOPIC = "The march on Earth"
_CLOCK, _STAKE, _LANES, _LEAST_LANE = 104, 116, 92, 13
_CLEAR = 36
"""Pixels, within which the ship's mark would hide a distance."""


def paint_head(page: Page, view: CareerView, invasion: Invasion) -> None:
    painter, line = page.painter, page.take(60, 5)
    turns, caption, words = threat.countdown(view, invasion)
    clock = QRectF(line.left(), line.top(), _CLOCK, line.height())
    paint.box(painter, clock, theme.colour(TONE, 0.16), theme.colour(TONE), 6, 1.4)
    none = "This turn" if invasion.raiders else "No"
    figure = "?" if turns is None else count(turns, "turn") if turns else none
    big, ink = theme.font("title", display=True), theme.colour("text")
    font = big if paint.width_of(figure, big) < _CLOCK - 4 else theme.font("heading", display=True)
    paint.text(painter, clock.adjusted(0, 4, 0, -20), figure, font, ink, paint.CENTRE)
    small(painter, clock.adjusted(0, 38, 0, -4), caption, "text", paint.CENTRE)
    page.explain(clock, f"{figure} {caption}", words, TOPIC)
    stakes = threat.stakes(view, invasion)
    room = line.adjusted(_CLOCK + 12, 0, -len(stakes) * (_STAKE + 6), 0)
    paint.text(painter, room.adjusted(0, 2, 0, -24), f"The {invasion.horde} horde", big, ink)
    small(painter, room.adjusted(0, 37, 0, -4), words, "text")
    page.explain(room, f"The {invasion.horde} horde", words, TOPIC)
    for place, stake in enumerate(stakes):
        cell = QRectF(room.right() + 6 + place * (_STAKE + 6), line.top(), _STAKE, line.height())
        tint = theme.colour("good" if stake.good else "warning")
        paint.box(painter, cell, theme.colour("raised", 0.6), radius=6)
        upper = cell.adjusted(0, 6, 0, -22)
        art.draw_icon(painter, stake.icon, start_of(upper, 20), 20, tint)
        font = theme.font("heading", display=True)
        paint.text(painter, upper.adjusted(36, 0, -2, 0), stake.figure, font, tint)
        small(painter, cell.adjusted(10, 38, 0, -4), stake.caption)
        page.explain(cell, f"{stake.figure}: {stake.caption}", stake.help, TOPIC)


def paint_march(page: Page, view: CareerView) -> None:
    """A lane for each raider, on which its halts lie by their distance from Earth."""
    painter, foes, sky = page.painter, threat.foes(view), sky_of(view)
    lane = max(_LEAST_LANE, _LANES / max(2, len(foes)))
    whole = page.take(max(_LANES, lane * len(foes)) + 34, 6)
    _paint_space(page, whole)
    field = whole.adjusted(92, 10, -104, -24)
    stars = (halt.star for way in march.marches(view).values() for halt in way)
    furthest = max([view.setup.laws.invasions.distance, *(sky.distance(EARTH, s) for s in stars)])

    def across(star: int) -> float:
        return field.right() - field.width() * min(1, sky.distance(EARTH, star) / furthest)

    earth = QPointF(whole.right() - 44, whole.center().y())
    art.draw(painter, "stars/earth", paint.square(earth, 44))
    if siege := march.siege(view):
        _paint_siege(page, whole, siege)
    for parsecs in range(10, furthest + 1, 10):
        x = field.right() - field.width() * parsecs / furthest
        mark = QRectF(x - 30, whole.bottom() - 19, 60, 16)
        if not view.own or abs(x - across(view.own.star)) > _CLEAR:
            small(painter, mark, f"{parsecs} pc", "faint", paint.CENTRE)
    if view.own:
        _paint_own(page, view, whole, across(view.own.star))
    top = field.center().y() - lane * len(foes) / 2
    for place, foe in enumerate(foes):
        y = top + lane * (place + 0.5)
        small(painter, QRectF(whole.left() + 8, y - 6, 72, 12), foe.name, "text")
        way = march.marches(view).get(foe.raider.number)
        if way:
            _paint_lane(page, view, foe.name, [(QPointF(across(h.star), y), h) for h in way], lane)
        else:
            unknown = QRectF(field.left(), y - 8, field.width(), 16)
            small(painter, unknown, "Out of sight. A Scan may find the fleet's position.")


def _paint_space(page: Page, whole: QRectF) -> None:
    paint.box(page.painter, whole, theme.colour("space"), theme.colour("border"), 6)
    glow = QLinearGradient(whole.topLeft(), whole.topRight())
    glow.setColorAt(0, theme.colour(TONE, 0.2))
    glow.setColorAt(0.7, theme.colour(TONE, 0))
    page.painter.setBrush(glow)
    page.painter.drawRoundedRect(whole, 6, 6)


def _paint_siege(page: Page, whole: QRectF, siege: march.Halt) -> None:
    head = QRectF(whole.right() - 88, whole.top() + 4, 88, 16)
    foot = head.translated(0, whole.height() - 23)
    small(page.painter, head, f"Siege from {siege.first}", "text", paint.CENTRE)
    small(page.painter, foot, f"Sack on {siege.last}", "warning", paint.CENTRE, bold=True)
    help = f"The raiders can still be beaten at Earth {march.turns_words(siege)}."
    page.explain(head.united(foot), "The siege", help, TOPIC)


def _paint_own(page: Page, view: CareerView, whole: QRectF, x: float) -> None:
    painter, far = page.painter, sky_of(view).distance(EARTH, view.captain.star)
    painter.setPen(paint.pen(theme.colour("accent", 0.6), 1, dashed=True))
    painter.drawLine(QLineF(x, whole.top() + 4, x, whole.bottom() - 20))
    chip = paint.chip_rect(QPointF(x, whole.bottom() - 12), "You")
    paint.chip(painter, chip, "You", theme.colour("accent"))
    help = f"{count(far, 'parsec')} from Earth, in whatever direction."
    page.explain(chip, "Your ship", help, TOPIC)


def _paint_lane(
    page: Page, view: CareerView, name: str, halts: list[tuple[QPointF, march.Halt]], lane: float
) -> None:
    """Each halt to come bears the turn on which the raider gets there."""
    painter, tint, start = page.painter, theme.colour(TONE), halts[0][0]
    painter.setPen(paint.pen(theme.faded(tint, 0.7), 1.4, dashed=True))
    painter.drawLine(QLineF(start, halts[-1][0]))
    for spot, halt in reversed(halts):
        rect = QRectF(spot.x() - 13, spot.y() - 6, 26, 12)
        if spot is start:
            paint_raider(painter, rect := paint.square(spot, min(20, lane * 0.7)))
        else:
            paint.box(painter, rect, theme.colour("panel"), tint, 6)
            font = theme.font("tiny", bold=True)
            paint.text(painter, rect, str(halt.first), font, theme.colour("text"), paint.CENTRE)
        help = f"{name} is there {march.turns_words(halt)}."
        page.explain(rect, star_name(view, halt.star), help, TOPIC)
