"""How fast exact odds are against icepool, and how fast an edit redraws against a frame.

python -m tests.benchmarks.odds
"""

import os
import tempfile
from statistics import median, quantiles
from time import perf_counter

from battledeck.files.stock import Stock
from battledeck.fleet import odds
from battledeck.fleet.design import SHIP
from battledeck.fleet.ranging import Drill, Ranging
from battledeck.fleet.tuning import catalogue_of
from battledeck.mechanics.pool import score_odds
from tests.engine.fleet import oracle

FRAME = 1 / 60
HEAVY = Drill(range=5, cards=4, primed=2)


def timed(work, *caches):
    for cache in caches:
        cache.cache_clear()
    began = perf_counter()
    result = work()
    return perf_counter() - began, result


def against_icepool():
    """Both start with empty caches."""
    stock = Stock()
    ships = stock.every(SHIP)
    ranging = Ranging(ships["eclipse"], ships["hive"], catalogue_of(stock), HEAVY)
    volley = ranging.volley(HEAVY), ranging.target, "fore"
    caches = odds._past_deflector, odds._past_guards, score_odds
    ours, theirs = [], []
    for _ in range(5):
        ours.append(timed(lambda: odds.volley_odds(*volley), *caches))
        theirs.append(timed(lambda: oracle.oracle(*volley), oracle.score_die))
    pmf, die = ours[0][1].pmf, theirs[0][1]
    gap = max(abs(chance - float(die.probability(n))) for n, chance in enumerate(pmf))
    fast, slow = (median(seconds for seconds, _ in runs) for runs in (ours, theirs))
    print(
        f"{len(volley[0])} cards: {slow / fast:.0f} times as fast as icepool ({fast * 1e3:.1f} ms)"
    )
    print(f"The largest difference between their chances is {gap:.1e}")


def redrawing():
    """From a change to the end of the paint that it causes, in a 1366 x 768 window."""
    from PySide6.QtWidgets import QApplication

    from battledeck.core.content import Key
    from battledeck.fleet.modules import MODULE
    from battledeck_qt.application import make_window

    window = make_window()
    window.resize(1366, 768)
    window.show()
    for name, design, focus, route, values in (
        ("A cruiser's armour", "anvil", None, ("armour",), range(1, 61)),
        ("A deathmoon's weapon", "eclipse", None, ("modules", 1, "tech"), [*range(1, 7)] * 10),
        (
            "A chart's bar",
            "anvil",
            Key(MODULE, "beam"),
            ("weapon", "chart", 5),
            [*range(1, 13)] * 5,
        ),
    ):
        window.open(design)
        desk = window.studio.desk
        desk.select(focus or desk.bench.design)
        QApplication.processEvents()

        def edit(value, desk=desk, route=route):
            desk.do("drag", lambda bench: bench.turning(bench.focus, route, value), live=True)
            for _ in range(2):  # The second pass takes any paint that the first has asked for.
                QApplication.processEvents()

        caches = odds._past_deflector, odds._past_guards
        frames = [timed(lambda v=value: edit(v), *caches)[0] / FRAME for value in values]
        slow = quantiles(frames, n=10)[-1]
        print(f"{name}: {median(frames):.1f} frames, and {slow:.1f} or less in 9 of 10")
        desk.abandon()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as os.environ["BATTLEDECK_HOME"]:
        against_icepool()
        redrawing()
