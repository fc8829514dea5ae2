"""The search for the value of one number that gives an even fight."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from battledeck.core.craft import Matchup
from battledeck.lab.battles import Job
from battledeck.lab.rates import Rate
from battledeck.lab.studies import Study

_SCAN = 5
_WAVE = 24
_PROBE = 96
_FINALISTS = 192
PROOF = 200
_FRESH = 1_000_000
"""The first number of the battles that prove the answer."""


class Search(Study):
    """A coarse scan, then halving wherever the rate crosses 50%.

    The best of many noisy rates flatters itself, so the answer is measured again in fresh battles.
    """

    def __init__(
        self, values: Sequence[float], now: float, matchup: Callable[[float], Matchup]
    ) -> None:
        super().__init__([], 0)
        self.values, self._now, self._make = values, now, matchup
        self.settings: list[float] = []
        """The value in each matchup."""
        self.tried: dict[float, int] = {}
        """The place of each value's matchup."""
        self.best: float | None = None
        self.crosses = False
        """Whether some values win and some lose."""
        self._proof: int | None = None
        self._stage = 0.0

    @property
    def proof(self) -> Rate:
        return Rate() if self._proof is None else self.rate(self._proof)

    def rates(self) -> dict[float, Rate]:
        return {value: self.rate(self.tried[value]) for value in sorted(self.tried)}

    @property
    def progress(self) -> float:
        return self._stage + 0.2 * self.proof.battles / PROOF

    def waves(self) -> Iterator[Iterable[Job]]:
        last = len(self.values) - 1
        scan = sorted({round(last * n / (_SCAN - 1)) for n in range(_SCAN)})
        yield from self._probe(scan)
        self._stage = 0.25
        finalists = [min(scan, key=self._unevenness)]
        if brackets := [(a, b) for a, b in pairwise(scan) if self._wins(a) != self._wins(b)]:
            self.crosses = True
            low, high = min(brackets, key=lambda pair: min(map(self._distance, pair)))
            while high - low > 1:
                middle = (low + high) // 2
                yield from self._probe([middle])
                low, high = (
                    (middle, high) if self._wins(middle) == self._wins(low) else (low, middle)
                )
                self._stage += (0.7 - self._stage) / 4
            finalists = [low, high]
            for index in finalists:
                yield self._more(index, _FINALISTS - self._rate(index).battles)
        self._stage, self.best = 0.8, self.values[min(finalists, key=self._unevenness)]
        self._proof = self._enter(self.best)
        yield self.jobs([self._proof], range(_FRESH, _FRESH + PROOF))

    def _probe(self, indices: list[int]) -> Iterator[Iterable[Job]]:
        """Fights until it is plain which way each value leans, or that it hardly does."""
        for index in indices:
            self.tried[self.values[index]] = self._enter(self.values[index])
        while indices := [
            i for i in indices if self._rate(i).may_be_even and self._rate(i).battles < _PROBE
        ]:
            yield [job for index in indices for job in self._more(index, _WAVE)]

    def _enter(self, value: float) -> int:
        self.matchups.append(self._make(value))
        self.fought.append([])
        self.settings.append(value)
        return len(self.matchups) - 1

    def _more(self, index: int, battles: int) -> Iterator[Job]:
        fought = self._rate(index).battles
        return self.jobs([self.tried[self.values[index]]], range(fought, fought + battles))

    def _rate(self, index: int) -> Rate:
        return self.rate(self.tried[self.values[index]])

    def _wins(self, index: int) -> bool:
        return self._rate(index).share > 0.5

    def _distance(self, index: int) -> float:
        return abs(self.values[index] - self._now)

    def _unevenness(self, index: int) -> tuple[float, float]:
        return abs(self._rate(index).share - 0.5), self._distance(index)
