"""Fits the weights of the points formula to battles.

The odds of a battle are taken to be a power of the ratio of the sides' points. The weights and
that power are those that make the results most likely, less a penalty for moving any weight.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace

from battledeck.core.stopping import checkpoint
from battledeck.fleet.design import Design
from battledeck.fleet.points import exact_points
from battledeck.fleet.tuning import Catalogue, Pricing
from battledeck.lab.league import Numbers
from battledeck.lab.rates import Rate

Result = tuple[Sequence[int], Sequence[int], Rate]
"""The places of one side's designs, those of the other's, and the first side's rate."""

_DOUBT = (0.4, 0.01)
"""How far a weight is presumed to be off: this share of itself, and a little, so 0 can move."""
_POWER = np.array([np.log(5), 0.3])
"""The logarithm of the power for single ships, and its growth with that of their number."""
_MOST_TRUST = 12
"""The battles that one result counts for at most. One design often counters another, which no
price can express, so more battles between the same two soon stop teaching anything."""
_HEAVIEST = 1000
"""The most that a tuning file allows for a weight."""
_STEPS = 8
_SETTLED = 0.05
"""A gain in log likelihood that is too small to go on for."""
_NUDGE = 0.02


def refit(catalogue: Catalogue, designs: Sequence[Design], results: Sequence[Result]) -> Pricing:
    """The weights that best explain some results. The designs' total price stays as it is."""
    pricing = catalogue.tuning.pricing
    if not (fought := [result for result in results if result[2].battles]) or not pricing.scale:
        return pricing
    record, start = _Record(fought, len(designs)), np.array(list(_weights(pricing)))
    doubts = _DOUBT[0] * start + _DOUBT[1]

    def prices(weighted: Pricing) -> Numbers:
        trial = repriced(catalogue, weighted)
        # Weights of 0 can make a ship free, and a ratio needs two prices.
        return np.array([max(1e-6, exact_points(design, trial)) for design in designs])

    def moved(moves: Numbers) -> Pricing:
        return _with_weights(pricing, np.clip(start + doubts * moves, 0, _HEAVIEST))

    moves = _descend(record, lambda moves: prices(moved(moves)), -start / doubts)
    fitted = _in_order(moved(moves))
    fitted = _with_weights(pricing, np.array([_tidy(w) for w in _weights(fitted)]))
    scale = pricing.scale * prices(pricing).sum() / prices(fitted).sum()
    return replace(fitted, scale=_tidy(min(_HEAVIEST, scale)))


def repriced(catalogue: Catalogue, pricing: Pricing) -> Catalogue:
    return replace(catalogue, tuning=replace(catalogue.tuning, pricing=pricing))


class _Record:
    """The results as arrays, with a row for each."""

    def __init__(self, results: Sequence[Result], designs: int) -> None:
        ours, theirs, rates = zip(*results, strict=True)
        self.ours, self.theirs = (
            np.array([np.bincount(side, minlength=designs) for side in sides], dtype=float)
            for sides in (ours, theirs)
        )
        battles = np.array([rate.battles for rate in rates])
        self.trust = battles * _MOST_TRUST / (battles + _MOST_TRUST - 1)
        self.shares = np.array([rate.share for rate in rates])
        ships = (self.ours + self.theirs).sum(axis=1)
        self.sizes = np.column_stack([np.ones(len(ships)), np.log(ships / 2)])

    def odds(self, prices: Numbers, power: Numbers) -> Numbers:
        """The logarithm of the first side's odds."""
        edges = np.log(self.ours @ prices) - np.log(self.theirs @ prices)
        return np.asarray(np.exp(self.sizes @ (_POWER + power)) * edges)

    def surprise(self, odds: Numbers) -> float:
        return float(self.trust @ (np.logaddexp(0, odds) - self.shares * odds))


def _descend(record: _Record, prices: Callable[[Numbers], Numbers], least: Numbers) -> Numbers:
    """Gauss-Newton steps. Gives how far to move each weight, in units of its doubt."""
    count = len(least)
    floor = np.append(least, np.full(len(_POWER), -np.inf))

    def odds_at(moves: Numbers) -> Numbers:
        return record.odds(prices(moves[:count]), moves[count:])

    def loss(moves: Numbers) -> float:
        return record.surprise(odds_at(moves)) + float(moves @ moves) / 2

    moves, unit = np.zeros(len(floor)), np.eye(len(floor))
    lowest = loss(moves)
    for _ in range(_STEPS):
        checkpoint()
        odds = odds_at(moves)
        slopes = np.array([odds_at(moves + _NUDGE * axis) - odds for axis in unit]) / _NUDGE
        chances = (1 + np.tanh(odds / 2)) / 2
        pull = slopes @ (record.trust * (record.shares - chances)) - moves
        # A weight that is pressed against 0 sits the step out, or the rest would count on it.
        free = (moves > floor) | (pull > 0)
        slopes *= free[:, np.newaxis]
        curvature = (slopes * record.trust * chances * (1 - chances)) @ slopes.T + unit
        step = np.linalg.solve(curvature, pull * free)
        trials = [np.maximum(floor, moves + share * step) for share in (1, 0.5, 0.2, 0)]
        before, (lowest, moves) = lowest, min(((loss(t), t) for t in trials), key=lambda t: t[0])
        if before - lowest < _SETTLED:
            break
    return moves[:count]


def _in_order(pricing: Pricing) -> Pricing:
    """Makes four arcs count as 1, and undoes any chance result that fewer are worth more."""
    arcs = sorted(pricing.arcs)
    widest = arcs[-1] or 1
    bands = {band: min(_HEAVIEST, weight * widest) for band, weight in pricing.bands.items()}
    return replace(pricing, bands=bands, arcs=tuple(weight / widest for weight in arcs))


def _free(pricing: Pricing) -> dict[str, Any]:
    """Battles say nothing of the scale, and the rounds are a choice."""
    return {
        name: value for name, value in asdict(pricing).items() if name not in ("scale", "rounds")
    }


def _weights(pricing: Pricing) -> Iterator[float]:
    for value in _free(pricing).values():
        if isinstance(value, dict):
            yield from value.values()
        else:
            yield from value if isinstance(value, tuple) else (value,)


def _with_weights(pricing: Pricing, weights: Numbers) -> Pricing:
    numbers = iter(weights.tolist())

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: next(numbers) for key in value}
        return tuple(next(numbers) for _ in value) if isinstance(value, tuple) else next(numbers)

    return replace(pricing, **{name: filled(value) for name, value in _free(pricing).items()})


def _tidy(weight: float) -> float:
    """To three figures, for people who read the file."""
    return round(float(f"{weight:.3g}"), 6)
