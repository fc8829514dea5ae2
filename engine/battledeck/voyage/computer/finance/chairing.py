"""What a captain does with a company that it chairs."""

from math import ceil

from battledeck.voyage import business as b
from battledeck.voyage.computer.finance import values
from battledeck.voyage.computer.finance.sites import building, own_company
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.gates.companies import raising
from battledeck.voyage.gates.records import DEAREST, GATE, PAR, Company

_DRIFT = 4
"""Credits that a dealing price may be out by, before it is worth setting again."""
_THRIFT, _THRIFT_LASTS = 0.5, 60
"""The share of chairs who save for a takeover, and the turns until they think again."""
_CHEST = 80
"""The profit for each share, at which a saver begins to pay. It stops again at half of that."""
_COURTING = 20
"""It looks for a company to take over once in so many turns, so that it does not pester."""
_SUITORS = 42
"""The turns of a quarry's earnings that it offers. Some chairs want more."""
_LEAST_PREMIUM = 12
_LARGEST = 6
"""The most gates that it would have by a merger, since a passage between its own pays one fee."""
_FAILURE = 0.1
"""In fees a turn for each gate, over all the turns that it is judged on."""


def _failing(outlook: Outlook, company: Company) -> bool:
    exchange, fee = outlook.view.world.exchange, outlook.setup.laws.gates.fee
    if len(exchange.charts.get(company.name, ())) <= values.MEMORY:
        return False
    return values.earnings(outlook, company) <= _FAILURE * fee * len(company.gates)


def _dividend(outlook: Outlook, company: Company) -> int:
    rivals = len(outlook.view.world.exchange.companies) > 1
    saving = rivals and outlook.mood("thrift", lasts=_THRIFT_LASTS) < _THRIFT
    chest = _CHEST * company.shares // (2 if company.dividend else 1)
    if saving and company.profit < chest:
        return 0
    return min(DEAREST, ceil(values.earnings(outlook, company) / company.shares))


def terms(outlook: Outlook, company: Company) -> list[b.Business]:
    """It must deal with all comers at its price, so that is never under a share's worth."""
    dividend, price = _dividend(outlook, company), values.asking(outlook, company)
    near = company.share_worth <= company.price and abs(price - company.price) < _DRIFT
    if dividend == company.dividend and (near or price == company.price):
        return []
    return [b.Declare(company.name, dividend, price)]


def _takeover(outlook: Outlook, company: Company) -> list[b.Business]:
    """Of the smallest company with gates that it can pay for."""
    exchange = outlook.view.world.exchange
    if outlook.turns_left < _SUITORS or (outlook.turn + outlook.seed) % _COURTING:
        return []
    for quarry in sorted(exchange.companies, key=lambda each: each.shares):
        fits = 0 < len(quarry.gates) <= _LARGEST - len(company.gates)
        if quarry is company or not fits or quarry.tender or exchange.suitor(quarry.name):
            continue
        hope = max(_LEAST_PREMIUM, values.prospects(outlook, quarry, _SUITORS))
        premium, capital = quarry.share_worth - PAR + hope, PAR * quarry.shares
        paid = capital - company.capital <= values.purse(outlook)
        if paid and premium * quarry.shares <= company.profit and premium <= DEAREST:
            return [*raising(company, capital), b.TakeOver(company.name, quarry.name, premium)]
    return []


def strategy(outlook: Outlook, company: Company) -> list[b.Business]:
    """Capital that is doing nothing waters the earnings down, so it takes that back."""
    exchange, name = outlook.view.world.exchange, company.name
    if company.tender or exchange.suitor(name):
        return []
    if company is own_company(outlook):
        if building(outlook):
            return [*raising(company, GATE), b.Build(name)]
        if offer := _takeover(outlook, company):
            return offer
    if _failing(outlook, company) or (not company.gates and values.purse(outlook) < 0):
        return [b.Liquidate(name)]
    held = company.holdings[company.chair]
    rival = max((n for seat, n in company.holdings.items() if seat != company.chair), default=0)
    idle = min(company.capital // PAR, held - rival - 1, DEAREST) if company.gates else 0
    return [b.Redeem(name, idle)] if idle > 0 else []
