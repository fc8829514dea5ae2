"""A beginner: any approach will do, it fires a little at a time, and it aims at anything."""

from battledeck.fleet.ship import Ship
from battledeck.variants.passes.commands import Attack, Orders
from battledeck.variants.passes.computer.prospects import approaches, question
from battledeck.variants.passes.habits import Habit, launches
from battledeck.variants.passes.state import PassView


def plan(view: PassView, ship: Ship, seed: int, _temperament: str) -> Orders:
    craft, enemy, run, dice, _ = question(view, ship, seed, "easy")
    if not run:
        return dice.choice(list(approaches(craft, enemy)))
    habit = Habit(dice.choice((0.3, 0.6)), dice.below(2))
    return Attack(ship.id, launches(craft, run, habit), (dice.choice(enemy.working),))
