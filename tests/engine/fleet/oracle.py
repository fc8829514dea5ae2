"""A volley in icepool, from the rulebook alone. It shares no arithmetic with the engine."""

from fractions import Fraction
from functools import cache, partial

import icepool


@cache
def score_die(dice):
    def roll(so_far, face):
        highest, showing = so_far
        return (face, 1) if face > highest else (highest, showing + (face == highest))

    rolled = icepool.map(roll, icepool.Die([(0, 0)]), icepool.d6, star=False, repeat=dice)
    return rolled.map(lambda highest, showing: highest + showing - 1, star=True)


def card_die(salvo, save):
    """One card's damage past the deflector, worked out from the rulebook alone."""
    weapon = salvo.weapon

    def total(score):
        exact = (
            weapon.chart[min(score, len(weapon.chart)) - 1]
            * weapon.hits
            / 3
            * 2 ** (-salvo.shift.total / 2)
        )
        whole, part = divmod(Fraction(exact).limit_denominator(10**7), 1)
        shot = whole + icepool.coin(part.numerator, part.denominator).if_else(1, 0)
        passes = (icepool.d6 < save) if weapon.family != "tunneller" else icepool.Die([True])
        return salvo.shots @ passes.if_else(shot, 0)

    return score_die(salvo.pool).map(total).simplify()


def oracle(volley, target, quadrant):
    cards = [module for module in target.modules if module.type.defence for _ in module.primed]
    guards = sorted(cards, key=lambda module: module.type.defence.order)

    def land(family, so_far, damage):
        through, shield, used = so_far
        if family == "tunneller":
            return through + damage, shield, used
        for number, guard in enumerate(guards):
            if damage and number not in used and family in guard.type.defence.stops:
                damage = max(0, damage - guard.tech * guard.type.defence.absorbs)
                used = (*used, number)
        return through + max(0, damage - shield), max(0, shield - damage), used

    die = icepool.Die([(0, target.shield_left(quadrant), ())])
    for salvo in volley:
        step = partial(land, salvo.weapon.family)
        die = icepool.map(step, die, card_die(salvo, target.save), star=False)
    return die.marginals[0]
