"""Points against the strength that a round robin measured, and fitting the one to the other."""

from math import log

import numpy as np

from battledeck.lab.league import OUTLIER, League, Standing, spearman
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import button
from battledeck_qt.shell.jobs import Batch
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exhibit import PERCENTS, RATE_COLUMNS, Table, rate_cells
from battledeck_qt.studio.kit import StudioKit
from battledeck_qt.studio.season import Season, SeasonPanel


class Strengths(SeasonPanel):
    def __init__(self, desk: Desk, season: Season, kit: StudioKit) -> None:
        self._kit, self._refit = kit, button("Fit the prices to this", self._fit, "points")
        self._refit.setToolTip(
            "Adjusts the weights of the points formula. The whole library must have fought."
        )
        super().__init__(desk, season, "Win rate against all the others, by points", self._refit)
        self._refit.setVisible(kit.refit is not None)
        self._standings: list[Standing] = []
        self._batch = Batch(self)
        self._batch.arrived.connect(self._reprice)
        self._batch.failed.connect(self.follow)
        self.chart.explain = self._explain

    def refresh(self) -> None:
        # Weights that suit a few designs would spoil the prices of those that were left out.
        whole = set(self.season.keys) == set(self.desk.bench.designs)
        self._refit.setEnabled(
            self.season.finished and whole and not (self.stale or self._batch.busy)
        )
        super().refresh()

    def draw(self, league: League) -> str:
        chart, names, points = self.chart, self.season.names, self.season.points
        standings = self._standings = league.standings(points)
        places = [place for place, standing in enumerate(standings) if standing.rate.battles]
        xs, shares = np.log(points), np.array([standing.rate.share for standing in standings])
        odd = [place for place in places if standings[place].outlier]
        marks = np.geomspace(min(points), max(points), 6).round()
        chart.ticks("left", PERCENTS, 38)
        chart.ticks("bottom", [(log(mark), f"{mark:.0f}") for mark in marks])
        with chart.drawing((xs.min() - 0.15, xs.max() + 0.15), (-0.04, 1.06)):
            expected = [standings[place].expected for place in places]
            chart.line(xs[places], expected, theme.colour("muted"), 1, dashed=True)
            chart.dots(xs[places], shares[places], theme.colour("accent"))
            chart.dots(xs[odd], shares[odd], theme.colour("warning"), "d", 13)
            for place in odd:
                anchor = (
                    float(xs[place] > xs.mean()),
                    float(shares[place] > standings[place].expected),
                )
                name = widgets.elided(names[place], 110)
                chart.caption(xs[place], shares[place], name, theme.colour("warning"), anchor)
        named = [
            f"{names[n]} costs {points[n]} and fights like {standings[n].worth:.0f}." for n in odd
        ]
        rank = spearman(xs[places], shares[places])
        ranked = (
            ""
            if rank is None
            else f"Points rank strength with a Spearman correlation of {rank:.2f}."
        )
        return " ".join(
            (ranked, *(named[:6] or [f"None is plainly {OUTLIER - 1:.0%} off its price."]))
        )

    def _explain(self, x: float, y: float) -> str:
        if not self.league:
            return ""
        entries = zip(self.season.names, self.season.points, self._standings, strict=True)
        name, points, standing = min(
            entries, key=lambda e: abs(log(e[1]) - x) + 3 * abs(e[2].rate.share - y)
        )
        return (
            f"{name} wins {standing.rate}. Its {points} points predict {standing.expected:.0%}, "
            f"and it fights like {standing.worth:.0f}."
        )

    def _fit(self) -> None:
        if (league := self.league) and self._kit.refit:
            results = [([a], [b], league.rate(n)) for n, (a, b) in enumerate(league.pairs)]
            self._batch.start(self._kit.refit(self.season.stock, self.season.keys).job, [results])
            self.desk.said.emit("Fitting the prices…")
            self.setFocus()  # The button is about to be disabled.
            self.refresh()

    def _reprice(self, prices: object) -> None:
        assert self._kit.refit is not None
        key, route, _ = self._kit.refit(self.season.stock, self.season.keys)
        if self.desk.do("fit the prices", lambda bench: bench.turning(key, route, prices)):
            before = self.season.points
            self.season.reprice()
            moves = zip(self.season.names, before, self.season.points, strict=True)
            name, old, new = max(moves, key=lambda move: abs(log(move[2] / move[1])))
            self.desk.said.emit(
                f"Fitted. {name} moved most, from {old} to {new}. Undo takes it back."
            )

    def table(self) -> Table:
        if not (league := self.league):
            return []
        season = self.season
        entries = zip(season.names, season.points, league.standings(season.points), strict=True)
        rows = [
            (name, points, *rate_cells(each.rate), round(each.worth), "yes" * each.outlier)
            for name, points, each in entries
        ]
        return [("design", "points", *RATE_COLUMNS, "fights like", "outlier"), *rows]
