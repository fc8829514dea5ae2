"""The rounds of a review in which the chances moved most, and what happened in them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import comb
from typing import Any, NamedTuple

from battledeck.core.story import Entry
from battledeck.lab.review import DRAW, Review

MOST = 3
_SMALLEST = 0.1
_DOUBT = 0.05
"""How often a game in which nothing moved may be given a turning point, at any one look."""
_LINES = 3


class TurningPoint(NamedTuple):
    rounds: range
    """Just one, unless the review had to pass over some."""
    side: int
    """A seat, or `DRAW`."""
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


def turning_points(review: Review, seats: Sequence[int]) -> list[TurningPoint]:
    """For some seats, in the order played. Where none moved, the chance of a draw may have."""
    spans = [range(*pair) for pair in pairwise([*review.games, review.end])]
    doubt = _DOUBT / max(1, len(spans) * (len(seats) + 1))
    found = []
    for span in spans:
        moves = _moves(review, span, seats, doubt) or _moves(review, span, [DRAW], doubt)
        # One side's gain is often just another's loss, and then the gain is told.
        found += sorted(moves, key=lambda m: (round(abs(m.change), 2), m.change))[-1:]
    largest = sorted(found, key=lambda move: -abs(move.change))[:MOST]
    return sorted(largest, key=lambda move: move.rounds.start)


def _moves(review: Review, span: range, sides: Iterable[int], doubt: float) -> list[TurningPoint]:
    ends, moves = (span.start, span.stop), []
    for side in sides:
        move = TurningPoint(span, side, *(review.chance(end, side).share for end in ends))
        luck = _by_luck(*(review.outcomes(end, side) for end in ends))
        if abs(move.change) >= _SMALLEST and luck <= doubt:
            moves.append(move)
    return moves


def _by_luck(before: Sequence[bool], after: Sequence[bool]) -> float:
    """How often equal chances would differ so much: a sign test on games of the same seed."""
    changed = [late for early, late in zip(before, after, strict=False) if early != late]
    fewer = min(sum(changed), len(changed) - sum(changed))
    return 2 * sum(comb(len(changed), n) for n in range(fewer + 1)) / (1 << len(changed))


def lines_by_round(
    opening: Any, frames: Sequence[tuple[Any, Any]], log: Iterable[Entry]
) -> dict[int, list[Entry]]:
    """Those with any weight. The event that ends a round is still part of it."""
    lines: dict[int, list[Entry]] = {}
    for entry in log:
        if entry.weight:
            before = frames[entry.frame - 1][1] if entry.frame else opening
            lines.setdefault(before.status.round, []).append(entry)
    return lines


def highlights(lines: dict[int, list[Entry]], rounds: range) -> list[Entry]:
    """The weightiest few, in the order that they happened."""
    told = [entry for round in rounds for entry in lines.get(round, ())]
    return sorted(sorted(told, key=lambda entry: -entry.weight)[:_LINES], key=told.index)
