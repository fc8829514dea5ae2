"""Checks the prices on battles and designs that their fit never saw.

    python tests/benchmarks/check_points.py [--seed 3]

Fleets of equal points should win 35 to 65% in 8 pairings of 10, and points should rank single
ships with a Spearman correlation of 0.85. The exit status is 1 if any figure misses its target.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.matchup import FleetMatchup
from battledeck.fleet.points import price
from battledeck.fleet.tuning import CLASSES, Catalogue, catalogue_of
from battledeck.lab.league import League, spearman
from battledeck.lab.studies import Mapper, Study
from tests.engine.fleet.random_designs import random_designs

PAIRINGS, BATTLES_A_PAIRING = 20, 64
FLEET_SIZES = range(3, 7)
EQUAL = 1.02
EVEN, ENOUGH = (0.35, 0.65), 0.8
UNSEEN, UNSEEN_LEAGUE, CLASS_LEAGUE = 100, 20, 10
BATTLES_A_PAIR = 12
CORRELATION = 0.85


def draw_sides(
    points: Sequence[float], pool: range, sizes: range, widest: float, dice: Dice
) -> tuple[list[int], list[int]]:
    """Two fleets that share no design, and whose points are within a ratio. Sizes may differ."""
    while True:
        ours, theirs = (sorted(dice.choice(pool) for _ in range(dice.choice(sizes))) for _ in "ab")
        less, more = sorted(sum(points[place] for place in side) for side in (ours, theirs))
        if more <= widest * less and not set(ours) & set(theirs):
            return ours, theirs


def matchup(
    designs: Sequence[Design], ours: Sequence[int], theirs: Sequence[int], catalogue: Catalogue
) -> FleetMatchup:
    first, second = (tuple(designs[place] for place in side) for side in (ours, theirs))
    return FleetMatchup(first, second, catalogue)


class Check(NamedTuple):
    catalogue: Catalogue
    seed: int
    mapper: Mapper

    @property
    def first_battle(self) -> int:
        return self.seed * 10**7

    def fleets(self, title: str, designs: Sequence[Design]) -> bool:
        points = [price(design, self.catalogue).points for design in designs]
        pool, dice, even = range(len(designs)), Dice(self.seed, "pairings", title), 0
        for number in range(PAIRINGS):
            sides = draw_sides(points, pool, FLEET_SIZES, EQUAL, dice)
            first = self.first_battle + number * BATTLES_A_PAIRING
            study = Study([matchup(designs, *sides, self.catalogue)], BATTLES_A_PAIRING, first)
            study.run(self.mapper)
            even += EVEN[0] <= study.rate().share <= EVEN[1]
            names = (", ".join(designs[place].name for place in side) for side in sides)
            print(f"  {study.rate()!s:14}", " against ".join(names))
        print(f"{title}: {even} of {PAIRINGS} pairings of equal points are even")
        return even >= ENOUGH * PAIRINGS

    def ranks(self, title: str, designs: Sequence[Design]) -> bool:
        points = [price(design, self.catalogue).points for design in designs]
        league = League(
            len(designs),
            lambda ours, theirs: matchup(designs, [ours], [theirs], self.catalogue),
            BATTLES_A_PAIR,
            self.first_battle,
        )
        league.run(self.mapper)
        standings = league.standings(points)
        for design, cost, standing in zip(designs, points, standings, strict=True):
            wins = f"wins {standing.rate.share:6.1%}, fights like {standing.worth:.0f}"
            print(f"  {design.name:9} {design.ship_class:12}{cost:4} points, {wins}")
        correlation = spearman(points, [standing.rate.share for standing in standings]) or 0
        print(f"{title}: Spearman {correlation:.3f}, from {league.battles} battles")
        return correlation >= CORRELATION


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=3, help="the fit used 1 and 2")
    seed = parser.parse_args().seed

    library = Library([bundled("resources")])
    catalogue, built_in = catalogue_of(library), list(library.every(SHIP).values())
    unseen = random_designs(catalogue, UNSEEN, seed)
    with ProcessPoolExecutor() as pool:
        check = Check(catalogue, seed, pool.map)
        met = [
            check.ranks("Built-in ships", built_in),
            check.ranks("Unseen designs", unseen[:UNSEEN_LEAGUE]),
            check.fleets("Built-in fleets", built_in),
            check.fleets("Unseen fleets", unseen),
        ]
        # These have no target. They show what is left when size does not do the ranking.
        for ship_class in CLASSES:
            peers = [design for design in unseen[UNSEEN_LEAGUE:] if design.ship_class == ship_class]
            check.ranks(f"Unseen {ship_class}s", peers[:CLASS_LEAGUE])
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
