"""A turn's business with the companies, and the reasons for it."""

from battledeck.core.words import count
from battledeck.voyage import business as b
from battledeck.voyage.computer.finance import chairing, investing
from battledeck.voyage.computer.finance.sites import building, own_company
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.gates.companies import floating
from battledeck.voyage.gates.names import fresh_name
from battledeck.voyage.gates.records import GATE, PAR


def business(outlook: Outlook) -> list[b.Business]:
    view, orders, others = outlook.view, list[b.Business](), []
    if own_company(outlook) is None and building(outlook):
        orders += floating(fresh_name(view, view.seat))
    for company in view.world.exchange.companies:
        if assent := investing.vote(outlook, company):
            orders += assent
        elif company.chair == view.seat:
            orders += [*chairing.terms(outlook, company), *chairing.strategy(outlook, company)]
        else:
            orders += investing.sale(outlook, company)
            others.append(company)
    spent = any(isinstance(order, b.Found | b.Subscribe | b.Bargain) for order in orders)
    return orders if spent else orders + investing.purchase(outlook, others)


def reason(outlook: Outlook, order: b.Business) -> str:
    match order:
        case b.Build():
            star = outlook.sky.star(outlook.captain.star).name
            return f"build a gate at {star}, where ships call, for {GATE:,} of a company's capital"
        case b.Redeem(name, shares):
            return f"take back {PAR * shares} of idle capital from {name}"
        case b.Declare(name, dividend, price):
            return f"set a dividend of {dividend} and a fair dealing price of {price} for {name}"
        case b.Bargain(name, "buy", shares, price):
            return f"buy {count(shares, 'share')} in {name}, which are cheap at {price}"
        case b.Bargain(name, "sell", shares):
            return f"sell {count(shares, 'share')} in {name}, while the price is good"
        case b.TakeOver(_, quarry, premium):
            return f"offer {PAR + premium} a share for {quarry}, to have its gates"
        case b.Assent(name):
            return f"vote for the offer for {name}, which is a fair one"
        case b.Liquidate(name):
            return f"liquidate {name} and pay out its shares, since it earns next to nothing"
    return ""
