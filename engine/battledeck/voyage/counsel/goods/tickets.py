"""Standing orders and their prospects, in words."""

from msgspec.structs import replace

from battledeck.core.words import count
from battledeck.voyage import markets, ships
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.counsel.goods import dealing, supplies
from battledeck.voyage.counsel.goods.dealing import Bargain, Market
from battledeck.voyage.markets import Book
from battledeck.voyage.state import CareerView

CLEARING = (
    "At any price, the volume is the lesser of the bids at or above it and the offers at or below "
    "it. Everyone trades at the middle of the prices with the greatest volume, rounded down."
)


def quote_words(quote: Quote) -> str:
    once = ", once" * quote.once
    if quote.side == "buy":
        return f"Buy {quote.ore} at {quote.price} or less, until the hold has {quote.level}{once}"
    kept = f", keeping {quote.level}" if quote.level else ""
    return f"Sell {'' if kept else 'all '}{quote.ore} at {quote.price} or more{kept}{once}"


def bargain_words(bargain: Bargain) -> str:
    verb = "Buys" if bargain.quote.side == "buy" else "Sells"
    return f"{verb} {bargain.units} at {bargain.price}, for {count(bargain.credits, 'credit')}."


def bargain_line(market: Market, bargain: Bargain) -> str:
    """Short enough for a button."""
    (quote, units, _), credits = bargain, bargain.credits
    if quote.side == "buy":
        return f"Buy {units} for {credits}"
    if quote.level:
        return f"Sell {units} for {credits}, keep {market.held - units}"
    share = f"all {units}" if units == market.held else f"{units} of {market.held}"
    return f"Sell {share} for {credits}"


def shortfall(market: Market, bargain: Bargain) -> str:
    """Why the best bargain is for fewer units than were asked for, if it is."""
    if not (
        market.captain and (left := markets.wanted(market.captain, bargain.quote) - bargain.units)
    ):
        return ""
    if bargain.quote.side == "sell":
        return f"The other {left} would find no buyer, or bring the price down too far."
    _, limit = markets.backed(market.scene.setup, market.captain, bargain.quote)
    return f"{(limit or 'no more is to be had at a price that you can pay').capitalize()}."


def prospect_words(market: Market, quote: Quote) -> str:
    """What one of a market's orders would do, or why it would do nothing."""
    captain = market.captain
    assert captain is not None
    if not (wanted := markets.wanted(captain, quote)):
        return f"The hold has {market.held or 'none'}, so the order to {quote.side} waits."
    if not (bargain := market.bargain(quote)).units:
        counted = replace(quote, price=max(1, market.counted(quote)))
        reason = markets.unfilled(market.scene, captain, counted, market.others)
        return f"{quote.side.title()}s nothing: {reason}."
    words = bargain_words(bargain) + " It goes by the gates." * bool(market.toll)
    if quote.once:
        return f"{words} Then it lapses."
    left = wanted - bargain.units
    return words + f" It stands for {left} more." * bool(left)


def caution(market: Market, quote: Quote) -> str:
    """Against selling the ore that the ship runs on."""
    if market.captain is None or quote.side == "buy":
        return ""
    burners = supplies.burners(market.scene.setup, market.captain, market.ore)
    if quote.level >= len(burners):
        return ""
    name = "modules" if burners[1:] else ships.type_of(market.scene.setup, burners[0]).name
    return f"It would leave your {name} short of {market.ore}."


def forestalled(view: CareerView, orders: Commit, market: Market) -> str:
    """A caution, if orders that are meant for a distant market would trade at the ship's own."""
    if market.captain is None or (market.star == market.captain.star and not market.toll):
        return ""
    local = dealing.market_at(view, orders, market.captain.star, market.ore).under(market.quotes)
    bargains = (local.bargain(quote) for quote in local.quotes if quote.ore == market.ore)
    return "".join(f"It trades here first. {bargain_words(b)}" for b in bargains if b.units)


def hindrance(market: Market, side: dealing.Side, level: int) -> str:
    """Why there is no bargain to be had."""
    if market.captain is None:
        return "There is no ship to deal with."
    if side == "sell":
        if market.held <= level:
            return f"The hold has no {market.ore} to {'spare' if market.held else 'sell'}."
        return f"Nobody here would buy {market.ore}."
    if (offer := dealing.best_prices(market.others)[1]) is None:
        return f"Nobody here offers {market.ore}."
    quote = Quote(market.ore, side, offer + market.toll, level)
    units, limit = markets.backed(market.scene.setup, market.captain, quote)
    return "Others bid more than you can." if units else f"{limit.capitalize()}."


def depth_words(book: Book, price: int) -> str:
    wanted, offered = dealing.depth(book, price)
    return (
        f"At {price}, buyers would take {wanted} and sellers would give {offered}, "
        f"so the volume is {min(wanted, offered)}."
    )


def clearing_words(market: Market) -> str:
    if traded := market.cleared():
        low, high = dealing.busiest(market.book, traded.volume)
        span = (
            f"from {low} to {high}, so the price is {traded.price}" if high > low else f"at {low}"
        )
        return f"The greatest volume is {traded.volume}, {span}."
    bid, offer = dealing.best_prices(market.book)
    if bid and offer:
        return f"Nothing trades: the best bid is {bid}, and the best offer {offer}."
    return f"Nothing trades: nobody {'offers it' if bid else 'bids' if offer else 'deals in it'}."


def outlet_words(outlet: dealing.Outlet) -> str:
    said = [f"The best bid is {outlet.bid}."] * bool(outlet.bid)
    said += [f"The best offer is {outlet.offer}."] * bool(outlet.offer)
    said = said or ["No price stands there now."]
    if last := outlet.last:
        said.append(f"On turn {last.turn}, {last.volume} went for {last.price} each.")
    if outlet.gated:
        said.append("Those prices have both tolls in them.")
    elif outlet.distance:
        said.append("Other captains' orders can be seen only at their own star.")
    return " ".join(said)
