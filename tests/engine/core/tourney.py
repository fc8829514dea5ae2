"""The least ruleset that holds battles: of three seats, any challenges another to a battle."""

from msgspec.structs import replace

from battledeck.core.nesting import Battle, Guest, Host, Nested, T, Tagged
from battledeck.core.players import LEVELS, TEMPERAMENTS
from battledeck.core.ruleset import Outcome, Status, View
from battledeck.core.value import Value
from battledeck.files.games import begin
from battledeck.fleet.commands import Command
from tests.engine.fleet.builders import BEAM, FLEET, IMPULSE, WEST, battle, ship


class InFleet(Nested[T], frozen=True, tag="fleet"):
    pass


class Challenge(Tagged, frozen=True):
    rival: int


class Scored(Tagged, frozen=True):
    winner: int


class State(Value, frozen=True):
    winners: tuple[int, ...] = ()
    battle: Battle | None = None


class Challenger:
    def __init__(self, *_):
        pass

    def choose(self, view):
        return [Challenge((view.seat + 1) % 3)]


class Tourney(Host):
    """Seat 2 challenges first, and then seat 1."""

    name, command_type, temperaments = "tourney", InFleet[Command], TEMPERAMENTS

    def __init__(self):
        super().__init__([Guest(FLEET, InFleet)], dict.fromkeys(LEVELS, Challenger))

    def start(self, setup, seed):
        return State()

    def own_status(self, state):
        fought = len(state.winners)
        outcome = Outcome(state.winners[-1:], "It is over.") if fought == 2 else None
        to_act = () if outcome else (2 - fought,)
        return Status("Tourney", ("Ann", "Bo", "Cy"), fought + 1, to_act, outcome)

    def own_execute(self, record, seat, command):
        ships = ship(0, (2, 5), IMPULSE, BEAM), ship(1, (6, 5), IMPULSE, BEAM, facing=WEST, hull=3)
        setup = FLEET.setup_of(battle(*ships).state)
        record.emit(self.opening("fleet", setup, (seat, command.rival), 1))

    def settle(self, record, battle):
        record.emit(Scored(battle.seats[battle.state.inner.outcome.winners[0]]))

    def own_apply(self, state, event):
        return replace(state, winners=(*state.winners, event.winner))

    def own_view(self, state, seat, status):
        return View(self.name, seat, status)

    def own_reveal(self, state, event, seat):
        return event

    def own_describe(self, state, command):
        return "the challenge"

    def own_check(self, state, seat, command):
        pass

    def own_verify(self, state):
        pass

    def setup_of(self, state):
        return None


def tourney():
    return begin(Tourney(), None, seed=1)
