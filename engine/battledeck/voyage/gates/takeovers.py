"""Takeovers. The money is held for a turn, and then the companies merge wholly or not at all."""

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.voyage.business import Assent, TakeOver
from battledeck.voyage.events import Thwarted
from battledeck.voyage.gates.companies import chaired, named, payout, unencumbered
from battledeck.voyage.gates.events import Answered, Tendered
from battledeck.voyage.gates.records import PAR, Company, Tender
from battledeck.voyage.play import Turn, given


def tender(record: Turn, seat: int, order: TakeOver) -> None:
    career = record.state
    company = unencumbered(career, chaired(career, seat, order.company))
    if (quarry := unencumbered(career, named(career, order.quarry))) is company:
        raise Futile("a company cannot take itself over")
    capital, profit = PAR * quarry.shares, order.premium * quarry.shares
    if company.capital < capital:
        raise Futile(f"it takes {capital} of capital, and there is {company.capital}")
    if company.profit < profit:
        raise Futile(f"the premium takes {profit} of profit, and there is {company.profit}")
    held = Tender(quarry.name, order.premium, capital, profit)
    left = {"capital": company.capital - capital, "profit": company.profit - profit}
    record.emit(Tendered(company=replace(company, tender=held, **left)))


def _merged(company: Company, quarry: Company) -> Company:
    return replace(
        company,
        tender=None,
        capital=company.capital + quarry.capital,
        profit=company.profit + quarry.profit,
        gates=company.gates + quarry.gates,
        takings=company.takings + quarry.takings,
    )


def answer(record: Turn) -> None:
    """As the next turn begins. It takes more than half of the shares; silence is against."""
    exchange, votes = record.state.world.exchange, given(record.state, Assent)
    for seat, order in votes:
        quarry = exchange.company(order.company)
        if not (quarry and exchange.suitor(quarry.name) and seat in quarry.holdings):
            record.emit(Thwarted(seat, order, "there is no offer for any shares of yours"))
    for company in exchange.companies:
        if (held := company.tender) is None:
            continue
        quarry = named(record.state, held.quarry)
        seats = {seat for seat, order in votes if order.company == quarry.name}
        ayes = sum(shares for seat, shares in quarry.holdings.items() if seat in seats)
        if merged := 2 * ayes > quarry.shares:
            after, payments = _merged(company, quarry), payout(quarry, PAR + held.premium)
        else:
            back = {
                "capital": company.capital + held.capital,
                "profit": company.profit + held.profit,
            }
            after, payments = replace(company, tender=None, **back), {}
        record.emit(Answered(quarry, ayes, merged, company=after, payments=payments))
