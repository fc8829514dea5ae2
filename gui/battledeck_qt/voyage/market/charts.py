"""Bids against offers, and prices over the turns. Import it on first use, as with `Chart`."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from battledeck.core.words import count
from battledeck.voyage import ships
from battledeck.voyage.commands import Quote
from battledeck.voyage.counsel.goods import dealing, tickets
from battledeck.voyage.counsel.goods.dealing import SIDES, Market, Side
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.markets import Book
from battledeck.voyage.state import CareerView, Deal
from battledeck_qt.look import theme
from battledeck_qt.look.axes import round_step
from battledeck_qt.look.chart import Chart, Span, Ticks, round_up

_AXIS = 30
_HEADROOM = 1.4
"""Above the tallest curve, for words."""
_BARS = 0.28
"""The share of the history's height that its greatest volume takes."""
_FEWEST_TURNS = 10


def _ticks(low: float, high: float, most: int) -> Ticks:
    step = round_step(high - low, most)
    return [(n, str(n)) for n in range(ceil(low / step) * step, int(high) + 1, step)]


def _own(market: Market) -> list[Quote]:
    return [quote for side in SIDES if (quote := market.quote(side))]


class BookChart(Chart):
    """Dragging along it moves the nearer of the captain's own orders to another price."""

    repriced = Signal(object)
    tried = Signal(object)
    """The market as it would be, if the drag ended here."""

    def __init__(self) -> None:
        super().__init__("Bids against offers")
        self.live = False
        self._market: Market | None = None
        self._span: Span = 0, 1
        self._dragged: Side | None = None
        self.setProperty("topic", "Markets")

    def show_market(self, market: Market) -> None:
        self._market, self._dragged = market, None
        prices = [entry.price for side in market.others for entry in side]
        prices += [market.counted(quote) for quote in _own(market)]
        prices = prices or [ships.ore_worth(market.scene.setup, market.ore)]
        margin = max(1, (max(prices) - min(prices)) // 8) + 0.5
        self._span = max(0.5, min(prices) - margin), max(prices) + margin
        movable = self.live and _own(market)
        self.viewport().setCursor(
            Qt.CursorShape.SizeHorCursor if movable else Qt.CursorShape.ArrowCursor
        )
        self._draw(market)

    def _draw(self, market: Market) -> None:
        book, traded = market.book, market.cleared()
        top = round_up(max(5, *(sum(entry.units for entry in side) for side in book)))
        self.explain = lambda price, _: tickets.depth_words(book, max(1, round(price)))
        self.setAccessibleDescription(tickets.clearing_words(market))
        with self.drawing(self._span, (0, top * _HEADROOM)):
            self.ticks("bottom", _ticks(*self._span, 12))
            self.ticks("left", _ticks(0, top, 4), _AXIS)
            if traded:
                low, high = dealing.busiest(book, traded.volume)
                edges, tint = [low - 0.5, high + 0.5], theme.colour("accent", 0.3)
                self.band(edges, [0, 0], [traded.volume] * 2, tint)
            self._draw_curves(book)
            if traded:
                self._draw_clearing(traded.price, traded.volume, top)
            for quote in _own(market):
                self._draw_own(market, quote, top)

    def _draw_curves(self, book: Book) -> None:
        """A price is a whole number, so each step is drawn between two of them."""
        left, right = self._span
        for side, (tone, words) in enumerate((("bid", "Bids"), ("offer", "Offers"))):
            steps = sorted({entry.price + 0.5 - side for entry in book[side]})
            if not steps:
                continue
            starts, ends = [left, *steps], [*steps, right]
            x = [edge for pair in zip(starts, ends, strict=True) for edge in pair]
            y = [dealing.depth(book, int(start + 0.5))[side] for start in starts for _ in range(2)]
            self.band(x, [0] * len(x), y, theme.colour(tone, 0.14))
            self.line(x, y, theme.colour(tone))
            self.caption(self._span[side], max(y), words, theme.colour(tone), (side, 1))

    def _draw_clearing(self, price: int, volume: int, top: float) -> None:
        accent, roof = theme.colour("accent"), top * _HEADROOM
        self.line([price, price], [0, top], accent, 1, dashed=True)
        self.dots([price], [volume], accent, size=9)
        self.caption(price, roof, f"{volume} trade at {price}", accent, (self._lean(price), 0))

    def _draw_own(self, market: Market, quote: Quote, top: float) -> None:
        """The step that it adds to its curve."""
        side, ink = quote.side == "sell", theme.colour("text")
        x = market.counted(quote) + 0.5 - side
        high, entry = (
            dealing.depth(market.book, market.counted(quote))[side],
            market.entry(quote.side),
        )
        low = high - (entry.units if entry else 0)
        shelf = top * (0.97 if side and market.quote("buy") else 1.13)
        self.line([x, x], [0, shelf], theme.faded(ink, 0.5), 1)
        self.line([x, x], [low, high], ink, 4)
        self.dots([x], [shelf], ink, "d", 11)
        words = f" You {quote.side} at {quote.price} "
        self.caption(x, shelf, words, ink, (self._lean(x, side), 0.5))

    def _lean(self, price: float, usual: float = 0.5) -> float:
        """An anchor that keeps words inside the chart."""
        left, right = self._span
        along = (price - left) / (right - left)
        return 0 if along < 0.24 else 1 if along > 0.76 else usual

    def _trial(self, event: QMouseEvent) -> Quote | None:
        if not (self._market and self._dragged and (quote := self._market.quote(self._dragged))):
            return None
        left, right = self._span
        price = round(self._values_at(event.position())[0])
        price = max(ceil(left), min(int(right), price)) + quote.price - self._market.counted(quote)
        return replace(quote, price=max(1, min(dealing.MOST_CREDITS, price)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.live and self._market and event.button() == Qt.MouseButton.LeftButton:
            price = self._values_at(event.position())[0]
            nearest = min(_own(self._market), key=lambda q: abs(q.price - price), default=None)
            self._dragged = nearest.side if nearest else None
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._market and (quote := self._trial(event)):
            self._draw(tried := self._market.under(dealing.with_quote(self._market.quotes, quote)))
            self.tried.emit(tried)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        quote, self._dragged = self._trial(event), None
        if quote:
            self.repriced.emit(quote)


class HistoryChart(Chart):
    def __init__(self) -> None:
        super().__init__("Prices and volumes by turn")
        self.setProperty("topic", "Markets")

    def show_deals(self, view: CareerView, star: int, ore: str) -> None:
        deals, now = dealing.deals_in(view, ore), view.world.turn
        self.explain = lambda turn, _: _words_near(view, deals, turn)
        self.setAccessibleDescription(f"{count(len(deals), 'deal')} in {ore}")
        self.show_with(_draw_history, deals, star, now, ships.ore_worth(view.setup, ore))


def _words_near(view: CareerView, deals: Sequence[Deal], turn: float) -> str:
    nearest = min((deal.turn for deal in deals), key=lambda each: abs(each - turn), default=None)
    return "\n".join(
        f"Turn {deal.turn}: {deal.volume} at {deal.price}, at {star_name(view, deal.star)}."
        for deal in deals
        if deal.turn == nearest
    )


def _draw_history(chart: Chart, deals: Sequence[Deal], star: int, now: int, usual: int) -> None:
    first = max(1, min([now - _FEWEST_TURNS, *(deal.turn for deal in deals)]))
    left, right = first - 1, max(now, first + _FEWEST_TURNS) + 1
    top = round_up(1.15 * max([usual, *(deal.price for deal in deals)]))
    here, elsewhere = ([d for d in deals if (d.star == star) == same] for same in (True, False))
    unit = _BARS * top / max((deal.volume for deal in deals), default=1)
    with chart.drawing((left, right), (0, top * 1.08)):
        chart.ticks("bottom", _ticks(first, right - 1, 8))
        chart.ticks("left", _ticks(0, top, 3), _AXIS)
        chart.line([left, right], [usual] * 2, theme.colour("faint"), 1, dashed=True)
        for some, tone, symbol in ((elsewhere, "muted", "d"), (here, "accent", "o")):
            turns, prices = [deal.turn for deal in some], [deal.price for deal in some]
            chart.bars(turns, [deal.volume * unit for deal in some], 0.8, theme.colour(tone, 0.35))
            if some is here and len(some) > 1:
                chart.line(turns, prices, theme.colour(tone), 1.5)
            chart.dots(turns, prices, theme.colour(tone), symbol, 6)
        if not deals:
            words = f"No deals are on record. It usually costs {usual}."
            chart.caption((left + right) / 2, usual, words, theme.colour("muted"), (0.5, 0))
