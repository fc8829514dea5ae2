"""Dealing in shares. The chair must meet every order at the dealing price, all at once."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.mechanics.market import clear_market, filled
from battledeck.voyage.business import Bargain
from battledeck.voyage.events import Thwarted
from battledeck.voyage.gates.companies import holdings_after, named
from battledeck.voyage.gates.events import Dealt
from battledeck.voyage.gates.records import Company
from battledeck.voyage.markets import Entry, orders_of
from battledeck.voyage.play import Turn, given
from battledeck.voyage.state import Scene


class Clearing(NamedTuple):
    price: int
    trades: dict[int, int]
    """Shares bought, by seat, or sold if less than none."""


def clearing(
    company: Company, cash: int, bids: Sequence[Entry], offers: Sequence[Entry]
) -> Clearing:
    """The chair has so much `cash`. Of equal prices the earlier fills first, and the chair last."""
    chair, price = company.chair, company.price
    wanted = sum(each.units for each in bids if each.price >= price)
    offered = sum(each.units for each in offers if each.price <= price)
    held, volume = company.holdings.get(chair, 0), max(wanted, offered)
    if wanted > offered:
        offers = [*offers, Entry(chair, min(held, wanted - offered), price)]
    else:  # At a lower price, the chair's cash buys more.
        most = (min(price, cash // count) for count in range(1, offered - wanted + 1))
        bids = [*bids, *(Entry(chair, 1, each) for each in most if each)]
    if wanted - offered > held or (offered - wanted) * price > cash:
        moved, volume = clear_market(orders_of(bids), orders_of(offers))
        price = moved or price
    trades: dict[int, int] = {}
    for entries, sign in ((bids, 1), (offers, -1)):
        fills = filled(orders_of(entries), volume, buying=sign > 0)
        for entry, shares in zip(entries, fills, strict=True):
            assert entry.seat is not None
            trades[entry.seat] = trades.get(entry.seat, 0) + sign * shares
    return Clearing(price, {seat: shares for seat, shares in sorted(trades.items()) if shares})


def backed(scene: Scene, seat: int, order: Bargain) -> int:
    """The shares that an order is good for. Raises `Futile` if that is none."""
    company, credits = named(scene, order.company), scene.world.captains[seat].credits
    if seat == company.chair:
        raise Futile("the chair deals only by setting the price")
    buying = order.side == "buy"
    if not (most := credits // order.price if buying else company.holdings.get(seat, 0)):
        raise Futile(f"there were only {credits} credits" if buying else "you hold none")
    return min(order.shares, most)


def deal(record: Turn) -> None:
    """A captain's last order for a company's shares is the one that counts."""
    career = record.state
    orders = {(order.company, seat): order for seat, order in given(career, Bargain)}
    for name in sorted({name for name, _ in orders}):
        seats = Dice(career.seed, "shares", career.world.turn).shuffled(
            s for n, s in orders if n == name
        )
        _deal_in(record, name, {seat: orders[name, seat] for seat in seats})


def _deal_in(record: Turn, name: str, orders: dict[int, Bargain]) -> None:
    books: dict[str, list[Entry]] = {"buy": [], "sell": []}
    for seat, order in orders.items():
        try:
            books[order.side].append(Entry(seat, backed(record.state, seat, order), order.price))
        except Futile as futile:
            record.emit(Thwarted(seat, order, str(futile)))
    if (company := record.state.world.exchange.company(name)) is None:
        return
    cash = record.state.world.captains[company.chair].credits
    price, trades = clearing(company, cash, books["buy"], books["sell"])
    if trades:
        after = replace(company, holdings=holdings_after(company, trades), price=price)
        payments = {seat: -shares * price for seat, shares in trades.items()}
        record.emit(Dealt(trades, company.price, company=after, payments=payments))
    for entry in (*books["buy"], *books["sell"]):
        if entry.seat is not None and entry.seat not in trades:
            reason = f"nobody was left to deal with at the price of {price}"
            record.emit(Thwarted(entry.seat, orders[entry.seat], reason))
