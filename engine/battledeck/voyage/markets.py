"""Each star's markets in ore, which clear as a turn begins."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.mechanics.market import Order, clear_market, filled
from battledeck.voyage import posts, ships
from battledeck.voyage.commands import Quote
from battledeck.voyage.events import Balked, Fill, Traded
from battledeck.voyage.play import Turn, score
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Captain, Scene


class Entry(NamedTuple):
    seat: int | None
    """None is the trading post."""
    units: int
    price: int


class Book(NamedTuple):
    bids: list[Entry]
    offers: list[Entry]


def orders_of(entries: Sequence[Entry]) -> tuple[Order, ...]:
    return tuple((entry.units, entry.price) for entry in entries)


def wanted(captain: Captain, quote: Quote) -> int:
    """The units that a standing order has yet to buy or sell."""
    gap = quote.level - captain.ore.get(quote.ore, 0)
    return max(0, gap if quote.side == "buy" else -gap)


def backed(setup: Setup, captain: Captain, quote: Quote, *, funds: bool = True) -> tuple[int, str]:
    """How much of it is in the market, and what keeps that from being more."""
    limits = [(wanted(captain, quote), "")]
    if quote.side == "buy":
        limits.append((ships.room(setup, captain), "the hold has no room for more"))
        if funds:
            limits.append((captain.credits // quote.price, "there are not the credits for more"))
    return min(limits, key=lambda limit: limit[0])


def book(scene: Scene, star: int, ore: str, *, eyes: int | None = None) -> Book:
    """For the `eyes` of one seat, others' bids are taken as paid for, since credits are secret."""
    found = Book([], [])
    for captain in scene.world.at(star):
        for quote in (quote for quote in captain.quotes if quote.ore == ore):
            units, _ = backed(scene.setup, captain, quote, funds=eyes in (None, captain.seat))
            side = found.bids if quote.side == "buy" else found.offers
            side += [Entry(captain.seat, units, quote.price)] * bool(units)
    if post := posts.post_at(scene, star, ore):
        for side, rungs in zip(found, posts.ladder(scene.setup, post), strict=True):
            side += [Entry(None, *rung) for rung in rungs]
    return found


def cleared(star: int, ore: str, found: Book) -> Traded | None:
    """Of equal prices, the earlier in the book fills first."""
    bids, offers = orders_of(found.bids), orders_of(found.offers)
    price, volume = clear_market(bids, offers)
    if price is None:
        return None
    net: dict[int | None, int] = {}
    for entries, orders, sign in ((found.bids, bids, 1), (found.offers, offers, -1)):
        for entry, units in zip(entries, filled(orders, volume, buying=sign > 0), strict=True):
            net[entry.seat] = net.get(entry.seat, 0) + sign * units
    fills = tuple(Fill(*each) for each in net.items() if each[1])
    return Traded(star, ore, price, volume, fills, bids, offers)


def trading_order(scene: Scene) -> list[tuple[int, str]]:
    """Each star and ore. The dearest ores go first, since they are what pays for the rest."""
    markets = {
        (captain.star, quote.ore)
        for captain in scene.world.captains
        for quote in captain.quotes
        if wanted(captain, quote)
    }
    return sorted(markets, key=lambda market: (market[0], -int(market[1][1]), market[1]))


def trade(record: Turn, renewed: Sequence[tuple[int, Quote]]) -> None:
    """Only orders that are `renewed` this turn are told that they found nobody to trade with."""
    for star, ore in trading_order(record.state):
        before = record.state
        found, dice = book(before, star, ore), Dice(before.seed, "queue", before.world.turn, ore)
        for side in found:  # Captains come before the post, in an order that the dice pick.
            side[:] = sorted(dice.shuffled(side), key=lambda entry: entry.seat is None)
        if traded := cleared(star, ore, found):
            record.emit(traded)
            for seat, units in traded.fills:
                if seat is not None:
                    # Purchases count against sales, so that trading to and fro scores nothing.
                    score(record, seat, "commerce", -units * traded.price)
        for captain in record.state.world.at(star):
            for quote in captain.quotes:
                if quote.ore == ore and (captain.seat, quote) in renewed and wanted(captain, quote):
                    words = f"{quote.side.title()} {quote.ore} at {quote.price}"
                    reason = unfilled(record.state, captain, quote, found)
                    record.emit(Balked(captain.seat, words, reason))


def unfilled(scene: Scene, captain: Captain, quote: Quote, found: Book) -> str:
    units, limit = backed(scene.setup, captain, quote)
    if not units:
        return f"{limit}, so it stands"
    buying = quote.side == "buy"
    prices = [entry.price for entry in (found.offers if buying else found.bids)]
    if not prices:
        return f"nobody here {'offers' if buying else 'bids for'} it, so it stands"
    best = min(prices) if buying else max(prices)
    if best > quote.price if buying else best < quote.price:
        return f"the best {'offer' if buying else 'bid'} here is {best}, so it stands"
    return f"nobody here would {'sell' if buying else 'buy'} the last {units}, so it stands"
