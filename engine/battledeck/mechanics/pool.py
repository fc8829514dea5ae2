"""The roll: a pool of six-sided dice, scored by its highest face."""

from collections.abc import Iterable
from functools import cache
from math import comb

LARGEST_POOL = 10


@cache
def pool_size(dice: int) -> int:
    """How many dice are really rolled."""
    return max(1, min(dice, LARGEST_POOL))


def pool_score(faces: Iterable[int]) -> int:
    """The highest face, plus 1 for each further die that shows it."""
    rolled = sorted(faces)
    if not rolled or rolled[0] < 1 or rolled[-1] > 6:
        raise ValueError(f"A roll is one or more faces from 1 to 6, not {rolled}.")
    return rolled[-1] + rolled.count(rolled[-1]) - 1


@cache
def score_odds(dice: int) -> tuple[float, ...]:
    """The chance of each score, indexed by score."""
    dice = pool_size(dice)
    ways = [0] * (6 + dice)
    for highest in range(1, 7):
        for showing in range(1, dice + 1):
            lower = (highest - 1) ** (dice - showing)
            ways[pool_score([highest] * showing)] += comb(dice, showing) * lower
    return tuple(count / 6**dice for count in ways)


def row_odds(dice: int, rows: int) -> list[float]:
    """The chance of each row of a chart, whose last stands for all higher scores."""
    odds = (*score_odds(dice), *[0.0] * rows)
    return [*odds[1:rows], sum(odds[rows:])]


@cache
def score_moments(dice: int) -> tuple[float, float]:
    """The mean and the variance of a pool's score."""
    odds = list(enumerate(score_odds(dice)))
    mean = sum(score * chance for score, chance in odds)
    return mean, sum((score - mean) ** 2 * chance for score, chance in odds)
