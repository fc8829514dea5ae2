"""The three levels. Each tries more plans than the last, against a better guess at the enemy's."""

from battledeck.core.dice import Dice
from battledeck.core.mixing import draw, equilibrium, favouring
from battledeck.fleet.ship import Ship
from battledeck.variants.effort.commands import Plan
from battledeck.variants.effort.computer.drafts import all_out, at_random, enemy_of, varied
from battledeck.variants.effort.computer.trials import Judge, relish
from battledeck.variants.effort.forecast import alone
from battledeck.variants.effort.state import EffortDuel, EffortView

_IDEAS, _GUESSES, _TOLERANCE = 10, 4, 0.02
_REPLIES, _FRESH, _CHANGES = 6, 8, 24
_RARE = 0.03
"""A plan that is played less often than this is not worth answering."""


def easy(view: EffortView, ship: Ship, seed: int, temperament: str = "") -> Plan:
    """The first plan that comes to mind."""
    return at_random(alone(view, ship.id), ship, _dice(view, ship, seed), temperament)


def normal(view: EffortView, ship: Ship, seed: int, temperament: str = "") -> Plan:
    """About the best of a few plans, against a few that the enemy might have."""
    judge, dice = Judge(duel := alone(view, ship.id)), _dice(view, ship, seed)
    ours, theirs = (
        _ideas(duel, ship, dice, _IDEAS, temperament),
        _ideas(duel, enemy_of(duel, ship), dice, _GUESSES),
    )
    even = [1 / len(theirs)] * len(theirs)
    worths = [judge.mean(plan, theirs, even) + relish(ship, plan, temperament) for plan in ours]
    return ours[draw(favouring(worths, _TOLERANCE), dice)]


def hard(view: EffortView, ship: Ship, seed: int, temperament: str = "") -> Plan:
    """Each side in turn finds an answer to the other's mix of plans. It draws from its last mix."""
    judge, dice = Judge(duel := alone(view, ship.id)), _dice(view, ship, seed)
    enemy = enemy_of(duel, ship)
    ours = _ideas(duel, ship, dice, _GUESSES, temperament)
    theirs = _ideas(duel, enemy, dice, _GUESSES)
    for _reply in range(_REPLIES):
        our_mix, their_mix = _mixes(judge, ours, theirs)
        answer = _answer(judge, ship, ours, _likely(theirs, their_mix), dice)
        retort = _answer(judge, enemy, theirs, _likely(ours, our_mix), dice)
        ours, theirs = [*dict.fromkeys([*ours, answer])], [*dict.fromkeys([*theirs, retort])]
    plans, shares = _likely(ours, _mixes(judge, ours, theirs, temperament)[0])
    return plans[draw(shares, dice)]


def _dice(view: EffortView, ship: Ship, seed: int) -> Dice:
    return Dice(seed, "effort", view.round, ship.id)


def _ideas(
    duel: EffortDuel, ship: Ship, dice: Dice, most: int, temperament: str = ""
) -> list[Plan]:
    others = (at_random(duel, ship, dice, temperament) for _ in range(most - 1))
    return [*dict.fromkeys([all_out(duel, ship), *others])]


def _mixes(
    judge: Judge, ours: list[Plan], theirs: list[Plan], temperament: str = ""
) -> tuple[list[float], list[float]]:
    def row(plan: Plan) -> list[float]:
        liking = relish(judge.duel.ships[plan.ship], plan, temperament)
        return [judge.worth(plan, other) + liking for other in theirs]

    return equilibrium([*map(row, ours)])


def _likely(plans: list[Plan], mix: list[float]) -> tuple[list[Plan], list[float]]:
    kept = [place for place, share in enumerate(mix) if share >= _RARE]
    return [plans[place] for place in kept], [mix[place] for place in kept]


def _answer(
    judge: Judge, ship: Ship, known: list[Plan], mix: tuple[list[Plan], list[float]], dice: Dice
) -> Plan:
    """The best of its old plans and some new ones, and then improved a change at a time."""

    def worth(plan: Plan) -> float:
        return judge.mean(plan, *mix)

    best = max([*known, *(at_random(judge.duel, ship, dice) for _ in range(_FRESH))], key=worth)
    for _ in range(_CHANGES):
        best = max(best, varied(judge.duel, ship, best, dice), key=worth)
    return best
