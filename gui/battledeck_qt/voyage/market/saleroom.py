"""Auctions and Earth's yard."""

from PySide6.QtWidgets import QWidget

from battledeck.voyage.counsel.goods import bidding
from battledeck.voyage.events import Auctioned
from battledeck.voyage.state import CareerView
from battledeck_qt.look.widgets import column, frame, row, scrolling
from battledeck_qt.sheets.lettering import caption
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.market.rostrum import Rostrum
from battledeck_qt.voyage.market.stalls import Stalls

_SHARES = (618, 244)
"""Of the page's width."""
_TURNS, _RESULTS = 10, 6
"""How far back results are looked for, and the most that are told."""


class Saleroom(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self._told: CareerView | None = None
        self.stalls, self.results = Stalls(helm), Sheet(220)
        self.results.setAccessibleName("Latest auctions")
        self.results.setMinimumHeight(1)  # It learns its height by being painted.
        self.rostrum = Rostrum(helm, self.stalls)
        self.stalls.picked.connect(self.rostrum.refresh)
        side = column(self.rostrum, self.results, None, gap=0)
        columns = row(scrolling(self.stalls), scrolling(frame(side)), gap=6)
        for place, share in enumerate(_SHARES):
            columns.setStretch(place, share)
        self.setLayout(columns)
        self.setProperty("topic", "Auctions and the yard")

    def choose(self, part: int) -> None:
        """By its id. The yard's own have none yet."""
        for ware in self.stalls.wares:
            if ware.stall != "plain" and ware.part.id == part:
                self.stalls.choose(ware)

    def refresh(self) -> None:
        self.stalls.refresh()
        self.rostrum.refresh()
        if (view := self._helm.view) is not self._told:
            self._told = view
            self._show_results(view)

    def _show_results(self, view: CareerView) -> None:
        latest = self._helm.past.events(Auctioned, rounds=_TURNS)[::-1][:_RESULTS]
        lines = [f"Turn {turn}: {bidding.result_words(view.setup, sale)}" for turn, sale in latest]

        def draw(page: Page) -> None:
            if lines:
                caption(page, "Latest auctions")
            for line in lines:
                page.prose(line)

        self.results.show_page("\n".join(lines), draw)
