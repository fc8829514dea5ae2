"""One attack's odds, in figures and as a chart of its damage."""

from collections.abc import Mapping
from itertools import count

import numpy as np

from battledeck.core.words import percent
from battledeck.skirmish.sparring import Bout
from battledeck_qt.look import theme
from battledeck_qt.look.chart import Chart, round_up

COLUMNS = {
    "Attack": "Pick one to see its damage.",
    "Hit": "The chance to hit.",
    "Spread": "The damage of the middle four in five of the hits that do any.",
    "Stress": "The mean loss of Stress, counting misses.",
    "Injury": "The mean Injury, counting misses.",
    "Injures": "The chance of any Injury.",
    "Fells": "The chance that the target is out or dead.",
}
_SLIGHT = 0.05
_RARE = 0.0005
"""The chart ends with the last damage that is at least this likely."""


def _often(share: float) -> str:
    return percent(share) if share else "–"


def cells(bout: Bout) -> list[str]:
    odds, (low, high) = bout.odds, bout.odds.spread()
    means = (f"{mean:.1f}" if mean >= _SLIGHT else "–" for mean in (odds.stress, odds.injury))
    spread = f"{low}–{high}" if high else "–"
    return [
        bout.option.name,
        _often(odds.hit),
        spread,
        *means,
        *map(_often, (odds.injures, odds.fells)),
    ]


def summary(bout: Bout) -> str:
    odds = bout.odds
    panic = f", {percent(odds.panics)} to panic" * bool(odds.panics)
    return f"{percent(odds.hit) if odds.hit else 'no chance'} to hit, {odds.mean:.1f} damage{panic}"


def draw_damage(
    chart: Chart, now: Mapping[int, float], then: Mapping[int, float], stress: int
) -> None:
    """Misses would flatten the rest, so no damage at all is left off."""
    likely = [(damage, p) for pmf in (now, then) for damage, p in pmf.items() if damage]
    end = round_up(max([10, *(damage for damage, share in likely if share >= _RARE)]))
    top = round_up(max([0.02, *(share for _, share in likely)]))
    step = next(
        n * 10**power for power in count() for n in (1, 2, 5) if n * 10 ** (power + 1) >= end
    )
    chart.ticks("left", [(top * n / 2, f"{100 * top * n / 2:g}%") for n in range(3)], 36)
    chart.ticks("bottom", [(n, str(n)) for n in range(0, int(end) + 1, step)])
    with chart.drawing((-0.7, end * 1.03), (0, top * 1.15)):
        for injures, colour in ((False, "stress"), (True, "injury")):
            at = [damage for damage in now if damage and (damage > stress) == injures]
            chart.bars(at, [now[n] for n in at], 0.84 if end < 70 else 1, theme.colour(colour))
        if then:
            old = [0, *(then.get(damage, 0) for damage in range(1, int(end) + 1))]
            edges = np.repeat(np.arange(len(old) + 1) - 0.5, 2)[1:-1]
            chart.line(edges, np.repeat(old, 2), theme.colour("text"), 1)
        if 0 < stress < end:
            chart.line([stress + 0.5] * 2, [0, top], theme.colour("injury"), 1, dashed=True)
            chart.caption(
                stress, top, "past Stress", theme.colour("injury"), (float(stress > 0.8 * end), 1)
            )
