"""What a row of the table is, and how its two figures are taken."""

from collections.abc import Callable
from statistics import median
from time import process_time
from typing import NamedTuple


class Figures(NamedTuple):
    ours: float
    baseline: float
    unit: str
    method: str = ""
    """Sample sizes, and whatever else a reader needs. It is printed under the table."""


class Row(NamedTuple):
    name: str
    """Picks it on the command line. Rows may share one."""
    what: str
    measure: Callable[[], Figures]
    reach: float
    """For the ratio of ours to the baseline."""
    at_most: bool = False

    def met(self, figures):
        ratio = figures.ours / figures.baseline
        return ratio <= self.reach if self.at_most else ratio >= self.reach


class Unmeasured(Exception):
    """The row cannot be measured here. The message says why."""


def timed(work, *arguments):
    """Seconds of this process's own time, and the result."""
    began = process_time()
    result = work(*arguments)
    return process_time() - began, result


def in_turn(ours, baseline, turns):
    """The median of each. They alternate, so that a machine's drift falls on both alike.

    Each is called with the number of the turn, from 0.
    """
    pairs = [(ours(turn), baseline(turn)) for turn in range(turns)]
    return tuple(map(median, zip(*pairs, strict=True)))
