"""A strong player: it tries many plans against many of the enemy's, and then refines the best."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.core.stopping import checkpoint
from battledeck.fleet.ship import Ship
from battledeck.variants.passes.check import check_launches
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
from battledeck.variants.passes.editing import with_cards, with_first_target
from battledeck.variants.passes.folds import ready
from battledeck.variants.passes.habits import Habit, attack
from battledeck.variants.passes.state import Craft, PassView, Run
from battledeck.variants.passes.systems import weapons

_HABITS = (Habit(), Habit(0.7), Habit(0.4), Habit(wait=1), Habit(wait=2), Habit(0.6, 2))
_FEW = 4
"""So many habits are enough to judge a run by."""
_TWEAKS = 70
_LIKELIEST = 5
_CAUTION = 0.3
"""The weight of the worst case, beside the mean."""


def plan(view: PassView, ship: Ship, seed: int, temperament: str) -> Orders:
    craft, enemy, run, dice, last = question(view, ship, seed, "hard")
    if run:
        return _Search(craft, enemy, run, last=last).refined(dice)
    return _approach(craft, enemy, dice, temperament, last=last)


def _judged(worths: Sequence[float]) -> float:
    return _CAUTION * min(worths) + (1 - _CAUTION) * sum(worths) / len(worths)


def _ideas(craft: Craft, enemy: Craft, run: Run, habits: int) -> list[Attack]:
    """So many habits, or else all, and full fire on each of the enemy's modules."""
    plans = [attack(craft, enemy, run, habit) for habit in _HABITS[: habits or None]]
    aimed = [] if habits else [with_first_target(plans[0], index) for index in enemy.working]
    return list(dict.fromkeys(plans + aimed))


class _Search:
    def __init__(
        self, craft: Craft, enemy: Craft, run: Run, *, last: bool, habits: int = 0
    ) -> None:
        self._craft, self._enemy, self._run, self._last = craft, enemy, run, last
        ours, theirs = _ideas(craft, enemy, run, habits), _ideas(enemy, craft, run, habits)
        table = {reply: [self._worth(plan, reply) for plan in ours] for reply in theirs}
        self._replies = sorted(theirs, key=lambda reply: sum(table[reply]))[:_LIKELIEST]
        scores = [_judged([table[reply][n] for reply in self._replies]) for n in range(len(ours))]
        self.score = max(scores)
        self._best = ours[scores.index(self.score)]

    def _worth(self, ours: Attack, theirs: Attack) -> float:
        checkpoint()
        flight = trial(self._craft, self._enemy, self._run, ours, theirs)
        return worth(flight, self._craft.ship.seat, last=self._last)

    def refined(self, dice: Dice) -> Attack:
        """Small changes are tried in a random order, and each that helps is kept."""
        seen, waiting = {self._best}, dice.shuffled(self._neighbours())
        while waiting and len(seen) < _TWEAKS:
            if (tweak := waiting.pop()) in seen:
                continue
            seen.add(tweak)
            score = _judged([self._worth(tweak, reply) for reply in self._replies])
            if score > self.score:
                self.score, self._best = score, tweak
                waiting = dice.shuffled(self._neighbours())
        return self._best

    def _neighbours(self) -> Iterator[Attack]:
        """With another first target, or with one card added, dropped or moved."""
        best, rounds = self._best, range(1, len(self._run) + 1)
        yield from (with_first_target(best, index) for index in self._enemy.working)
        fewer = [(with_cards(best, go.round, go.module, -1), [go.module]) for go in best.launches]
        for base, modules in (*fewer, (best, weapons(self._craft))):
            yield base
            for more in (with_cards(base, n, index, 1) for index in modules for n in rounds):
                with suppress(Refused):
                    check_launches(self._craft, self._run, more.launches)
                    yield more


def _approach(craft: Craft, enemy: Craft, dice: Dice, temperament: str, *, last: bool) -> Approach:
    replies, seat = list(approaches(enemy, craft)), craft.ship.seat
    crafts = ready(seated(craft, enemy), meeting(craft, enemy, Approach(craft.ship.id), replies[0]))

    @cache
    def value(run: Run) -> float:
        return _Search(crafts[seat], crafts[1 - seat], run, last=last, habits=_FEW).score

    def score(wish: Approach) -> float:
        meetings = (meeting(craft, enemy, wish, reply) for reply in replies)
        return _judged([value(met.run) + relish(craft, met, temperament) for met in meetings])

    return max(dice.shuffled(approaches(craft, enemy)), key=score)
