"""The order panel for an approach: the course, what to do with impulse, and with a cloak."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt

from battledeck.core.words import capital
from battledeck.variants.passes import wording
from battledeck.variants.passes.approach import cloak_rounds, impulse_rounds, lead
from battledeck.variants.passes.commands import RANGES, Approach
from battledeck.variants.passes.forecast import Forecast, forecast
from battledeck.variants.standings import Standing
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.variants.passes.marks import paint_range
from battledeck_qt.variants.passes.outlook import Outlook
from battledeck_qt.variants.planner import Planner

_ROW, _LABEL, _GAP = 60, 250, 5
_TOPIC = "The approach"


class Option(NamedTuple):
    value: str | None
    name: str
    note: str
    icon: str = ""
    """With none, it is a range."""


_COURSES = (
    Option("fly-by", "Fly-by", "In to short range, and out again.", "open-range"),
    Option("intercept", "Intercept", "Slowly, all the way to contact.", "close-range"),
)
_RANGES = (
    Option(None, "None", "", "cancel"),
    *(Option(range, range.title(), "") for range in RANGES),
)
_CLOAKS = (
    Option("off", "Off", "Be seen throughout.", "eye"),
    Option("creep", "Creep in", "Skip opening rounds.", "cloak"),
    Option("slip", "Slip away", "End a fly-by early.", "exit"),
)


def paint_choices(page: Page, planner: Planner, seen: Outlook, orders: Approach) -> list[Spot]:
    pair, spots = (seen.craft, seen.enemy), []
    for field, title, say, options, allowed in (
        ("course", "Course", wording.course_say(*pair), _COURSES, lead(*pair) >= 0),
        ("range", "Steer toward", wording.range_say(*pair), _RANGES, impulse_rounds(*pair)),
        ("cloak", "Cloak", wording.cloak_say(*pair), _CLOAKS, cloak_rounds(*pair)),
    ):
        line = page.take(_ROW, _GAP)
        _label(page, QRectF(line.left(), line.top(), _LABEL - 12, _ROW), title, say)
        width = (line.width() - _LABEL + _GAP) / len(options)
        for number, option in enumerate(options):
            rect = QRectF(line.left() + _LABEL + number * width, line.top(), width - _GAP, _ROW)
            known = bool(allowed) and orders.ship in planner.orders
            wanted = replace(orders, **{field: option.value})
            ahead = (
                forecast(planner.view, wanted, planner.guess) if allowed and seen.ahead else None
            )
            shown = option._replace(
                note=option.note or wording.shifted(ahead.shifts if ahead else ())
            )
            with paint.saved(page.painter, 1 if allowed else 0.35):
                chosen = known and getattr(orders, field) == option.value
                result = wording.prospect_of(ahead, seen.seat) if ahead else None
                _option(page, rect, shown, result, chosen=chosen)
            if ahead:
                give = partial(planner.give, f"choose {option.name.lower()}", wanted)
                spots.append(Spot(rect, option.name, give, _foresee(ahead, seen.seat)))
    return spots


def _foresee(ahead: Forecast, seat: int) -> str:
    ending = wording.outlook(ahead, seat)[0]
    return f"This gives {', '.join(ahead.run)}. Flown with care: {ending}."


def _label(page: Page, rect: QRectF, title: str, say: str) -> None:
    painter, heading = page.painter, QRectF(rect.left(), rect.top() + 2, rect.width(), 20)
    paint.text(painter, heading, title, theme.font(bold=True), theme.colour("text"))
    painter.setFont(theme.font("small"))
    painter.setPen(theme.colour("muted"))
    painter.drawText(rect.adjusted(0, 22, 0, 0), Qt.TextFlag.TextWordWrap, say)
    page.explain(rect, title, say, _TOPIC)


def _option(
    page: Page, rect: QRectF, option: Option, result: Standing | None, *, chosen: bool
) -> None:
    painter, ink = page.painter, "accent" if chosen else "muted"
    fill = theme.colour("accent", 0.14) if chosen else theme.colour("raised", 0.7)
    paint.box(painter, rect, fill, theme.colour("accent" if chosen else "border"), 6, 1 + chosen)
    spot = QPointF(rect.left() + 22, rect.center().y())
    if option.icon:
        art.draw_icon(painter, option.icon, spot, 24, theme.colour(ink))
    else:
        paint_range(painter, spot, next(each for each in RANGES if each == option.value), ink)
    lines = [(option.name, theme.font(bold=True), "text")]
    if option.note:
        lines.append((option.note, theme.font("small"), "muted"))
    if result:
        lines.append((capital(result.words), theme.font("small", bold=True), result.tone))
    line = QRectF(rect.left() + 41, rect.center().y() - 8.5 * len(lines), rect.width() - 45, 17)
    for words, font, tone in lines:
        paint.text(painter, line, words, font, theme.colour(tone))
        line.translate(0, 17)
    if chosen:
        art.draw_icon(painter, "commit", rect.topRight() + QPointF(-12, 12), 12, theme.colour(ink))
