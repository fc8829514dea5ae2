"""A round robin of the library, and what the panels that show it share."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from battledeck.core.content import Key
from battledeck.core.craft import Ground, Matchup
from battledeck.lab.league import League
from battledeck_qt.look import widgets
from battledeck_qt.look.chart import Chart
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exhibit import Exhibit, around
from battledeck_qt.studio.fields import Menu
from battledeck_qt.studio.running import Runner, progress_bar, run_button

_EFFORT = {8: "8 battles a pair", 20: "20 battles a pair", 60: "60 battles a pair"}
_STALE = " The library has changed since."


class Season(Runner[League]):
    """The round robin that both panels show. Its designs are in order of points."""

    def __init__(self, parent: QObject, desk: Desk, entrants: Callable[[], list[Key]]) -> None:
        super().__init__(parent)
        self._desk, self.entrants = desk, entrants
        self.stock = desk.stock
        self.keys: list[Key] = []
        self.points: list[int] = []

    def begin(self, battles: int) -> None:
        bench = self._desk.bench
        if len(prices := {key: bench.points(key) for key in self.entrants()}) < 2:
            self._desk.said.emit("A round robin needs two designs or more in the library's list.")
            return
        self.stock, self.keys = bench.stock, sorted(prices, key=prices.__getitem__, reverse=True)
        self.points, designs = (
            [prices[key] for key in self.keys],
            [bench.stock[k] for k in self.keys],
        )

        def matchup(ours: int, theirs: int) -> Matchup:
            return bench.craft.matchup(bench.stock, designs[ours], designs[theirs], Ground())

        self.start(League(len(designs), matchup, battles))

    def reprice(self) -> None:
        """New prices leave the results as they were."""
        bench = self._desk.bench
        if all(key in bench.stock for key in self.keys):
            self.stock, self.points = bench.stock, [bench.points(key) for key in self.keys]
            self.advanced.emit()

    @property
    def names(self) -> list[str]:
        return [self.stock.name_of(key) for key in self.keys]


class SeasonPanel(Exhibit):
    quick = False

    def __init__(self, desk: Desk, season: Season, title: str, *foot: QWidget) -> None:
        super().__init__(desk)
        self.season, self.chart, self.verdict = season, Chart(title), label(look="muted", wrap=True)
        effort = Menu("Battles a pair", _EFFORT)
        top = row(effort, run_button(season, "Round robin", lambda: season.begin(effort.value)))
        top.setStretch(0, 1)
        self._picture = widgets.frame(around(label(title), self.chart, self.verdict))
        layout = column(top, progress_bar(season), self._picture, row(*foot, None), gap=6)
        layout.setStretchFactor(self._picture, 1)
        self.setLayout(layout)
        self.setProperty("topic", "Round robins")
        season.advanced.connect(self.follow)

    @property
    def picture(self) -> QWidget:
        return self._picture

    @property
    def league(self) -> League | None:
        return study if (study := self.season.study) and study.battles else None

    @property
    def stale(self) -> bool:
        return bool(self.season.stock.unlike(self.desk.stock))

    def refresh(self) -> None:
        self.chart.plotItem.setVisible(self.league is not None)
        if league := self.league:
            state = f"{self.season.state.capitalize()}.{_STALE * self.stale}"
            self.verdict.setText(f"{self.draw(league)} {state}")
        else:
            self.verdict.setText(
                f"Each of the {len(self.season.entrants())} designs in the library's list fights "
                "each of the others, one against one. Search or filter the list to try fewer."
            )

    def draw(self, league: League) -> str:
        """Gives the words that go under the chart."""
        raise NotImplementedError
