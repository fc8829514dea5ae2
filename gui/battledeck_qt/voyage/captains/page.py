"""The captains: their standings, a chart of their scores, and the card of whoever is chosen."""

from PySide6.QtWidgets import QFrame

from battledeck.voyage import rankings
from battledeck.voyage.events import Ranked
from battledeck.voyage.state import CareerView
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import column, row
from battledeck_qt.sheets.touchable import Snug
from battledeck_qt.voyage.captains.card import WIDTH, Card
from battledeck_qt.voyage.captains.chart import ScoreChart
from battledeck_qt.voyage.captains.marks import TOPIC
from battledeck_qt.voyage.captains.table import Table
from battledeck_qt.voyage.captains.ties import Ties
from battledeck_qt.voyage.helm import Helm

_ALL_ROWS, _TALLEST = 264, 460


class CaptainsPage(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self._seat: int | None = None
        self._charted: CareerView | None = None
        self.table, self.chart = Table(helm.view, _ALL_ROWS), ScoreChart(helm.view)
        self.card, self.ties = Card(helm), Ties(helm)
        self.setAccessibleName("Captains")
        self.setProperty("look", "panel")
        self.setProperty("topic", TOPIC)
        self._lay_out()
        self.table.picked.connect(self.attend)
        self.chart.picked.connect(self.attend)
        helm.take_hints(self.table, self.card)

    def _lay_out(self) -> None:
        left = column(Snug(self.table, _TALLEST), self.chart, gap=0)
        left.setStretch(1, 1)
        card = widgets.frame(
            column(widgets.scrolling(self.card), self.ties, margin=1, gap=0), "box"
        )
        card.setFixedWidth(WIDTH)
        self.setLayout(row(left, card, margin=4, gap=0))

    @property
    def chosen(self) -> int:
        """Until one is picked, it is the best of the seat's rivals."""
        view = self._helm.view
        rival = next(seat for seat in rankings.leaders(view.world) if seat != view.seat)
        return rival if self._seat is None else self._seat

    def attend(self, seat: int) -> None:
        self._seat = seat if 0 <= seat < len(self._helm.view.world.captains) else None
        self.refresh()

    def refresh(self) -> None:
        view, seat = self._helm.view, self.chosen
        if view is not self._charted:
            self._charted = view
            self.chart.show_scores(view, self._helm.past.events(Ranked))
        self.chart.choose(seat)
        self.table.show_standings(view, seat)
        self.card.show_captain(seat)
        self.ties.show_captain(seat)
