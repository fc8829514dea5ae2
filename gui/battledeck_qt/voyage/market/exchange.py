"""The market in ore: a list, the chosen ore's book and history, and the orders for it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.voyage.commands import Quote
from battledeck.voyage.counsel.gates import freight
from battledeck.voyage.counsel.goods import dealing, supplies, tickets
from battledeck.voyage.counsel.goods.dealing import Market, Outlet
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.ores import COMMON
from battledeck.voyage.state import sky_of
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import column, frame, narrow_label, row, scrolling, tip
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.market.ores import OreList, home_of
from battledeck_qt.voyage.market.outlets import Outlets
from battledeck_qt.voyage.market.ticket import Ticket
from battledeck_qt.voyage.pieces.ore import paint_ore

_SHARES = (180, 446, 230)
"""Of the page's width."""
_BOOK = "Across is the price. Up are the units that buyers would take, or sellers give, at it."
_HISTORY = "Dots are prices, and bars are volumes. The dashed line is the usual price."


class Exchange(QWidget):
    def __init__(self, helm: Helm) -> None:
        from battledeck_qt.voyage.market.charts import BookChart, HistoryChart

        super().__init__()
        self._helm, self.ore = helm, ""
        self._visit: tuple[int, int, bool] | None = None
        """The ship's star, another that was picked while it was there, and if for its gate."""
        self._shown: object = None
        self.ores, self.ticket, self.outlets = OreList(helm), Ticket(helm), Outlets(helm)
        self.book, self.history = BookChart(), HistoryChart()
        self._stone = widgets.Drawing(self._paint_stone, (34, 34))
        self._title, self._use = narrow_label("heading"), narrow_label("small")
        self._clearing, self._past = narrow_label(), narrow_label("small")
        for each in (self._use, self._clearing):
            each.setWordWrap(True)
        self._clearing.setToolTip(tip(f"{_BOOK}\n{tickets.CLEARING}", "Bids against offers"))
        self._past.setToolTip(tip(_HISTORY, "History"))
        self._lay_out()
        self.ores.picked.connect(self.choose)
        self.outlets.picked.connect(self._look_at)
        self.book.tried.connect(self._try)
        self.book.repriced.connect(self._reprice)

    def _lay_out(self) -> None:
        heading = row(self._stone, column(self._title, self._use, gap=0))
        charts = column(
            heading, self.book, self._clearing, 4, self._past, self.history, margin=8, gap=3
        )
        charts.setStretchFactor(self.book, 2)
        charts.setStretchFactor(self.history, 1)
        side = column(self.ticket, scrolling(self.outlets), gap=0)
        side.setStretch(1, 1)
        (ores := scrolling(self.ores)).setMinimumWidth(_SHARES[0])
        columns = row(ores, frame(charts, "box"), side, gap=6)
        for place, share in enumerate(_SHARES):
            columns.setStretch(place, share)
        self.setLayout(columns)

    @property
    def elsewhere(self) -> bool:
        """Whether a market was picked that is not the ship's."""
        return bool(self._visit and self._visit[0] == home_of(self._helm) != self._visit[1])

    def choose(self, ore: str, star: int | None = None) -> None:
        """By default, at the nearest star where it is dealt in."""
        self.ore, self._visit = ore, None if star is None else (home_of(self._helm), star, False)
        self.refresh()

    def _look_at(self, outlet: Outlet) -> None:
        self._visit = home_of(self._helm), outlet.star, outlet.gated
        self.refresh()

    def refresh(self) -> None:
        helm, view, home = self._helm, self._helm.view, home_of(self._helm)
        if not self.ore:
            self.ore = supplies.dearest(view.setup, helm.captain) if helm.captain else COMMON
        self.ores.chosen = self.ore
        self.ores.refresh()
        orders = helm.orders
        dealings = orders.quotes, orders.scrap, orders.errand
        facts = view, dealings, helm.live, self.ore, self._visit, theme.look()
        if facts == self._shown:
            return
        self._shown, (star, gated) = facts, freight.usual_outlet(view, home, self.ore)
        if self._visit and self._visit[0] == home:
            _, star, gated = self._visit
        market_at = (
            freight.market_at if gated and view.world.exchange.owner(star) else dealing.market_at
        )
        self._show(market_at(view, orders, star, self.ore), home)

    def _show(self, market: Market, home: int) -> None:
        view, ore, name = self._helm.view, market.ore, star_name(self._helm.view, market.star)
        away = market.star != home
        far = f", {sky_of(view).distance(home, market.star)} pc off"
        self._title.setText(f"{ore} {'through the gate ' * bool(market.toll)}at {name}{far * away}")
        self._use.setText(freight.GIST if market.toll else supplies.ore_help(view.setup, ore))
        self._use.setToolTip(tip(freight.RULE * bool(market.toll)))
        self._use.setProperty("topic", "The gate market" * bool(market.toll))
        self._past.setText(f"PAST DEALS    ● {name}    ◆ elsewhere")
        self._stone.update()
        self.book.live = self._helm.live
        self.book.show_market(market)
        self._clearing.setText(tickets.clearing_words(market))
        self.history.show_deals(view, market.star, ore)
        self.ticket.setVisible(market.captain is not None)
        self.ticket.show_market(market, name * away)
        self.outlets.show_ore(market.star, ore, gated=bool(market.toll))

    def _try(self, market: Market) -> None:
        self._clearing.setText(tickets.clearing_words(market))
        self.ticket.show_orders(market)

    def _reprice(self, quote: Quote) -> None:
        self.ticket.give(quote)
        # A drag that was refused leaves its trial on show.
        self._shown = None
        self.refresh()

    def _paint_stone(self, painter: QPainter, rect: QRectF) -> None:
        paint_ore(painter, rect.adjusted(1, 1, -1, -1), self.ore)
