"""A round robin, and what it says of each design's price."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from battledeck.core.craft import Matchup
from battledeck.core.dice import Dice
from battledeck.lab.battles import Job
from battledeck.lab.rates import Rate
from battledeck.lab.studies import Study

Numbers = NDArray[np.float64]

OUTLIER = 1.25
"""A design is named if it fights like one that costs this many times more, or less."""
_SLOPES = np.geomspace(0.5, 30, 60)
_FACTORS = np.geomspace(1 / 4, 4, 241)
_DOUBT = 0.3
"""How far a price is presumed to be off, as a logarithm. It settles those that always win."""


class Standing(NamedTuple):
    rate: Rate
    """Against all the others. This is its measured strength, and owes nothing to points."""
    expected: float
    """The rate that its points predict."""
    worth: float
    """The points that would best explain its results."""
    outlier: bool


class League(Study):
    def __init__(
        self, size: int, matchup: Callable[[int, int], Matchup], battles: int, first: int = 0
    ) -> None:
        self.size, self.pairs = size, list(combinations(range(size), 2))
        super().__init__([matchup(*pair) for pair in self.pairs], battles, first)

    def jobs(self, places: Sequence[int], numbers: range) -> Iterator[Job]:
        """In no order, so that the standings mean something before the end."""
        return super().jobs(Dice(0, "league").shuffled(places), numbers)

    def tables(self) -> tuple[Numbers, Numbers]:
        """The score of each row against each column, and their battles."""
        scores, battles = np.zeros((2, self.size, self.size))
        for place, (row, column) in enumerate(self.pairs):
            rate = self.rate(place)
            scores[row, column], scores[column, row] = rate.score, rate.reversed.score
            battles[row, column] = battles[column, row] = rate.battles
        return scores, battles

    def standings(self, points: Sequence[float]) -> list[Standing]:
        """The odds of a battle are taken to be a fitted power of the ratio of points."""
        scores, battles = self.tables()
        edges = np.subtract.outer(np.log(points), np.log(points))
        slope = min(_SLOPES, key=lambda slope: _surprise(slope * edges, scores, battles).sum())
        found = []
        for price, edge, score, fought in zip(points, edges, scores, battles, strict=True):
            odds = slope * np.add.outer(np.log(_FACTORS), edge)
            doubt = (np.log(_FACTORS) / _DOUBT) ** 2 / 2
            factor = _FACTORS[np.argmin(_surprise(odds, score, fought).sum(axis=1) + doubt)]
            rate = Rate(float(score.sum()), int(fought.sum()))
            expected = float((fought / (1 + np.exp(-slope * edge))).sum() / max(1, rate.battles))
            low, high = rate.interval
            outlier = max(factor, 1 / factor) >= OUTLIER and not low <= expected <= high
            found.append(Standing(rate, expected, float(price * factor), bool(outlier)))
        return found


def _surprise(odds: Numbers, scores: Numbers, battles: Numbers) -> Numbers:
    """The negative log likelihood of some scores, given the logarithms of their odds."""
    return np.asarray(battles * np.logaddexp(0, odds) - scores * odds)


def spearman(first: ArrayLike, second: ArrayLike) -> float | None:
    """The correlation of ranks, with ties sharing one. None if either is all ties."""
    ours, theirs = _ranks(first), _ranks(second)
    return float(np.corrcoef(ours, theirs)[0, 1]) if ours.std() and theirs.std() else None


def _ranks(values: ArrayLike) -> Numbers:
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray(np.cumsum(counts) - (counts - 1) / 2)[places]
