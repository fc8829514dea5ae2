"""The companies as a captain's orders would leave them, and their figures in words."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count, percent, series
from battledeck.voyage import business as b
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.forecast import Forecast, forecast
from battledeck.voyage.gates.market import TOLL
from battledeck.voyage.gates.records import DEAREST, GATE, PAR, Company, Mark
from battledeck.voyage.state import CareerView

Order = (
    b.Found
    | b.Subscribe
    | b.Redeem
    | b.Build
    | b.Declare
    | b.Bargain
    | b.TakeOver
    | b.Assent
    | b.Liquidate
)
RECENT = 20
"""The turns that earnings are averaged over."""
FORESIGHT = 30
"""The turns of earnings that a fair price adds to a share's worth."""


CHAIR = "Whoever holds the most shares as a turn ends. Only the chair can run the company."
BACKING = f"Each share is always backed by {PAR} of capital, or by a tenth of a gate."


class Figure(NamedTuple):
    name: str
    value: str
    help: str


def pending(orders: Commit) -> list[Order]:
    return [order for order in orders.business if isinstance(order, Order)]


def bound_up(orders: Commit, order: Order) -> list[Order]:
    """An order, with those that are withdrawn along with it."""
    own = [each for each in pending(orders) if each.company == order.company]
    if isinstance(order, b.Found):
        return own
    before = own[: own.index(order)][-1:]
    funded = isinstance(order, b.Build | b.TakeOver)
    return [order, *(each for each in before if funded and isinstance(each, b.Subscribe))]


def settled(view: CareerView, orders: Commit) -> Forecast:
    """Of just the dealing and the business, so that a change of deck needs no new one."""
    dealing = Commit(quotes=orders.quotes, bids=orders.bids, scrap=orders.scrap)
    return forecast(view, replace(dealing, business=orders.business))


def listed(view: CareerView, orders: Commit) -> list[Company]:
    """Each that some orders touch is as they would leave it, unless that is the end of it."""
    companies = {each.name: each for each in view.world.exchange.companies}
    if touched := {order.company for order in pending(orders)}:
        after = settled(view, orders).dealt.world.exchange.companies
        companies |= {each.name: each for each in after if each.name in touched}
    return [*companies.values()]


def history(view: CareerView, company: Company) -> list[Mark]:
    """Its chart, and then the company as it is now."""
    now = Mark(view.world.turn, company.worth, company.shares, company.price, company.takings)
    marks = view.world.exchange.charts.get(company.name, ())
    return [*(mark for mark in marks if mark.turn < now.turn), now]


def mark_words(mark: Mark) -> str:
    return (
        f"Worth {mark.value:,}: {count(mark.shares, 'share')} at {PAR}, and "
        f"{mark.value - PAR * mark.shares:,} of profit.\nDealing price {mark.price}. "
        f"Takings so far {mark.takings:,}."
    )


def holders(company: Company) -> list[tuple[int, int]]:
    """Seats and shares: the chair's, and then from the largest."""
    return sorted(company.holdings.items(), key=lambda held: (held[0] != company.chair, -held[1]))


def holding_words(company: Company, seat: int) -> str:
    shares = company.holdings.get(seat, 0)
    stake = company.worth * shares // company.shares
    return (
        f"{shares} of {count(company.shares, 'share')}, or {percent(shares / company.shares)}. "
        f"The score counts them as {stake:,} credits."
    )


def backing_words(company: Company) -> str:
    """The sum that always holds."""
    parts = [f"{count(len(company.gates), 'gate')} × {GATE:,}"] * bool(company.gates)
    parts += [f"{company.capital:,} capital"] * bool(company.capital)
    parts += [f"{company.tender.capital:,} on offer"] if company.tender else []
    return f"{count(company.shares, 'share')} × {PAR} = {' + '.join(parts)}"


def fair_price(view: CareerView, company: Company) -> int:
    earned = view.world.exchange.earnings(company, 2 * FORESIGHT, FORESIGHT)
    limit = view.setup.turn_limit
    turns = FORESIGHT if limit is None else min(FORESIGHT, limit - view.world.turn)
    return min(DEAREST, company.share_worth + round(turns * earned / company.shares))


def figures(view: CareerView, company: Company) -> list[Figure]:
    earned = view.world.exchange.earnings(company, RECENT)
    earning = (
        f"Its fares and tolls, on average over the last {RECENT} turns. That is "
        f"{earned / company.shares:.2f} for each share. It has taken {company.takings:,} in all."
    )
    worth = f"Each share's part of its gates, capital and profit. It is never under {PAR}."
    price = (
        "The chair must sell shares to any bid of this or more, and buy any offered at or under it."
    )
    dividend = "Paid on each share as every turn ends, as far as there is profit for it."
    return [
        Figure(
            "Earns a turn",
            f"{earned:.0f}" if earned >= 10 or not earned else f"{earned:.1f}",
            earning,
        ),
        Figure("Share worth", f"{company.share_worth:,}", worth),
        Figure("Dealing price", f"{company.price:,}", price),
        Figure("Dividend", f"{company.dividend:,}", dividend),
    ]


def offer_words(view: CareerView, company: Company) -> str:
    """Of the takeover that it is in, as things stand."""
    for suitor in view.world.exchange.companies:
        if (held := suitor.tender) and company.name in (suitor.name, held.quarry):
            each = PAR + held.premium
            return f"{suitor.name} offers {each} a share for {held.quarry}, whose holders vote now."
    return ""


def gate_words(view: CareerView, star: int) -> str:
    """What a star's gate leads to, and for how much."""
    exchange, fee = view.world.exchange, view.setup.laws.gates.fee
    owner = exchange.owner(star)
    assert owner is not None
    own = [star_name(view, gate) for gate in owner.gates if gate != star]
    others = len(exchange.gates) - len(owner.gates)
    fares = [f"{fee} credits to {series(own, 'or')}"] * bool(own)
    fares += [f"{2 * fee} credits to any gate of another company"] * bool(others)
    if not fares:
        return "It leads nowhere, until there is another."
    return f"It needs no card, and cannot miss. The fare is {', and '.join(fares)}."


def primer(view: CareerView) -> list[tuple[str, str, str]]:
    """Each step's icon, title and words."""
    fee = view.setup.laws.gates.fee
    return [
        ("shares", "Buy shares", f"Each costs {PAR}. The score counts them in full, like credits."),
        (
            "star-gate",
            "Build gates",
            f"Each takes {GATE:,} of capital, and leads to all the others. Earth and the trading "
            "posts have the most traffic.",
        ),
        (
            "coins",
            "Take the fares",
            f"Each passage pays {fee}, and each unit of ore in the gate market {TOLL}. The chair "
            "pays that out as dividends.",
        ),
        ("treasury", "Get it back", f"Liquidation turns each gate into {GATE:,} again."),
    ]


def foremost(view: CareerView, companies: Sequence[Company]) -> Company | None:
    """The one that most concerns a seat: for a vote, as its chair, as a holder, or by its worth."""

    def concern(company: Company) -> tuple[int, ...]:
        held = company.holdings.get(view.seat, 0)
        courted = bool(held and view.world.exchange.suitor(company.name))
        return courted, company.chair == view.seat, held, company.worth

    return max(companies, key=concern, default=None)
