"""A win rate, and how far it can be trusted."""

from typing import NamedTuple

from battledeck.mechanics.confidence import wilson


class Rate(NamedTuple):
    score: float = 0
    """Battles won, with a draw as half."""
    battles: int = 0

    @property
    def share(self) -> float:
        return self.score / self.battles if self.battles else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.score, self.battles)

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
