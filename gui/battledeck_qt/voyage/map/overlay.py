"""What changes between turns, painted over the chart: paths, ships and the selection."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import percent
from battledeck.voyage.counsel.prospects.ways import Leg, Way
from battledeck_qt.look import paint, theme
from battledeck_qt.voyage.map import berths, paths, pieces
from battledeck_qt.voyage.map.chart import Chart
from battledeck_qt.voyage.map.spacing import around


class Plot(NamedTuple):
    """What a player has in hand."""

    course: Sequence[Leg] = ()
    """Of the draft orders."""
    way: Way | None = None
    """To the star that is being considered."""
    selected: int | None = None
    pointed: int | None = None


def paint_ships(painter: QPainter, chart: Chart, plot: Plot, flying: Collection[int] = ()) -> None:
    """The captain's own heads for its next star."""
    for row in chart.berths.values():
        for berth in row:
            if any(each.ship.seat not in flying for each in berth.meetings):
                berths.paint_berth(painter, chart.view, chart.lens, berth)
    if chart.captain and chart.captain.seat not in flying:
        spot, angle = chart.at(chart.captain.star), pieces.UP
        if plot.course:
            angle = -15 * round(QLineF(spot, chart.at(plot.course[0].star)).angle() / 15)
        middle = berths.own_berth(chart.view, chart.lens, chart.captain.star).center()
        berths.paint_own(painter, chart.view, chart.lens, middle, angle)


def paint_plot(painter: QPainter, chart: Chart, plot: Plot, room: QRectF, key: QRectF) -> None:
    """Words keep inside the room, and clear of the key."""
    sky, lens = chart.sky, chart.lens
    trial = [leg for leg in plot.way.legs if leg not in plot.course] if plot.way else []
    paths.paint_legs(painter, sky, lens, trial, "text")
    paths.paint_legs(painter, sky, lens, plot.course, "accent")
    paint_ships(painter, chart, plot)
    for star, tone in ((plot.pointed, "muted"), (plot.selected, "text")):
        if star is not None:
            paths.paint_brackets(painter, chart.at(star), lens.ring + 2, theme.colour(tone))
    taken = [key]
    for rects, words, tone in _captions(chart, plot, [*plot.course, *trial]):
        if places := [each for each in rects if room.contains(each.center())]:
            taken.append(chart.roomiest(places, room, taken))
            paint.chip(painter, taken[-1], words, theme.colour(tone))


def _captions(chart: Chart, plot: Plot, legs: list[Leg]) -> Iterator[tuple[list[QRectF], str, str]]:
    """The places that each may take, its words and its tone."""
    for leg in legs:
        if leg.chance is not None:
            words = percent(leg.chance) if leg.by == "jump" else leg.by
            spots = paths.odds_spots(chart.sky, chart.lens, leg)
            yield [paint.chip_rect(at, words) for at in spots], words, paths.odds_tone(leg.chance)
    if (star := plot.way.goal if plot.way else plot.pointed) is None:
        return
    name = "" if chart.names.get(star) else chart.sky.star(star).name
    if words := " · ".join(filter(None, (name, plot.way.duration if plot.way else ""))):
        spot = chart.at(star)
        size, body = paint.chip_rect(spot, words).size(), paint.square(spot, chart.lens.ring + 5)
        yield around(body, spot, size.width(), size.height()), words, "text"
