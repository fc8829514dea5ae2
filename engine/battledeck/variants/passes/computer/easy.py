"""A beginner: any approach will do, it fires a little at a time, and it aims at anything."""

from battledeck.core.dice import Dice
from battledeck.fleet.ship import Ship
from battledeck.variants.passes.commands import Attack, Orders
from battledeck.variants.passes.computer.prospects import approaches
from battledeck.variants.passes.habits import Habit, launches
from battledeck.variants.passes.state import PassView, facing


def plan(view: PassView, ship: Ship, seed: int, _temperament: str) -> Orders:
    (bout, craft, enemy), dice = facing(view, ship), Dice(seed, "easy", view.round, ship.id)
    if not bout.run:
        return dice.choice(list(approaches(craft, enemy)))
    habit = Habit(dice.choice((0.3, 0.6)), dice.below(2))
    return Attack(ship.id, launches(craft, bout.run, habit), (dice.choice(enemy.working),))
