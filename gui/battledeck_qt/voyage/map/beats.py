"""A turn played over the map: ships fly, and what happened to the captain's is called out."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import signed
from battledeck.voyage import events as ev
from battledeck.voyage import ships
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.intrigue.events import Excavated, Smuggled
from battledeck.voyage.peoples.events import Swayed
from battledeck.voyage.state import UNSEEN, CareerView
from battledeck_qt.look import paint, theme
from battledeck_qt.voyage.map import berths, pieces
from battledeck_qt.voyage.map.chart import Chart

FLIGHT = 0.2
"""The share of the time in which ships move. The rest is for reading."""
_MOST_CALLS, _MOST_STOPS = 4, 6
_GLIDE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class Call(NamedTuple):
    star: int
    words: str
    icon: str
    tone: str = "good"


class Beats(NamedTuple):
    flights: dict[int, list[int]]
    """By seat, the stars that a ship passed, from where it began."""
    calls: list[Call]


def beats_of(opening: CareerView, events: Sequence[Any], view: CareerView) -> Beats:
    pairs = zip(opening.world.captains, view.world.captains, strict=True)
    flights = {
        new.seat: [old.star, new.star]
        for old, new in pairs
        if old.star != new.star and UNSEEN not in (old.star, new.star)
    }
    own = [each for each in events if isinstance(each, ev.Own) and each.seat == view.seat]
    if not own:
        return Beats(flights, [])
    stops, calls = [opening.world.captains[view.seat].star], []
    for event in own:
        stops += [event.star] if isinstance(event, ev.Arrived) else []
        calls += [call] if (call := _call(view, event, stops[-1])) else []
    if len(stops) > 1:
        flights[view.seat] = stops[-_MOST_STOPS:]
    return Beats(flights, calls[-_MOST_CALLS:])


def _call(view: CareerView, event: ev.Own, here: int) -> Call | None:
    match event:
        case ev.Jumped() if not event.roll.made:
            return Call(here, "The jump failed", "jump", "warning")
        case ev.Arrived(way="astray"):
            return Call(here, "A false course", "navigate", "warning")
        case ev.Arrived(way="gate"):
            return Call(here, "Through the gate", "star-gate")
        case ev.Arrived(first=True):
            return Call(here, "First here", "flag")
        case ev.Prospected() if not event.roll.made:
            return Call(here, "No deposit found", "prospect", "muted")
        case ev.Scanned(stars=(star, *more)):
            return Call(star, f"Hidden star{f', and {len(more)} more' * bool(more)}", "scan")
        case ev.Collected():
            return Call(here, f"+{event.units} {event.ore}", "collect")
        case ev.Salvaged(part=None):
            return Call(here, "The wreck resists", "salvage", "warning")
        case ev.Salvaged(part=part) if part:
            return Call(here, f"+ {ships.part_name(view.setup, part)}", "salvage")
        case ev.Learnt(secret=secret):
            place = names.place_of(secret)
            return Call(here if place is None else place, names.secret_name(view, secret), "eye")
    return _living_call(view, event, here)


def _living_call(view: CareerView, event: ev.Own, here: int) -> Call | None:
    match event:
        case Swayed(people=people, change=change) if shown(view, "peoples"):
            words = f"{signed(change)} with the {view.setup.gazetteer.culture[people].name}"
            return Call(here, words, "favour", "good" if change > 0 else "muted")
        case Smuggled():
            return Call(here, f"+{event.credits} credits", "smuggle")
        case Excavated() if not event.roll.made:
            return Call(here, "The dig found nothing", "excavate", "muted")
    return None


def paint_flight(painter: QPainter, chart: Chart, seat: int, stars: list[int], time: float) -> None:
    """`time` runs from 0 to 1 for the whole turn."""
    view, lens, own = chart.view, chart.lens, seat == chart.view.seat
    spots = [chart.at(star) for star in stars]
    if own:
        spots = [berths.own_berth(view, lens, star).center() for star in stars]
    leg, share = divmod(_GLIDE.valueForProgress(time / FLIGHT) * (len(spots) - 1) * 0.9999, 1)
    line = QLineF(spots[int(leg)], spots[int(leg) + 1])
    # Pictures of ships are kept, so few angles are used.
    spot, angle = line.pointAt(share), -15 * round(line.angle() / 15)
    for tail, width in ((0.5, 1.5), (0.3, 3), (0.15, 5)):
        painter.setPen(paint.pen(theme.colour("warp", 0.35), width))
        painter.drawLine(line.pointAt(max(0, share - tail)), spot)
    if own:
        berths.paint_own(painter, view, lens, spot, angle)
    else:
        pieces.paint_ship(
            painter, spot, 28 * lens.unit, view.setup, view.world.captains[seat], angle
        )


def call_places(chart: Chart, calls: list[Call]) -> list[QRectF]:
    """Each is over its star, and above any later one that it would touch."""
    places: list[QRectF] = []
    for call in reversed(calls):
        spot = chart.at(call.star) - QPointF(0, chart.lens.ring + 22)
        rect = paint.chip_rect(spot, call.words, call.icon, "body")
        while under := [each for each in places if each.intersects(rect)]:
            rect.moveBottom(min(each.top() for each in under) - 2)
        places.insert(0, rect)
    return places


def paint_calls(painter: QPainter, chart: Chart, calls: list[Call], time: float | None) -> None:
    """With no time, they hold still."""
    age = 0.5 if time is None else (time - FLIGHT) / (1 - FLIGHT)
    for call, place in zip(calls, call_places(chart, calls), strict=True) if age > 0 else ():
        spot, tint = chart.at(call.star), theme.colour(call.tone)
        if (ripple := age * 2.5) < 1:
            radius = chart.lens.ring + 40 * ripple
            paint.dot(painter, spot, radius, None, theme.faded(tint, 1 - ripple), 2)
        with paint.saved(painter, min(1, age * 10, (1 - age) * 6)):
            rect = place.translated(0, -10 * min(1, age * 4))
            paint.chip(painter, rect, call.words, tint, call.icon, "body")
