"""How often each side of a scenario wins, between computer players."""

from typing import Any

from battledeck.core.batches import Result, seeds_for
from battledeck.lab.rates import Rate


class Balance:
    """The battles are those of `battledeck sim`, so the two agree."""

    def __init__(self, setup: Any, battles: int) -> None:
        self.setup = setup
        self.seeds = seeds_for(battles, 0)
        self.results: list[Result] = []

    @property
    def progress(self) -> float:
        return len(self.results) / len(self.seeds)

    def wins(self, seat: int) -> Rate:
        return Rate(sum(seat in result.winners for result in self.results), len(self.results))

    @property
    def draws(self) -> Rate:
        return Rate(sum(not result.winners for result in self.results), len(self.results))

    @property
    def mean_rounds(self) -> float:
        return sum(result.rounds for result in self.results) / max(1, len(self.results))
