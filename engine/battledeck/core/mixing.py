"""Choosing among plans so that a rival who knows the method still cannot read the choice."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp

from battledeck.core.dice import Dice

_PASSES = 200


def draw(weights: Sequence[float], dice: Dice) -> int:
    """A place in the list, each as often as its weight says."""
    mark = dice.fraction() * sum(weights)
    return next((n for n, total in enumerate(accumulate(weights)) if mark < total), 0)


def favouring(worths: Sequence[float], tolerance: float) -> list[float]:
    """Weights under which a plan is taken e times less often for each `tolerance` that it lags."""
    best = max(worths)
    return [exp((worth - best) / tolerance) for worth in worths]


def equilibrium(payoffs: Sequence[Sequence[float]]) -> tuple[list[float], list[float]]:
    """How often to take each row, and a rival each column, when one's gain is the other's loss.

    It is found by regret matching, with regrets kept positive and later passes counting more.
    """
    tables = payoffs, [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    regrets = [[0.0] * len(table) for table in tables]
    totals = [[0.0] * len(table) for table in tables]
    for number in range(1, _PASSES + 1):
        for side, table in enumerate(tables):
            ours, theirs = _shares(regrets[side]), _shares(regrets[1 - side])
            worths = [_mean(row, theirs) for row in table]
            usual = _mean(worths, ours)
            for index, worth in enumerate(worths):
                regrets[side][index] = max(0.0, regrets[side][index] + worth - usual)
                totals[side][index] += number * ours[index]
    return _shares(totals[0]), _shares(totals[1])


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total if total else 1 / len(weights) for weight in weights]


def _mean(values: Sequence[float], shares: Sequence[float]) -> float:
    return sum([value * share for value, share in zip(values, shares, strict=True)])
