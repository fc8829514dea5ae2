"""Carries out commands. When the last seat has committed, the round runs."""

from math import inf

from battledeck.core.ruleset import Record
from battledeck.fleet import events as ev
from battledeck.fleet.check import well_formed
from battledeck.fleet.clock import load_decks, run_clock
from battledeck.fleet.commands import Command, Commit, Deploy
from battledeck.fleet.contest import AnyContest, Contest, Terms, mustering, waiting_for
from battledeck.fleet.muster import assemble
from battledeck.fleet.play import AnyRecord, Rules
from battledeck.fleet.specials import deal
from battledeck.fleet.upkeep import upkeep


def start(rules: Rules, setup: Terms, seed: int) -> AnyContest:
    seats = len(setup.sides)
    ships, picks = ((), ((),) * seats) if setup.muster else (setup.ships, ())
    sealed = tuple(() if seat in setup.scripted else None for seat in range(seats))
    record: Record[AnyContest, object] = Record(
        Contest(setup, seed, ships, rules.arena, sealed, picks), rules.apply
    )
    # A puzzle is the same every time, so its officers draw nothing.
    if not (mustering(record.state) or setup.scripted):
        rules.open(record)
        deal(record)
    return record.state


def execute(rules: Rules, record: AnyRecord, seat: int, command: Command) -> None:
    command = well_formed(command)
    if isinstance(command, Deploy):
        record.emit(ev.Picked(seat, command.picks))
        if not waiting_for(record.state):
            record.emit(ev.Deployed(assemble(record.state.setup, record.state.picks)))
            rules.open(record)
            deal(record)
        return
    record.emit(
        ev.Committed(seat, command.orders) if isinstance(command, Commit) else ev.Conceded(seat)
    )
    if outcome := rules.outcome(record.state):
        record.emit(ev.BattleEnded(outcome))
    elif not waiting_for(record.state):
        _run_round(rules, record)


def _run_round(rules: Rules, record: AnyRecord) -> None:
    contest = record.state
    length = rules.length(contest.setup)
    record.emit(ev.RoundBegan(contest.round))
    load_decks(record, [order for orders in contest.sealed for order in orders or ()])
    last = run_clock(record, length, rules)
    if outcome := rules.outcome(record.state) or rules.close(record):
        record.emit(ev.BattleEnded(outcome))
        return
    end = last if length == inf else int(length)
    for ship in record.state.ships:
        if ship.alive:
            record.emit(upkeep(ship, contest.setup.tuning, end))
    record.emit(ev.RoundEnded(end))
    deal(record)
