"""A sound player: it expects the enemy to fire all that it can, and picks a habit to meet that."""

from battledeck.core.dice import Dice
from battledeck.fleet.ship import Ship
from battledeck.variants.passes.commands import Approach, Attack, Orders
from battledeck.variants.passes.computer.prospects import (
    approaches,
    meeting,
    question,
    relish,
    seated,
    trial,
    worth,
)
from battledeck.variants.passes.editing import with_first_target
from battledeck.variants.passes.folds import ready
from battledeck.variants.passes.habits import Habit, attack
from battledeck.variants.passes.state import Craft, PassView, Run

HABITS = (Habit(), Habit(0.85), Habit(0.7), Habit(0.5), Habit(wait=1))
_TRIED = 3
_WHIM = 0.06
"""Plans that are as close as this in worth are left to chance, so that it cannot be read."""


def plan(view: PassView, ship: Ship, seed: int, temperament: str) -> Orders:
    craft, enemy, run, dice, last = question(view, ship, seed, "normal")
    if run:
        return _attack(craft, enemy, run, dice, last=last)
    return best_approach(craft, enemy, dice, temperament, last=last)


def _attack(craft: Craft, enemy: Craft, run: Run, dice: Dice, *, last: bool) -> Attack:
    theirs = attack(enemy, craft, run, Habit())

    def score(ours: Attack) -> float:
        flight = trial(craft, enemy, run, ours, theirs)
        return worth(flight, craft.ship.seat, last=last) + _WHIM * dice.fraction()

    # It does not think of everything, so twin ships do not always fight to a draw.
    habits = dice.shuffled(HABITS)[:_TRIED]
    plans = [attack(craft, enemy, run, habit) for habit in habits]
    plans += [with_first_target(each, dice.choice(enemy.working)) for each in plans]
    return max(dict.fromkeys(plans), key=score)


def best_approach(
    craft: Craft, enemy: Craft, dice: Dice | None = None, temperament: str = "", *, last: bool
) -> Approach:
    """With no dice, it has no whims."""
    seat = craft.ship.seat

    def score(wish: Approach) -> float:
        met = meeting(craft, enemy, wish, Approach(enemy.ship.id, wish.course))
        crafts = ready(seated(craft, enemy), met)
        ours, theirs = crafts[seat], crafts[1 - seat]
        plans = attack(ours, theirs, met.run, Habit()), attack(theirs, ours, met.run, Habit())
        flight = trial(ours, theirs, met.run, *plans)
        whim = _WHIM * dice.fraction() if dice else 0
        return worth(flight, seat, last=last) + relish(craft, met, temperament) + whim

    return max(approaches(craft, enemy), key=score)
