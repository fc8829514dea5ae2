"""A win rate, and how far it can be trusted."""

from math import sqrt
from typing import NamedTuple

_Z = 1.96


class Rate(NamedTuple):
    score: float = 0
    """Battles won, with a draw as half."""
    battles: int = 0

    @property
    def share(self) -> float:
        return self.score / self.battles if self.battles else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Unlike the usual one, it stays honest near 0 and 1."""
        if not self.battles:
            return 0, 1
        share, pull = self.share, _Z**2 / self.battles
        middle = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(0, middle - reach), min(1, middle + reach)

    @property
    def may_be_even(self) -> bool:
        low, high = self.interval
        return low <= 0.5 <= high

    @property
    def reversed(self) -> "Rate":
        """The other side's."""
        return Rate(self.battles - self.score, self.battles)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.0%} ({100 * low:.0f}–{high:.0%})"
