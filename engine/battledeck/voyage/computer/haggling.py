"""What ore would fetch or cost at each market, and the standing orders that follow."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from battledeck.mechanics.market import Order
from battledeck.voyage import markets, posts, ships
from battledeck.voyage.commands import Quote
from battledeck.voyage.computer.outlook import Outlook, remembered
from battledeck.voyage.gates.market import beyond
from battledeck.voyage.ores import COMMON
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Post

DEAREST = 1_000_000
_PATIENCE = 0.75
"""Of what another market would pay: with less here, it carries the ore on."""
_GIVEAWAY = 0.35
"""Of the usual price: with less, it keeps ore for as long as it has the room."""
_ASKED, _BID = 0.9, 1.3
"""Of the usual price, in orders that stand for any captain that it may meet."""
_CARELESS = 0.6
"""Of the price that it could get: the limit of one that does not haggle."""
_LOAD = 25
"""The units that a market is judged on, when nobody knows how many there will be."""


class Bargain(NamedTuple):
    units: int = 0
    price: int = 0

    @property
    def credits(self) -> int:
        return self.units * self.price


def best_sale(bids: Sequence[Order], units: int, floor: float) -> Bargain:
    """Every unit goes at the last price reached, so selling more can bring in less."""
    best, most, sold = Bargain(), 0.0, 0
    for wanted, price in sorted(bids, key=lambda bid: -bid[1]):
        sold = min(units, sold + wanted)
        if (profit := sold * (price - floor)) > most:
            best, most = Bargain(sold, price), profit
    return best


def best_purchase(offers: Sequence[Order], units: int, worth: float, purse: int) -> Bargain:
    best, most, offered = Bargain(), 0.0, 0
    for more, price in sorted(offers, key=lambda offer: offer[1]):
        bought = min(units, offered := offered + more, purse // price)
        if (profit := bought * (worth - price)) > most:
            best, most = Bargain(bought, price), profit
    return best


@remembered
def resale(outlook: Outlook, ore: str, but: int | None = None) -> int:
    """The price of a load of it, at whichever market pays best."""
    dealers = (m[ore] for star, m in outlook.markets.items() if star != but and ore in m)
    return max(
        (best_sale(posts.ladder(outlook.setup, p)[0], _LOAD, 0).price for p in dealers), default=0
    )


def _floor(outlook: Outlook, ore: str, star: int) -> float:
    usual = ships.ore_worth(outlook.setup, ore)
    if outlook.wits.ambitious and outlook.turns_left < 2:
        return usual * outlook.setup.tuning.trade.scrap / 100  # The score counts it at that.
    if outlook.room < _LOAD:
        return 0
    return max(_GIVEAWAY * usual, _PATIENCE * resale(outlook, ore, star))


def _sale(outlook: Outlook, star: int, ore: str, bids: Sequence[Order]) -> Bargain:
    return best_sale(bids, outlook.surplus(ore), _floor(outlook, ore, star))


def _purchase(outlook: Outlook, ore: str, offers: Sequence[Order]) -> tuple[Bargain, float]:
    """Of stores, with what a unit is worth to it."""
    worth = ships.ore_worth(outlook.setup, ore) * outlook.urgency(ore)
    units = min(outlook.lack(ore), outlook.room)
    return best_purchase(offers, units, worth, outlook.captain.credits), worth


def _freight(outlook: Outlook, post: Post) -> tuple[Bargain, float]:
    """Ore to carry to a market that pays more, with what a unit should fetch there."""
    if not outlook.wits.haggles or outlook.turns_left < 8 or outlook.surplus(post.ore) > _LOAD:
        return Bargain(), 0
    worth = (0.85 if outlook.calling == "trader" else 0.65) * resale(outlook, post.ore, post.star)
    units = min(_LOAD, outlook.room // 2)
    return best_purchase(
        posts.ladder(outlook.setup, post)[1], units, worth, outlook.captain.credits // 2
    ), worth


def _freighted(outlook: Outlook, star: int) -> list[Post]:
    """A market's dealers in those ores that some other market deals in too."""
    market = outlook.markets.get(star, {})
    others = {ore for each, ores in outlook.markets.items() if each != EARTH for ore in ores}
    return [market[ore] for ore in sorted(others) if ore in market]


class Business(NamedTuple):
    """In credits, what a visit to a market is good for."""

    takings: float = 0
    premium: float = 0
    """The part of the takings that no other market would pay."""
    stores: float = 0
    freight: float = 0


def business(outlook: Outlook, star: int) -> Business:
    market, takings, premium, stores = outlook.markets[star], 0, 0, 0.0
    for ore in sorted({*outlook.captain.ore, *outlook.stores} & market.keys() - {COMMON}):
        bids, offers = posts.ladder(outlook.setup, market[ore])
        sale = _sale(outlook, star, ore, bids) if outlook.surplus(ore) else Bargain()
        takings += sale.credits
        premium += sale.units * max(0, sale.price - resale(outlook, ore, star)) if sale.units else 0
        bought, worth = _purchase(outlook, ore, offers)
        stores += bought.units * (worth - bought.price)
    loads = (_freight(outlook, post) for post in _freighted(outlook, star))
    return Business(
        takings, premium, stores, sum(load.units * (worth - load.price) for load, worth in loads)
    )


def _book(outlook: Outlook, ore: str) -> tuple[Sequence[Order], Sequence[Order]]:
    """Here, without its own orders. What nobody here deals in may go through the gate."""
    view, star = outlook.view, outlook.captain.star
    book = markets.book(view, star, ore, eyes=view.seat)
    bids, offers = ([e for e in side if e.seat != view.seat] for side in book)
    if not (bids and offers) and outlook.met("gates"):
        far = beyond(view, star, ore, eyes=view.seat)
        bids, offers = bids or far.bids, offers or far.offers
    return markets.orders_of(bids), markets.orders_of(offers)


def _selling(outlook: Outlook, ore: str) -> tuple[Quote, int]:
    captain, usual = outlook.captain, ships.ore_worth(outlook.setup, ore)
    held = captain.ore[ore]
    sale = _sale(outlook, captain.star, ore, _book(outlook, ore)[0])
    if not sale.units:
        price = max(_ASKED * usual, _floor(outlook, ore, captain.star))
        return Quote(ore, "sell", _price(price), _level(held - outlook.surplus(ore))), 0
    price = sale.price if outlook.wits.haggles else _CARELESS * sale.price
    return Quote(ore, "sell", _price(price), _level(held - sale.units)), -sale.units


def _buying(outlook: Outlook, ore: str) -> tuple[Quote, int]:
    bought, worth = _purchase(outlook, ore, _book(outlook, ore)[1])
    held = outlook.captain.ore.get(ore, 0)
    if bought.units and outlook.wits.haggles:
        return Quote(ore, "buy", _price(bought.price), _level(held + bought.units)), bought.units
    # Trade is at the middle of the prices, so a limit that is higher than need be costs credits.
    price = worth if bought.units else min(worth, _BID * ships.ore_worth(outlook.setup, ore))
    return Quote(ore, "buy", _price(price), _level(held + outlook.lack(ore))), bought.units


def _price(credits: float) -> int:
    return max(1, min(DEAREST, ceil(credits)))


def _level(units: int) -> int:
    return min(10_000, units)


def standing_orders(outlook: Outlook) -> Iterator[tuple[Quote, int]]:
    """Each with the units that it should bring aboard this turn. No ore has two."""
    captain = outlook.captain
    freight = {p.ore: _freight(outlook, p)[0] for p in _freighted(outlook, captain.star)}
    for ore in sorted({*captain.ore, *outlook.stores, *freight}):
        if (load := freight.get(ore)) and load.units:
            level = _level(captain.ore.get(ore, 0) + load.units)
            yield Quote(ore, "buy", _price(load.price), level), load.units
        elif outlook.surplus(ore) and (ore != COMMON or outlook.room < _LOAD):
            yield _selling(outlook, ore)
        elif outlook.lack(ore):
            yield _buying(outlook, ore)
