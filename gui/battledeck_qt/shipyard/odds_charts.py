"""The charts of a volley's exact odds. Each draws the present design over an earlier one."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from battledeck.board import QUADRANTS
from battledeck.fleet.odds import Odds
from battledeck.fleet.ranging import Ranging
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.chart import Chart, Values, round_up

THROUGH = "Gets through"
_AXIS = 32
_TAIL = 0.9995
"""The chart of damage ends once this share of outcomes is on it."""
_SIDES = ("Fore", "Stbd", "Aft", "Port")
_PLACES = (0, 1, 2, 3, 4.6, 5.6, 6.6, 7.6)


class Figures(NamedTuple):
    odds: Odds
    boxes: int
    """The target's."""
    by_range: list[float]
    by_side: list[float]
    """From each of the attacker's arcs, and then on each of the target's quadrants."""
    stops: dict[str, float]

    @classmethod
    def of(cls, ranging: Ranging) -> "Figures":
        odds, sides = ranging.odds(), ranging.by_arc() + ranging.by_quadrant()
        stops = {**ranging.stops(), THROUGH: odds.mean}
        return cls(odds, ranging.target.boxes, ranging.by_range(), sides, stops)


SIDE_NAMES = [
    f"{what} {side}" for what in ("from its arc", "on the target's") for side in QUADRANTS
]


def _scale(chart: Chart, most: float, form: str = "g") -> float:
    top = round_up(most or 1)
    chart.ticks("left", [(top * n / 2, f"{top * n / 2:{form}}") for n in range(3)], _AXIS)
    return top


def _ghosts(chart: Chart, at: Values, sizes: Values, width: float, *, across: bool = False) -> None:
    """Where the earlier design's bars would end."""
    ends, levels = np.add.outer(at, (-width / 2, width / 2)).ravel(), np.repeat(sizes, 2)
    x, y = (levels, ends) if across else (ends, levels)
    chart.line(x, y, theme.colour("text"), pairs=True)


def show(charts: Sequence[Chart], now: Figures, then: Figures | None, distance: int) -> None:
    """Damage, ranges, stops and sides, in that order. An overlay that is absent is empty."""
    damage, ranges, stops, sides = charts
    damage.show_with(
        _damage, now.odds.pmf.tolist(), then.odds.pmf.tolist() if then else [], now.boxes
    )
    ranges.show_with(_ranges, now.by_range, then.by_range if then else [], distance)
    stops.show_with(_stops, now.stops, then.stops if then else {})
    sides.show_with(_sides, now.by_side, then.by_side if then else [])


def _damage(chart: Chart, now: list[float], then: list[float], boxes: int) -> None:
    pmfs = [np.array(each) for each in (now, then) if each]
    end = round_up(max(10, *(1 + int(np.searchsorted(np.cumsum(pmf), _TAIL)) for pmf in pmfs)))
    # A shield that mostly holds would flatten the rest, so no damage at all may go off the top.
    tallest = max(
        max(pmf[1:].max(initial=0), min(pmf[0], 3 * pmf[1:].max(initial=1e-3))) for pmf in pmfs
    )
    top, pmf = _scale(chart, max(tallest, 0.02), ".0%"), pmfs[0][: int(end) + 1]
    step = ceil(round_up(end / 10))
    chart.ticks("bottom", [(n, str(n)) for n in range(0, int(end) + 1, step)])
    damage, kills = np.arange(len(pmf)), np.arange(len(pmf)) >= boxes
    with chart.drawing((-0.7, end + 0.7), (0, top * 1.08)):
        for chosen, colour in ((~kills, "weapon"), (kills, "accent")):
            if chosen.any():
                chart.bars(
                    damage[chosen], pmf[chosen], 0.84 if end < 70 else 1, theme.colour(colour)
                )
        if then:
            old = np.append(then[: int(end) + 1], 0)
            edges = np.repeat(np.arange(len(old) + 1) - 0.5, 2)[1:-1]
            chart.line(edges, np.repeat(old, 2), theme.colour("text"), 1)
        if pmf[0] > top:
            chart.caption(0.5, top, f"{pmf[0]:.0%} none", theme.colour("text"), (0, 0.3))
        if boxes <= end:
            chart.line([boxes - 0.5] * 2, [0, top], theme.colour("accent"), 1, dashed=True)
            chart.caption(
                boxes - 0.5,
                top,
                "destroyed",
                theme.colour("accent"),
                (float(boxes > 0.8 * end), 0.3),
            )


def _ranges(chart: Chart, now: list[float], then: list[float], chosen: int) -> None:
    top, end = _scale(chart, max(now + then)), max(len(now), len(then))
    chart.ticks("bottom", [(n, str(n)) for n in range(1, end + 1, 1 + end // 12)])
    with chart.drawing((0.4, end + 0.6), (0, top * 1.08)):
        chart.bars(np.arange(len(now)) + 1, now, 0.76, theme.colour("weapon", 0.55))
        chart.bars([chosen], now[chosen - 1 : chosen] or [0], 0.76, theme.colour("weapon"))
        if then:
            _ghosts(chart, np.arange(len(then)) + 1, then, 0.9)


def _sides(chart: Chart, now: list[float], then: list[float]) -> None:
    top = _scale(chart, max(now + then))
    chart.ticks("bottom", list(zip(_PLACES, _SIDES * 2, strict=True)))
    with chart.drawing((-0.6, _PLACES[-1] + 0.6), (0, top * 1.08)):
        chart.bars(_PLACES[:4], now[:4], 0.7, theme.colour("weapon"))
        chart.bars(_PLACES[4:], now[4:], 0.7, theme.colour("shield"))
        if then:
            _ghosts(chart, _PLACES, then, 0.84)


def side_at(x: float) -> int:
    return min(range(len(_PLACES)), key=lambda place: abs(_PLACES[place] - x))


def _stops(chart: Chart, now: dict[str, float], then: dict[str, float]) -> None:
    names = [*(name for name in now | then if name != THROUGH), THROUGH]
    sizes, old = ([each.get(name, 0) for name in names] for each in (now, then or now))
    places, most = list(range(len(names))), round_up(max(*sizes, *old) or 1)
    chart.ticks("left", [(n, widgets.elided(name, 88)) for n, name in enumerate(names)], 80)
    with chart.drawing((0, most * 1.35), (-0.6, max(3, len(names)) - 0.4)):
        if places[:-1]:
            chart.bars(places[:-1], sizes[:-1], 0.62, theme.colour("defence"), across=True)
        chart.bars(places[-1:], sizes[-1:], 0.62, theme.colour("weapon"), across=True)
        for place, size in enumerate(sizes):
            chart.caption(
                max(size, old[place]), place, f"{size:.1f}", theme.colour("text"), (0, 0.5)
            )
        if then:
            _ghosts(chart, places, old, 0.8, across=True)
