"""The coin roll: each try tosses a coin until it shows tails."""

from battledeck.core.dice import Dice

LONGEST_RUN = 32


def runs(tries: int, dice: Dice) -> tuple[int, ...]:
    """The heads in a row of each try."""
    return tuple(LONGEST_RUN - dice.below(2**LONGEST_RUN).bit_length() for _ in range(tries))


def chance(tries: int, difficulty: int) -> float:
    """That some try shows so many heads in a row."""
    return 1 - (1 - 0.5 ** max(0, difficulty)) ** tries


def mean_run(tries: int) -> float:
    """Of the longest run, which is what a yield counts."""
    return sum(chance(tries, heads) for heads in range(1, LONGEST_RUN + 1))
