"""One turn of one bout, played out on the real clock."""

from collections.abc import Iterable
from math import inf

from msgspec.structs import replace

from battledeck.core.ruleset import Record
from battledeck.core.stopping import checkpoint
from battledeck.duel.events import Event, Exchanged
from battledeck.duel.rules import RULES
from battledeck.duel.state import Duel, DuelView
from battledeck.fleet.clock import load_decks, run_clock
from battledeck.fleet.commands import Order
from battledeck.fleet.events import Boarded
from battledeck.fleet.secrets import imagine
from battledeck.fleet.ship import Program

Trial = Record[Duel, Event]
OURS, THEIRS = 0, 1
"""The ships' ids in a duel that has been cut down to one bout."""


def imagined(view: DuelView, seed: int) -> Duel:
    """A duel in which no ship plays a card unless it is given one."""
    duel = imagine(view, seed)
    return replace(duel, ships=tuple(replace(ship, program=Program()) for ship in duel.ships))


def play_out(duel: Duel, orders: Iterable[Order]) -> Trial:
    """Up to upkeep."""
    checkpoint()
    record = Record(duel, RULES.apply)
    load_decks(record, orders)
    run_clock(record, inf, RULES)
    return record


def strikes_first(trial: Trial, id: int) -> bool:
    """Whether a ship attacked on an earlier tick than any other."""
    blows = [event for event in trial.events if isinstance(event, Exchanged | Boarded)]
    return {blow.ship for blow in blows if blow.tick == blows[0].tick} == {id}
