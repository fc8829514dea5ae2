"""Battles whose results follow a known chance, for testing what is made of them."""

from random import Random

from battledeck.lab.battles import Fought


def by_chance(chance, seed=0):
    """A mapper. `chance` is given each job's matchup, which may be any value."""

    def mapper(_, jobs):
        for place, matchup, numbers in jobs:
            rolls = {n: Random(f"{seed} {matchup} {n}").random() for n in numbers}
            yield place, [Fought(n, float(roll < chance(matchup)), 1) for n, roll in rolls.items()]

    return mapper
