"""A round robin, as a heat map."""

from math import floor

import numpy as np
from PySide6.QtGui import QColor

from battledeck.lab.league import League
from battledeck.lab.rates import Rate
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import button
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exhibit import Table
from battledeck_qt.studio.season import Season, SeasonPanel

_MOST_FIGURED = 21
_MOST_NAMED = 30


class HeatMap(SeasonPanel):
    def __init__(self, desk: Desk, season: Season) -> None:
        self._battles = button("Battles", lambda: self._list_battles(0), "replay")
        super().__init__(desk, season, "Each row's win rate against each column", self._battles)
        self.chart.invertY()
        self.chart.explain, self.chart.pick = self._explain, self._pick

    def refresh(self) -> None:
        self._battles.setEnabled(self.league is not None)
        super().refresh()

    def draw(self, league: League) -> str:
        chart, size, (scores, battles) = self.chart, league.size, league.tables()
        shares = scores / np.maximum(1, battles)
        named = list(enumerate(self.season.names))[:: -(-size // _MOST_NAMED)]
        chart.ticks(
            "left", [(n + 0.5, f"{widgets.elided(name, 78)} {n + 1}") for n, name in named], 88
        )
        chart.ticks("bottom", [(n + 0.5, str(n + 1)) for n, _ in named[:: 1 + (size > 22)]])
        with chart.drawing((0, size), (0, size)):
            chart.cells(_heat(shares, battles > 0))
            # A rout shows in its colour. The close fights are the ones to read.
            close = (battles > 0) & ((shares > 0) & (shares < 1) | (size <= _MOST_FIGURED // 2))
            for down, along in np.argwhere(close & (size <= _MOST_FIGURED)):
                share = shares[down, along]
                ink = theme.colour("panel" if abs(share - 0.5) > 0.3 else "text")
                chart.caption(
                    along + 0.5, down + 0.5, f"{100 * share:.0f}", ink, (0.5, 0.5), "tiny"
                )
        return "Blue rows win and orange ones lose. The dearest design is first."

    def _cell(self, x: float, y: float) -> tuple[int, Rate] | None:
        """The place of a cell's matchup, and its row's rate."""
        down, along, league = floor(y), floor(x), self.league
        if not league or (pair := (min(down, along), max(down, along))) not in league.pairs:
            return None
        rate = league.rate(place := league.pairs.index(pair))
        return (place, rate if down < along else rate.reversed) if rate.battles else None

    def _explain(self, x: float, y: float) -> str:
        if (cell := self._cell(x, y)) is None:
            return ""
        ours, theirs, rate = self.season.names[floor(y)], self.season.names[floor(x)], cell[1]
        return f"{ours} against {theirs}: {rate}, in {rate.battles} battles. Click to list them."

    def _pick(self, x: float, y: float) -> None:
        if cell := self._cell(x, y):
            self._list_battles(cell[0])

    def _list_battles(self, place: int) -> None:
        if league := self.league:
            names = self.season.names
            pairs = [f"{names[ours]} against {names[theirs]}" for ours, theirs in league.pairs]
            self.battles_wanted.emit(league, pairs, place)

    def table(self) -> Table:
        if not (league := self.league):
            return []
        names = self.season.names
        rows = [
            (
                name,
                *(round(float(s / b), 4) if b else "" for s, b in zip(score, fought, strict=True)),
            )
            for name, score, fought in zip(names, *league.tables(), strict=True)
        ]
        return [("win rate against", *names), *rows]


def _heat(shares: np.ndarray, fought: np.ndarray) -> np.ndarray:
    def channels(colour: QColor) -> np.ndarray:
        return np.array([colour.red(), colour.green(), colour.blue(), 255], float)

    even, wins, loses = map(channels, (theme.colour("hover"), theme.side(0), theme.side(1)))
    lean = (2 * shares - 1)[..., None]
    colours = even + abs(lean) * (np.where(lean > 0, wins, loses) - even)
    return np.asarray(colours * fought[..., None], np.uint8)
