"""Checks a conquest's quick estimates against real battles, and against points alone.

    python -m tests.benchmarks.estimates [--fit] [--keep FILE]

Each engagement is fought once. Both models are fitted on one set and judged on another, whose
users' designs are new too. Without --fit, the estimate keeps the weights that the game uses.
--keep stores the results of the battles, for a second run. Delete it when rules or ships change.
"""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import log
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

import numpy as np

from battledeck.conquest.battles import ATTACKER, DEFENDER, battle_setup, victor
from battledeck.conquest.estimates import (
    FITTED,
    Estimate,
    Side,
    Weights,
    chance_of,
    estimate,
    might,
    sized_up,
    weighed,
)
from battledeck.conquest.odds import fought
from battledeck.fleet.points import price
from tests.benchmarks.engagements import Meeting, early, mixed, uniform

Draw = Callable[[int, int], Meeting]
FITTING: dict[Draw, tuple[int, int]] = {mixed: (1, 2600), early: (2, 900), uniform: (3, 900)}
HELD_OUT: dict[Draw, tuple[int, int]] = {mixed: (4, 700), early: (5, 300), uniform: (6, 400)}
"""A seed, and so many engagements."""
BANDS = 0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1.01
Model = Callable[[Side, Side, Weights], Estimate]


class Case(NamedTuple):
    kind: str
    met: Meeting
    sides: tuple[Side, Side]
    result: Estimate
    """What really happened."""


def result_of(met: Meeting, number: int) -> Estimate:
    battle = fought(battle_setup(*met, "at-once"), number)

    def lost(side: int) -> float:
        ships = [ship for ship in battle.ships if ship.seat == side]
        points = [price(ship.design, battle.setup.catalogue).points for ship in ships]
        return fmean([ship.fate == "destroyed" for ship in ships], points)

    return Estimate(float(victor(battle) == ATTACKER), lost(ATTACKER), lost(DEFENDER))


def cases(plan: dict[Draw, tuple[int, int]], kept: dict[str, Sequence[float]]) -> Iterator[Case]:
    for draw, (seed, count) in plan.items():
        for number in range(count):
            met, name = draw(number, seed), f"{seed}/{number}"
            kept[name] = kept.get(name) or result_of(met, seed * 10**6 + number)
            yield Case(draw.__name__, met, sized_up(*met), Estimate(*kept[name]))


def by_points(attackers: Side, defenders: Side, weights: Weights) -> Estimate:
    """The baseline knows refits, damage and numbers, and nothing of what a ship is made of."""

    def plain(side: Side) -> Side:
        return [ship._replace(staying=1, shield=0, passed=1, tunnelling=0) for ship in side]

    return weighed(plain(attackers), plain(defenders), weights)


def fit(model: Model, sample: Sequence[Case]) -> Weights:
    """By Fisher scoring: first the odds on the wins, and then the last two weights on losses."""
    weights, truth = np.array(FITTED), np.array([case.result for case in sample])

    def guesses(tried: np.ndarray, columns: slice) -> np.ndarray:
        each = Weights(*tried.tolist())
        return np.array([model(*case.sides, each) for case in sample])[:, columns].ravel()

    for free, columns in ((slice(-2), slice(1)), (slice(-2, None), slice(1, 3))):
        for _ in range(6):
            now, nudges = guesses(weights, columns), 1e-5 * np.eye(len(weights))[free]
            slopes = np.array([guesses(weights + each, columns) - now for each in nudges]) / 1e-5
            spread = np.sqrt(now * (1 - now) + 1e-9)
            misses = (truth[:, columns].ravel() - now) / spread
            weights[free] += np.linalg.lstsq((slopes / spread).T, misses, rcond=1e-6)[0]
    return Weights(*weights.round(2).tolist())


def by_might(case: Case) -> Estimate:
    scene, fight = case.met
    system = scene.galaxy.system_at(fight.cell)
    sums = (sum(might(scene, each, system) for each in side) for side in fight[1:])
    return estimate(scene, fight)._replace(chance=chance_of(*sums))


def surprise(guess: Estimate, case: Case) -> float:
    return -log(max(1e-9, guess.chance if case.result.chance else 1 - guess.chance))


def scores(guessed: Sequence[tuple[Estimate, Case]]) -> str:
    brier = fmean((guess.chance - case.result.chance) ** 2 for guess, case in guessed)
    right = fmean((guess.chance > 0.5) == case.result.chance for guess, case in guessed)
    loss = fmean(surprise(*each) for each in guessed)
    return f"{len(guessed):5} battles  log loss {loss:.3f}  Brier {brier:.3f}  right {right:.1%}"


def report(name: str, guesses: Sequence[Estimate], sample: Sequence[Case]) -> None:
    guessed = list(zip(guesses, sample, strict=True))
    print(f"\n{name}\n  all     {scores(guessed)}")
    for draw in HELD_OUT:
        kind = draw.__name__
        print(f"  {kind:8}{scores([each for each in guessed if each[1].kind == kind])}")
    own = [each for each in guessed if any("stranger" in v.hull for v in each[1].met.fight.vessels)]
    print(f"  users'  {scores(own)}")
    for low, high in pairwise(BANDS):
        if band := [(g.chance, c.result.chance) for g, c in guessed if low <= g.chance < high]:
            said, won = np.mean(band, axis=0)
            print(f"  said {said:4.0%}, won {won:4.0%} of {len(band)}")
    error = np.abs(np.array(guesses) - np.array([case.result for case in sample]))[:, 1:].mean()
    print(f"  a side's losses are out by {error:.1%} of its points, on average")


def microseconds(sample: Sequence[Case]) -> float:
    """For an estimate whose ships have been sized up before, as in one turn's planning."""
    spent = 0.0
    for case in sample:
        estimate(*case.met)
        began = process_time()
        for _ in range(20):
            estimate(*case.met)
        spent += process_time() - began
    return 1e6 * spent / (20 * len(sample))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    kept = json.loads(options.keep.read_text()) if options.keep and options.keep.exists() else {}
    fitting, held_out = list(cases(FITTING, kept)), list(cases(HELD_OUT, kept))
    if options.keep:
        options.keep.write_text(json.dumps(kept))
    weights, baseline = fit(weighed, fitting) if options.fit else FITTED, fit(by_points, fitting)
    ours = [weighed(*case.sides, weights) for case in held_out]
    theirs = [by_points(*case.sides, baseline) for case in held_out]
    report(f"The estimate, with {weights}", ours, held_out)
    report("Points alone", theirs, held_out)
    report("Sums of might, with the game's weights", [*map(by_might, held_out)], held_out)
    gains = [
        surprise(b, c) - surprise(a, c) for a, b, c in zip(ours, theirs, held_out, strict=True)
    ]
    margin = 1.96 * np.std(gains) / len(gains) ** 0.5
    print(f"\nThe estimate's log loss is lower by {fmean(gains):.3f}, give or take {margin:.3f}.")
    print(f"An estimate takes {microseconds(held_out):.0f} microseconds.")


if __name__ == "__main__":
    main()
