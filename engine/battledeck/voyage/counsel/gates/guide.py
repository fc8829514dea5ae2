"""What the rest of the bridge asks of gates."""

from collections.abc import Iterator

from battledeck.core.words import count
from battledeck.voyage import business as b
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.gates import books, telling
from battledeck.voyage.counsel.telling.lines import Line, Stir
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.gates.records import GATE, PAR, Company
from battledeck.voyage.state import CareerView

INTRODUCTION = (
    "A gate leads to every other gate, with no card and no roll, for a small fare. Companies build "
    f"them for {GATE:,} credits each, and keep the fares. You can found one or buy into one, and "
    "the score counts your shares at their full worth."
)
TELLERS = telling.TELLERS
_UNDERPRICED = 0.85
"""Of a fair price. Profit creeps past any price, and a badge for that would never go out."""


def order_words(view: CareerView, order: b.Business) -> str:
    match order:
        case b.Found(name):
            return f"Found {name}"
        case b.Subscribe(name, shares):
            return f"Buy {count(shares, 'new share')} in {name}"
        case b.Redeem(name, shares):
            return f"Sell {count(shares, 'share')} back to {name}"
        case b.Build():
            return (
                f"Build a gate at {star_name(view, view.own.star)}" if view.own else "Build a gate"
            )
        case b.Declare(name, dividend, price):
            return f"Set dividend {dividend} and price {price} for {name}"
        case b.Bargain(name, side, shares, price):
            return f"{side.title()} {count(shares, 'share')} in {name} at {price}"
        case b.TakeOver(_, quarry, premium):
            return f"Offer {PAR + premium} a share for {quarry}"
        case b.Assent(name):
            return f"Accept the offer for {name}"
    assert isinstance(order, b.Liquidate)
    return f"Liquidate {order.company}"


def _courted(view: CareerView) -> list[Company]:
    """Those in which the captain has a vote just now."""
    exchange = view.world.exchange
    return [c for c in exchange.companies if view.seat in c.holdings and exchange.suitor(c.name)]


def waiting(view: CareerView, orders: Commit) -> str:
    for company in _courted(view):
        if b.Assent(company.name) not in orders.business:
            return f"There is an offer for {company.name} to vote on."
    declared = {order.company for order in orders.business if isinstance(order, b.Declare)}
    for company in view.world.exchange.chaired_by(view.seat):
        cheap = company.price < _UNDERPRICED * books.fair_price(view, company)
        if cheap and company.name not in declared:
            return f"Anyone can buy your shares in {company.name} cheaply. Raise its price."
    return ""


def alerts(view: CareerView) -> Iterator[Line]:
    for company in _courted(view):
        words = f"There is an offer for {company.name}, and you must vote now if you want it."
        yield Line(words, "shares", links=[telling.to_company(company)], stir=Stir.CHANCE)
