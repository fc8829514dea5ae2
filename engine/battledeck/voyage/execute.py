"""Carries out commands. When the last captain has committed, the turn runs."""

from battledeck.voyage import adventures, auctions, fleets, living, markets, travel, upkeep, yard
from battledeck.voyage import events as ev
from battledeck.voyage.clock import run_decks
from battledeck.voyage.commands import Command, Commit, Engage
from battledeck.voyage.gates import market as gate_market
from battledeck.voyage.gates import transit
from battledeck.voyage.invasions import raids
from battledeck.voyage.play import Toss, Turn, toss
from battledeck.voyage.state import Clash, waiting_for


def execute(record: Turn, seat: int, command: Command) -> None:
    if isinstance(command, Engage):
        record.emit(ev.Engaged(seat, command.way, command.kind))
    elif isinstance(command, Commit):
        record.emit(ev.Committed(seat, command))
        if not waiting_for(record.state):
            carry_out(record)
            raids.meet(record)
            settle_affairs(record)
    else:
        record.emit(ev.Ended(upkeep.verdict(record.state, seat), record.state.world.turn))


def carry_out(record: Turn, toss: Toss = toss) -> None:
    """All sealed orders. Dealing comes first, so that whoever sees a price can take it and go."""
    deal(record)
    fly(record, toss)


def deal(record: Turn) -> None:
    """Nothing here depends on a deck or an errand."""
    before = record.state
    orders = {seat: each for seat, each in enumerate(before.sealed) if each}
    renewed = [
        (seat, quote)
        for seat, each in orders.items()
        for quote in each.quotes or ()
        if quote not in before.world.captains[seat].quotes
    ]
    record.emit(ev.TurnBegan(before.world.turn))
    for seat, each in orders.items():
        fleets.follow(record, seat, each.follow)
        yard.scrap(record, seat, each)
    markets.trade(record, renewed)
    gate_market.trade(record)
    auctions.hold_auctions(record)
    living.do_business(record)


def fly(record: Turn, toss: Toss) -> None:
    orders = {seat: each for seat, each in enumerate(record.state.sealed) if each}
    for seat, each in orders.items():
        yard.buy(record, seat, each)
        if each.wormhole:
            travel.pass_through(record, seat)
        elif each.gate is not None:
            transit.pass_through(record, seat, each.gate)
    run_decks(record, {seat: each.deck for seat, each in orders.items()}, toss)
    for seat, each in orders.items():
        if each.fitted is not None:
            yard.refit(record, seat, each.fitted)
        yard.list_sale(record, seat, each)


def settle_affairs(record: Turn) -> None:
    """Until one needs a fight. With none left, the turn ends."""
    while not (world := record.state.world).fight:
        if not world.affairs:
            upkeep.end_turn(record)
            return
        if isinstance(affair := world.affairs[0], Clash):
            record.emit(ev.Challenged(affair))
        else:
            adventures.go_on(record)
