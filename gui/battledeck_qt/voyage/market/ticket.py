"""Dealing in one ore: at a click for the best price, or by a standing order's own numbers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QSizePolicy

from battledeck.voyage.commands import Errand, Quote
from battledeck.voyage.counsel.goods import dealing, supplies, tickets
from battledeck.voyage.counsel.goods.dealing import MOST_CREDITS, MOST_UNITS, SIDES, Market, Side
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.entries import Number
from battledeck_qt.look.widgets import button, column, label, row, tip
from battledeck_qt.voyage.helm import Helm

_LAPSES = "It lapses as soon as it has traded."
_STANDS = "It stands from turn to turn, at whatever star the ship is at, until you cancel it."


def number(name: str, low: int, high: int, help: str, entered: Callable[[], object]) -> Number:
    """It is heard from on Enter, an arrow key or leaving it, and not for each digit."""
    box = Number(name, low, high)
    box.setKeyboardTracking(False)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setProperty("look", "figure")
    box.setToolTip(tip(help, name))
    widgets.fit_text(box, 58)
    box.valueChanged.connect(lambda: entered())
    return box


def place(helm: Helm, quotes: dealing.Quotes, quote: Quote) -> None:
    helm.amend(f"{quote.side} {quote.ore} at {quote.price}", quotes=quotes)


def cancel(helm: Helm, ore: str, side: Side) -> None:
    quotes = dealing.without(dealing.quotes_of(helm.view.captain, helm.orders), ore, side)
    helm.amend(f"cancel the order to {side} {ore}", quotes=quotes)


class _Quick(QPushButton):
    """It says what it would get, and places the order that gets it."""

    def __init__(self, helm: Helm, name: str) -> None:
        super().__init__()
        self._order: Callable[[], object] = lambda: None
        self._helm = helm
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self._order())

    def bar(self, reason: str) -> None:
        self.setEnabled(False)
        self.setText(self.accessibleName())
        self.setToolTip(tip(reason))

    def offer(self, market: Market, side: Side, level: int) -> None:
        if (bargain := dealing.best_bargain(market, side, level)) is None:
            self.bar(tickets.hindrance(market, side, level))
            return
        self.setEnabled(self._helm.live)
        quote = bargain.quote
        self._order = partial(place, self._helm, dealing.overriding(market.quotes, quote), quote)
        self.setText(tickets.bargain_line(market, bargain))
        said = [tickets.bargain_words(bargain), tickets.shortfall(market, bargain)]
        said += [f"\nThe order: {tickets.quote_words(quote)}.", _LAPSES]
        self.setToolTip(tip(" ".join(filter(None, said))))


class Ticket(QFrame):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self._where = helm, ""
        self._market: Market | None = None
        self._quick = [_Quick(helm, name) for name in ("Sell all", "Sell surplus", "Buy")]
        self._lot = number(
            "Units to buy", 1, MOST_UNITS, "For the button beside it.", self._recount
        )
        self._heading = widgets.narrow_label("caption")
        self._prospect, self._caution = label(wrap=True), label(look="warning", wrap=True)
        sell, surplus, buy = self._quick
        self._travel = button("Go there", self._set_out, look="slim")
        self._travel.setToolTip("Replace the deck with an errand to this market")
        head = row(self._heading, self._travel, gap=4)
        head.setStretch(0, 1)
        with theme.trying_on(self._travel):
            head.addStrut(self._travel.sizeHint().height())
        parts = head, sell, surplus, row(buy, self._lot, gap=4), 4, self._lay_out_orders()
        self.setLayout(column(*parts, self._prospect, self._caution, margin=8, gap=4))
        self.setProperty("look", "box")

    def _lay_out_orders(self) -> QGridLayout:
        self._ticks: dict[Side, QPushButton] = {}
        self._prices: dict[Side, Number] = {}
        self._levels: dict[Side, Number] = {}
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(0, 1)
        for at, words in enumerate(("ORDER", "Price", "Until held")):
            grid.addWidget(label(words, "small" if at else "caption"), 0, at)
        for line, side in enumerate(SIDES, 1):
            edit, name = partial(self._edit, side), side.title()
            limit = (
                "The least to take for a unit." if side == "sell" else "The most to pay for one."
            )
            until = f"It {side}s until the hold has so many units."
            tick = self._ticks[side] = button(name, partial(self._toggle, side), look="slim")
            tick.setCheckable(True)
            tick.setAccessibleName(f"Standing order to {side}")
            tick.setToolTip(tip(f"Places or cancels an order to {side}. {_STANDS}"))
            self._prices[side] = number(f"{name} price", 1, MOST_CREDITS, limit, edit)
            self._levels[side] = number(f"{name} level", 0, MOST_UNITS, until, edit)
            for at, control in enumerate((tick, self._prices[side], self._levels[side])):
                grid.addWidget(control, line, at)
        return grid

    def show_market(self, market: Market, where: str) -> None:
        """It is told `where` the market is, if the ship is not there."""
        if self._market is None or self._market.ore != market.ore:
            self._lot.show_value(dealing.usual_lot(market))
        self._market, self._where = market, where
        self._heading.setText((f"At {where}" if where else "At the best price").upper())
        bound = self._helm.orders.errand == Errand("travel", market.star)
        self._travel.setVisible(bool(where))
        self._travel.setEnabled(self._helm.live and not bound)
        widgets.reword(self._travel, "On the way" if bound else "Go there")
        sell, surplus, _ = self._quick
        sell.offer(market, "sell", 0)
        if keep := _reserve(market):
            surplus.offer(market, "sell", keep)
        else:  # It keeps its place, so that no button moves from one ore to the next.
            surplus.bar(f"No fitted module burns {market.ore}, so there is none to keep.")
        self._recount()
        self.show_orders(market)

    def show_orders(self, market: Market) -> None:
        live, quotes = self._helm.live, []
        for side, tick in self._ticks.items():
            quote = market.quote(side)
            quotes += [quote] if quote else []
            tick.setEnabled(live)
            tick.setChecked(quote is not None)
            tick.setText(f"{side.title()}ing  ×" if quote else f"{side.title()}…")
            shown = quote or dealing.first_quote(market, side, _reserve(market))
            for box, value in (
                (self._prices[side], shown.price),
                (self._levels[side], shown.level),
            ):
                box.show_value(value)
                box.setEnabled(live and quote is not None)
        said = " ".join(tickets.prospect_words(market, quote) for quote in quotes)
        self._prospect.setText(f"At {self._where} today: {said}" if self._where else said)
        self._prospect.setVisible(bool(said))
        cautions = [tickets.caution(market, quote) for quote in quotes]
        cautions.append(tickets.forestalled(self._helm.view, self._helm.orders, market))
        self._caution.setText(" ".join(filter(None, cautions)))
        self._caution.setVisible(bool(self._caution.text()))

    def _set_out(self) -> None:
        if market := self._market:
            self._helm.send(f"go to {self._where}", Errand("travel", market.star))

    def _recount(self) -> None:
        if market := self._market:
            self._quick[-1].offer(market, "buy", min(MOST_UNITS, market.held + self._lot.value()))

    def _toggle(self, side: Side) -> None:
        if self._market and self._market.quote(side):
            cancel(self._helm, self._market.ore, side)
        else:
            self._edit(side)

    def _edit(self, side: Side) -> None:
        if market := self._market:
            price, level = self._prices[side].value(), self._levels[side].value()
            once = bool((quote := market.quote(side)) and quote.once)
            self.give(Quote(market.ore, side, price, level, once))

    def give(self, quote: Quote) -> None:
        assert self._market is not None
        place(self._helm, dealing.with_quote(self._market.quotes, quote), quote)
        # If it was refused, the numbers go back.
        self.show_orders(self._market)


def _reserve(market: Market) -> int:
    captain = market.captain
    return supplies.reserve(market.scene.setup, captain, market.ore) if captain else 0
