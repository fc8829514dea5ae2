"""What would come of a ship's orders, against a guess at its enemy's. It reads only the view."""

from typing import NamedTuple

from battledeck.core.memory import remembered
from battledeck.fleet.ship import Ship
from battledeck.variants.events import Settled
from battledeck.variants.passes.commands import COURSES, Approach, Attack, Orders
from battledeck.variants.passes.computer import normal
from battledeck.variants.passes.computer.prospects import meeting, seated, trial, worth
from battledeck.variants.passes.events import Approached, Shift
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
    """After an approach, it takes the ship to fire with care, and its enemy at will."""
    settled: Settled | None


def standing(view: PassView, ship: Ship) -> Orders:
    """What a ship does if it is given no orders."""
    return Attack(ship.id) if facing(view, ship)[0].run else Approach(ship.id)


@remembered(lambda view, ship: (id(view), ship), 4)
def _likeliest(view: PassView, ship: int) -> Approach:
    _, craft, enemy = facing(view, view.ships[ship])
    return normal.best_approach(craft, enemy, last=last_pass(view.round))


def forecast(view: PassView, orders: Orders, guess: int = 0) -> Forecast:
    ship, last = view.ships[orders.ship], last_pass(view.round)
    bout, craft, enemy = facing(view, ship)
    if isinstance(orders, Attack):
        theirs = attack(enemy, craft, bout.run, _HABITS[guess])
        flight = trial(craft, enemy, bout.run, orders, theirs)
        return Forecast(bout.run, (), flight, verdict(flight.crafts, last=last))
    wish = Approach(enemy.ship.id, COURSES[guess - 1]) if guess else _likeliest(view, enemy.ship.id)
    met = meeting(craft, enemy, orders, wish)
    flight = _well_flown(view, ship.id, met)
    return Forecast(met.run, met.shifts, flight, verdict(flight.crafts, last=last))


@remembered(lambda view, ship, met: (id(view), ship, met.run), 32)
def _well_flown(view: PassView, ship: int, met: Approached) -> Flight:
    """By the best of a few habits, against an enemy that fires all that it can."""
    seat, last = view.ships[ship].seat, last_pass(view.round)
    crafts = ready(seated(*facing(view, view.ships[ship])[1:]), met)
    craft, enemy = crafts[seat], crafts[1 - seat]
    theirs = attack(enemy, craft, met.run, Habit())
    plans = dict.fromkeys(attack(craft, enemy, met.run, habit) for habit in normal.HABITS)
    flights = (trial(craft, enemy, met.run, plan, theirs) for plan in plans)
    return max(flights, key=lambda flight: worth(flight, seat, last=last))
