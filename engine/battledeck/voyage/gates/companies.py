"""Founding a company, what its chair may do, and its part of the end of a turn."""

from collections.abc import Mapping

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.core.words import series
from battledeck.voyage import business as b
from battledeck.voyage.gates import events as ev
from battledeck.voyage.gates.records import DEAREST, GATE, PAR, Company
from battledeck.voyage.play import Turn
from battledeck.voyage.state import Scene


def named(scene: Scene, name: str) -> Company:
    if (company := scene.world.exchange.company(name)) is None:
        raise Futile(f"there is no company called {name}")
    return company


def chaired(scene: Scene, seat: int, name: str) -> Company:
    if (company := named(scene, name)).chair != seat:
        raise Futile(f"only the chair of {name} can do that")
    return company


def unencumbered(scene: Scene, company: Company) -> Company:
    """While an offer is being voted on, neither company's shares may change in number."""
    if company.tender or scene.world.exchange.suitor(company.name):
        raise Futile(f"{company.name} is in the middle of a takeover")
    return company


def holdings_after(company: Company, trades: Mapping[int, int]) -> dict[int, int]:
    seats = sorted({*company.holdings, *trades})
    totals = {seat: company.holdings.get(seat, 0) + trades.get(seat, 0) for seat in seats}
    return {seat: shares for seat, shares in totals.items() if shares}


def _afford(scene: Scene, seat: int, cost: int) -> None:
    if (credits := scene.world.captains[seat].credits) < cost:
        raise Futile(f"it costs {cost} credits, and there are only {credits}")


def charter(scene: Scene, seat: int) -> None:
    """Raises `Futile` unless Earth would let a captain found a company."""
    exchange, laws = scene.world.exchange, scene.setup.laws.gates
    if len(exchange.companies) >= laws.companies:
        raise Futile(f"Earth charters no more than {laws.companies} companies")
    if len(chairs := exchange.chaired_by(seat)) >= laws.chairs:
        raise Futile(f"you chair {series(each.name for each in chairs)} already")


def found(record: Turn, seat: int, order: b.Found) -> None:
    companies, name = record.state.world.exchange.companies, order.company
    if any(each.name.casefold().split() == name.casefold().split() for each in companies):
        raise Futile(f"there is a company called {name} already")
    charter(record.state, seat)
    _afford(record.state, seat, PAR)
    livery = min({*range(len(companies) + 1)} - {each.livery for each in companies})
    company = Company(name, seat, {seat: 1}, PAR, livery=livery)
    record.emit(ev.Founded(company=company, payments={seat: -PAR}))


def _issue(record: Turn, company: Company, shares: int) -> None:
    holdings, cost = holdings_after(company, {company.chair: shares}), PAR * shares
    after = replace(company, holdings=holdings, capital=company.capital + cost)
    record.emit(ev.Issued(shares, company=after, payments={company.chair: -cost}))


def subscribe(record: Turn, seat: int, order: b.Subscribe) -> None:
    company = unencumbered(record.state, chaired(record.state, seat, order.company))
    _afford(record.state, seat, PAR * order.shares)
    _issue(record, company, order.shares)


def redeem(record: Turn, seat: int, order: b.Redeem) -> None:
    company = unencumbered(record.state, chaired(record.state, seat, order.company))
    if not company.gates:
        raise Futile("shares can be sold back only once there is a gate")
    if (held := company.holdings.get(seat, 0)) < order.shares:
        raise Futile(f"you hold only {held}")
    if company.capital < PAR * order.shares:
        raise Futile(f"it takes {PAR * order.shares} of capital, and there is {company.capital}")
    _issue(record, company, -order.shares)


def build(record: Turn, seat: int, order: b.Build) -> None:
    company, world = chaired(record.state, seat, order.company), record.state.world
    if owner := world.exchange.owner(star := world.captains[seat].star):
        raise Futile(f"{owner.name} has a gate here already")
    if company.capital < GATE:
        raise Futile(f"a gate takes {GATE} of capital, and there is {company.capital}")
    after = replace(company, capital=company.capital - GATE, gates=(*company.gates, star))
    record.emit(ev.Built(star, company=after))


def raising(company: Company, capital: int) -> list[b.Business]:
    """The chair's order for the new shares that bring its capital up to so much, if any."""
    shares = (capital - company.capital) // PAR
    return [b.Subscribe(company.name, min(shares, DEAREST))] if shares > 0 else []


def floating(name: str) -> list[b.Business]:
    """The orders that found a company and build its first gate, all in one turn."""
    return [b.Found(name), b.Subscribe(name, GATE // PAR - 1), b.Build(name)]


def declare(record: Turn, seat: int, order: b.Declare) -> None:
    company = chaired(record.state, seat, order.company)
    record.emit(ev.Declared(company=replace(company, dividend=order.dividend, price=order.price)))


def payout(company: Company, each: int) -> dict[int, int]:
    return {seat: each * shares for seat, shares in company.holdings.items()}


def liquidate(record: Turn, seat: int, order: b.Liquidate) -> None:
    """What the rounding leaves over is lost."""
    company = unencumbered(record.state, chaired(record.state, seat, order.company))
    each = company.share_worth
    record.emit(ev.Liquidated(each, company=company, payments=payout(company, each)))


def close_books(record: Turn) -> None:
    """Each pays as much of its dividend as its profit allows. A chair who is equalled stays."""
    career = record.state
    for company in career.world.exchange.companies:
        if each := min(company.dividend, company.profit // company.shares):
            company = replace(company, profit=company.profit - each * company.shares)
            record.emit(ev.Paid(each, company=company, payments=payout(company, each)))
        largest = max(company.holdings, key=company.holdings.__getitem__)
        if company.holdings[largest] > company.holdings.get(company.chair, 0):
            # Or the old chair could leave a price that ruins the new one, who must deal at it.
            after = replace(company, chair=largest, price=min(company.share_worth, DEAREST))
            record.emit(ev.Chaired(company.chair, company=after))
    if career.world.exchange.companies:
        record.emit(ev.Marked(career.world.turn + 1 - career.setup.laws.gates.history))
