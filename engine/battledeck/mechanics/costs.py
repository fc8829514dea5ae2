"""Build points: a plain sum, and then the ratios of whatever multiplies the rest."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor, prod

Parts = Iterable[tuple[int, int]]
"""Each part's build points and cost ratio."""


def cost_steps(parts: Parts) -> list[int]:
    """The sum, and the cost after each ratio. Highest first, each adds itself for each full 10."""
    listed = list(parts)
    steps = [sum(points for points, _ in listed)]
    for ratio in sorted((ratio for _, ratio in listed if ratio), reverse=True):
        steps.append(steps[-1] + ratio * (max(0, steps[-1]) // 10))
    return steps


def build_points(parts: Parts) -> int:
    """The cost of some parts, each given as its build points and its cost ratio."""
    return cost_steps(parts)[-1]


def estimate(parts: Parts) -> int:
    """The sum times a tenth more for each point of ratio, with halves rounded up."""
    listed = list(parts)
    factor = prod(1 + Fraction(ratio, 10) for _, ratio in listed)
    return floor(sum(points for points, _ in listed) * factor + Fraction(1, 2))
