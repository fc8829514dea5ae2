"""Fits the pricing weights to battles between built-in ships and made-up designs.

    python tests/benchmarks/fit_points.py [--battles 9000] [--keep battles.json]

It prints a [pricing] table for the tuning file. `check_points.py` then says how well that does.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec
import tomlkit
from check_points import draw_sides, matchup
from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.modules import BANDS
from battledeck.fleet.points import exact_points
from battledeck.fleet.tuning import Catalogue, catalogue_of
from battledeck.lab.battles import Job, fight
from battledeck.lab.fitting import Result, refit, repriced
from battledeck.lab.rates import Rate
from tests.engine.fleet.random_designs import random_designs

MADE_UP, SPECIALISTS = 600, 120
BUILT_IN_SHARE, SINGLE_SHARE = 0.25, 0.45
SINGLES, FLEETS = (range(1, 2), 1.5), (range(2, 7), 1.2)
"""The ships on a side, and the widest ratio of points: a rout teaches nothing."""


def with_specialists(catalogue: Catalogue) -> Catalogue:
    """No built-in weapon has a single band, so these are needed to tell the bands apart."""
    beam = catalogue.modules["beam"]
    guns = {f"{b}-gun": replace(beam, weapon=replace(beam.weapon, bands=(b,))) for b in BANDS}
    return replace(catalogue, modules=catalogue.modules | guns)


def battles(
    catalogue: Catalogue, designs: Sequence[Design], built_in: int, count: int
) -> list[Result]:
    """Each has sides of its own, since many pairings teach more than a few fought often."""
    points, sides = [exact_points(design, catalogue) for design in designs], []
    for number in range(count):
        dice = Dice(number, "fit")
        pool = range(built_in) if dice.fraction() < BUILT_IN_SHARE else range(built_in, len(points))
        sizes, widest = SINGLES if dice.fraction() < SINGLE_SHARE else FLEETS
        sides.append(sorted(map(tuple, draw_sides(points, pool, sizes, widest, dice))))
    jobs = [
        Job(number, matchup(designs, *pair, catalogue), range(number, number + 1))
        for number, pair in enumerate(sides)
    ]
    scores = defaultdict(list)
    with ProcessPoolExecutor() as workers:
        for number, (fought,) in workers.map(fight, jobs, chunksize=20):
            scores[tuple(sides[number])].append(fought.score)
    return [(*pair, Rate(sum(each), len(each))) for pair, each in scores.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=9000)
    parser.add_argument("--keep", type=Path, help="saves the results, or reads them if it exists")
    options = parser.parse_args()

    library = Library([bundled("resources")])
    usual, built_in = catalogue_of(library), list(library.every(SHIP).values())
    catalogue = with_specialists(usual)
    designs = [
        *built_in,
        *random_designs(usual, MADE_UP, seed=1),
        *random_designs(catalogue, SPECIALISTS, seed=2),
    ]
    if options.keep and options.keep.exists():
        results = msgspec.json.decode(options.keep.read_bytes(), type=list[Result])
    else:
        results = battles(catalogue, designs, len(built_in), options.battles)
        if options.keep:
            options.keep.write_bytes(msgspec.json.encode(results))

    pricing = refit(catalogue, designs, results)
    print(tomlkit.dumps({"pricing": msgspec.structs.asdict(pricing)}))
    for design in built_in:
        old, new = (exact_points(design, each) for each in (usual, repriced(usual, pricing)))
        print(f"{design.name:10}{old:4.0f} points, and {new:4.0f} with these weights")


if __name__ == "__main__":
    main()
