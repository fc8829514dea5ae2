"""Carries out commands. When the last seat has committed, the round runs."""

from battledeck.fleet.apply import BattleRecord
from battledeck.fleet.check import well_formed
from battledeck.fleet.clock import load_decks, run_clock
from battledeck.fleet.commands import Command, Commit
from battledeck.fleet.events import BattleEnded, Committed, Conceded, RoundBegan, RoundEnded
from battledeck.fleet.state import status
from battledeck.fleet.upkeep import upkeep
from battledeck.fleet.victory import by_destruction, on_points


def execute(record: BattleRecord, seat: int, command: Command) -> None:
    command = well_formed(command)
    if isinstance(command, Commit):
        record.emit(Committed(seat, command.orders))
    else:
        record.emit(Conceded(seat))
    if outcome := by_destruction(record.state):
        record.emit(BattleEnded(outcome))
    elif not status(record.state).to_act:
        _run_round(record)


def _run_round(record: BattleRecord) -> None:
    battle = record.state
    ticks = battle.setup.tuning.round_ticks
    record.emit(RoundBegan(battle.round))
    load_decks(record, [order for orders in battle.sealed for order in orders or ()])
    run_clock(record, ticks)

    outcome = by_destruction(record.state)
    if outcome is None and battle.round >= battle.setup.round_limit:
        outcome = on_points(record.state)
    if outcome:
        record.emit(BattleEnded(outcome))
        return
    for ship in record.state.ships:
        if ship.alive:
            record.emit(upkeep(ship, battle.setup.tuning))
    record.emit(RoundEnded(ticks))
