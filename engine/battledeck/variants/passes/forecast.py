"""What would come of a ship's orders, against a guess at its enemy's. It reads only the view."""

from typing import NamedTuple

from battledeck.core.memory import remembered
from battledeck.fleet.ship import Ship
from battledeck.variants.events import Settled
from battledeck.variants.passes.commands import COURSES, Approach, Attack, Orders
from battledeck.variants.passes.computer import normal
from battledeck.variants.passes.computer.prospects import meeting, seated, trial
from battledeck.variants.passes.events import Shift
from battledeck.variants.passes.flight import Flight, verdict
from battledeck.variants.passes.folds import ready
from battledeck.variants.passes.habits import Habit, attack
from battledeck.variants.passes.state import PassView, Run, facing, last_pass

APPROACH_GUESSES = ("does what suits it", "asks for a fly-by", "asks for an intercept")
RUN_GUESSES = ("fires all that it can", "keeps half for defence", "only defends")
_HABITS = (Habit(), Habit(0.5), Habit(wait=99))


class Forecast(NamedTuple):
    run: Run
    shifts: tuple[Shift, ...]
    """Those that an approach would make."""
    flight: Flight
    """After an approach, it takes both ships to fire all that they can."""
    settled: Settled | None


def standing(view: PassView, ship: Ship) -> Orders:
    """What a ship does if it is given no orders."""
    return Attack(ship.id) if facing(view, ship)[0].run else Approach(ship.id)


@remembered(lambda view, ship: (id(view), ship), 4)
def _likeliest(view: PassView, ship: int) -> Approach:
    _, craft, enemy = facing(view, view.ships[ship])
    return normal.best_approach(craft, enemy, last=last_pass(view.round))


def forecast(view: PassView, orders: Orders, guess: int = 0) -> Forecast:
    ship = view.ships[orders.ship]
    bout, craft, enemy = facing(view, ship)
    if isinstance(orders, Attack):
        run, shifts = bout.run, tuple[Shift, ...]()
        theirs = attack(enemy, craft, run, _HABITS[guess])
    else:
        wish = Approach(enemy.ship.id, COURSES[guess - 1])
        if not guess:
            wish = _likeliest(view, enemy.ship.id)
        met = meeting(craft, enemy, orders, wish)
        crafts, run, shifts = ready(seated(craft, enemy), met), met.run, met.shifts
        craft, enemy = crafts[ship.seat], crafts[1 - ship.seat]
        orders, theirs = attack(craft, enemy, run, Habit()), attack(enemy, craft, run, Habit())
    flight = trial(craft, enemy, run, orders, theirs)
    return Forecast(run, shifts, flight, verdict(flight.crafts, last=last_pass(view.round)))
