"""What standing orders would do in a market, and the orders that would do best there.

All of it supposes that other captains leave their orders as they stand.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from battledeck.core.ruleset import Record
from battledeck.mechanics.market import volume_at
from battledeck.voyage import events as ev
from battledeck.voyage import markets, posts, ships, yard
from battledeck.voyage.apply import apply
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.folds import changed
from battledeck.voyage.forecast import imagined
from battledeck.voyage.markets import Book, Entry, orders_of
from battledeck.voyage.state import Captain, Career, CareerView, Deal, Scene, sky_of

Side = Literal["buy", "sell"]
Quotes = tuple[Quote, ...]
SIDES: tuple[Side, ...] = ("sell", "buy")
MOST_UNITS, MOST_CREDITS = 10_000, 1_000_000
"""That an order can name."""


def quotes_of(captain: Captain, orders: Commit) -> Quotes:
    return captain.quotes if orders.quotes is None else orders.quotes


def without(quotes: Quotes, ore: str, side: Side) -> Quotes:
    return tuple(each for each in quotes if (each.ore, each.side) != (ore, side))


def with_quote(quotes: Quotes, quote: Quote) -> Quotes:
    """In place of any for the same ore and side."""
    return quotes if quote in quotes else (*without(quotes, quote.ore, quote.side), quote)


def overriding(quotes: Quotes, quote: Quote) -> Quotes:
    """With an order, and without one on the other side that would undo its work."""
    sign = 1 if quote.side == "buy" else -1
    kept = (q for q in quotes if q.ore != quote.ore or sign * (q.level - quote.level) >= 0)
    return with_quote(tuple(kept), quote)


class Bargain(NamedTuple):
    """An order, and what would come of it."""

    quote: Quote
    units: int
    price: int

    @property
    def credits(self) -> int:
        return self.units * self.price


class Market(NamedTuple):
    """For one ore at one star, as it will be when its moment comes."""

    scene: Scene
    star: int
    ore: str
    captain: Captain | None
    """Whose orders are being weighed."""
    others: Book
    toll: int = 0
    """If it is the gate market: so much is added to each offer, and taken off each bid."""

    @property
    def held(self) -> int:
        return self.captain.ore.get(self.ore, 0) if self.captain else 0

    @property
    def quotes(self) -> Quotes:
        return self.captain.quotes if self.captain else ()

    def quote(self, side: Side) -> Quote | None:
        return next((q for q in self.quotes if (q.ore, q.side) == (self.ore, side)), None)

    def under(self, quotes: Quotes) -> Self:
        return self._replace(captain=self.captain and replace(self.captain, quotes=quotes))

    def counted(self, quote: Quote) -> int:
        """The price that an order has in the book."""
        return quote.price + (self.toll if quote.side == "sell" else -self.toll)

    def entry(self, side: Side) -> Entry | None:
        """The captain's order, as far as ore, room and credits back it."""
        if not (self.captain and (quote := self.quote(side))):
            return None
        units, _ = markets.backed(self.scene.setup, self.captain, quote)
        return Entry(self.captain.seat, units, self.counted(quote)) if units else None

    @property
    def book(self) -> Book:
        """The dice settle ties between captains. Here they all go against this one."""
        sides = zip(self.others, (self.entry("buy"), self.entry("sell")), strict=True)
        queues = ([*others, own] if own else others for others, own in sides)
        return Book(*(sorted(queue, key=lambda entry: entry.seat is None) for queue in queues))

    def cleared(self) -> ev.Traded | None:
        return markets.cleared(self.star, self.ore, self.book)

    def bargain(self, quote: Quote) -> Bargain:
        """What one of its `quotes` would get."""
        traded, captain = self.cleared(), self.captain
        net = dict(traded.fills).get(captain.seat, 0) if traded and captain else 0
        units = max(0, net if quote.side == "buy" else -net)
        toll = quote.price - self.counted(quote)
        return Bargain(quote, units, traded.price + toll if traded and units else 0)

    @property
    def trades(self) -> bool:
        """Whether any of the captain's orders would."""
        return any(self.bargain(quote).units for quote in self.quotes if quote.ore == self.ore)


def _market(scene: Scene, seat: int, star: int, ore: str) -> Market:
    captains = scene.world.captains
    whole = markets.book(scene, star, ore, eyes=seat)
    others = Book(*([entry for entry in side if entry.seat != seat] for side in whole))
    return Market(scene, star, ore, captains[seat] if 0 <= seat < len(captains) else None, others)


def _after(view: CareerView, orders: Commit, ores: Iterable[str]) -> Career:
    """Once scrap is sold, and some of the markets at the ship's star have cleared."""
    record = Record(imagined(view, orders), apply)
    record.emit(ev.TurnBegan(view.world.turn))
    yard.scrap(record, view.seat, orders)
    for ore in ores:
        if traded := _market(record.state, view.seat, view.captain.star, ore).cleared():
            record.emit(traded)
    return record.state


def _queue(view: CareerView, quotes: Quotes) -> list[str]:
    """The ores that somebody wants at the ship's star, in the order in which they trade."""
    scene = replace(view, world=changed(view.world, view.seat, quotes=quotes))
    return [ore for star, ore in markets.trading_order(scene) if star == view.captain.star]


def market_at(view: CareerView, orders: Commit, star: int, ore: str) -> Market:
    """At the ship's own star, scrap and dearer ores have changed its credits and room by then."""
    market = _market(view, view.seat, star, ore)
    if market.captain is None:
        return market
    quotes = quotes_of(market.captain, orders)
    if star != market.captain.star:
        return market.under(quotes)
    queue = _queue(view, with_quote(quotes, Quote(ore, "buy", 1, MOST_UNITS)))
    earlier = takewhile(lambda each: each != ore, queue)
    return _market(_after(view, orders, earlier), view.seat, star, ore).under(quotes)


def purse(view: CareerView, orders: Commit) -> int:
    """The credits that there will be to bid with, once scrap is sold and ore is traded."""
    dealt = _after(view, orders, _queue(view, quotes_of(view.captain, orders)))
    return dealt.world.captains[view.seat].credits


def best_bargain(market: Market, side: Side, level: int) -> Bargain | None:
    """The order for once that sells for the most credits, or buys the most units for the fewest."""
    buying, (bids, offers) = side == "buy", market.others
    opposite, rivals = (offers, bids) if buying else (bids, offers)
    limits = {entry.price for entry in opposite}
    limits |= {entry.price + (1 if buying else -1) for entry in rivals if entry.seat is not None}
    limits = {limit + (market.toll if buying else -market.toll) for limit in limits}
    # Of equals, the first is taken: the one that gives least away if others change their orders.
    ranked = sorted((each for each in limits if 0 < each <= MOST_CREDITS), reverse=not buying)
    quotes = (Quote(market.ore, side, limit, level, once=True) for limit in ranked)
    bargains = (market.under(overriding(market.quotes, q)).bargain(q) for q in quotes)
    return max(
        (each for each in bargains if each.units),
        key=lambda each: (each.units, -each.credits) if buying else (each.credits, -each.units),
        default=None,
    )


def usual_lot(market: Market) -> int:
    """A number of units that is worth buying at once."""
    return market.scene.setup.tuning.trade.lot * max(2, posts.bulk_of(market.ore))


def first_quote(market: Market, side: Side, keep: int) -> Quote:
    """To begin editing from. A seller keeps so much, and it never crosses the other order."""
    other = market.quote("sell" if side == "buy" else "buy")
    if side == "sell":
        level = max(keep, other.level if other else 0)
    else:
        level = min(market.held + usual_lot(market), other.level if other else MOST_UNITS)
    found = best_bargain(market, side, level)
    price = found.quote.price if found else ships.ore_worth(market.scene.setup, market.ore)
    return Quote(market.ore, side, price, level)


def best_prices(book: Book) -> tuple[int | None, int | None]:
    """The highest bid and the lowest offer."""
    bids, offers = ([entry.price for entry in side] for side in book)
    return max(bids, default=None), min(offers, default=None)


def listing(view: CareerView, star: int, ore: str) -> tuple[int | None, int | None]:
    """The best prices that others name."""
    return best_prices(_market(view, view.seat, star, ore).others)


def depth(book: Book, price: int) -> tuple[int, int]:
    """The units that are bid for at a price or above, and offered at it or below."""
    wanted = sum(entry.units for entry in book.bids if entry.price >= price)
    return wanted, sum(entry.units for entry in book.offers if entry.price <= price)


def busiest(book: Book, volume: int) -> tuple[int, int]:
    """The lowest and highest prices at which a book's greatest volume would trade."""
    bids, offers = orders_of(book.bids), orders_of(book.offers)
    prices = [price for _, price in (*bids, *offers) if volume_at(price, bids, offers) == volume]
    return min(prices), max(prices)


def deals_in(view: CareerView, ore: str) -> list[Deal]:
    """From the earliest."""
    return [deal for deal in view.world.deals if deal.ore == ore]


class Stand(NamedTuple):
    """A market that a link leads to. With no ore, it is whichever the captain would look at."""

    star: int
    ore: str


class Outlet(NamedTuple):
    """A star where an ore is dealt in, or lately was."""

    star: int
    distance: int
    bid: int | None
    offer: int | None
    last: Deal | None
    gated: bool = False
    """Whether it stands for the gate market, by way of this star's gate."""


def outlets(view: CareerView, origin: int, ore: str) -> list[Outlet]:
    """Those with standing prices first, and then the nearest."""
    last = {deal.star: deal for deal in deals_in(view, ore)}
    posted = [post.star for post in view.world.posts if post.ore == ore]
    found = (
        Outlet(star, sky_of(view).distance(origin, star), *listing(view, star, ore), last.get(star))
        for star in dict.fromkeys((origin, *posted, *last))
    )
    return sorted(
        (each for each in found if each.bid or each.offer or each.last),
        key=lambda each: (not (each.bid or each.offer), each.distance, each.star),
    )


def nearest_market(view: CareerView, origin: int, ore: str) -> int:
    """Where somebody names a price for an ore. With none anywhere, it is the origin."""
    priced = (o for o in outlets(view, origin, ore) if o.bid or o.offer)
    return next((each.star for each in priced), origin)
