"""Checks that battles between identical sides are even, seldom drawn, and of a good length.

    python tests/benchmarks/mirror.py [--battles 400] [--styles]

Every battle has a seed of its own, which also scatters its terrain. Seats are never swapped, since
that would hide an advantage. The exit status is 1 if any figure misses its target.
"""

import argparse
from collections.abc import Sequence
from itertools import product

from battledeck.board import Shape
from battledeck.core.batches import Result, Tally, play_one, tally
from battledeck.core.dice import Dice
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet.charting import STYLES, USUAL_STYLE
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.quick import face_off
from battledeck.fleet.tuning import Catalogue, catalogue_of
from battledeck.rulesets import RULESETS

SHAPES: tuple[Shape, ...] = ("hex", "square")
SQUADRON = ("maul", "corona", "mirage", "nettle", "tack")
"""Four classes, and every colour."""
SHARE = (0.43, 0.57)
DRAWN = 0.15
ROUNDS = (3, 10)


def fight(
    fleet: Sequence[Design], catalogue: Catalogue, shape: Shape, seed: int, style: str = USUAL_STYLE
) -> Result:
    setup = face_off(fleet, fleet, catalogue, shape, Dice(seed, "terrain"), style)
    return play_one(RULESETS["fleet"], setup, ["normal"], seed)


def misses(total: Tally) -> list[str]:
    decided = sum(total.wins)
    met = {
        "share": decided and all(SHARE[0] <= wins / decided <= SHARE[1] for wins in total.wins),
        "draws": total.draws / total.battles < DRAWN,
        "rounds": ROUNDS[0] <= total.mean_rounds <= ROUNDS[1],
    }
    return [target for target, is_met in met.items() if not is_met]


def summary(total: Tally) -> str:
    first, second = total.wins
    return (
        f"{first:4} to {second:<4} first seat {first / max(1, first + second):6.1%}, "
        f"drawn {total.draws / total.battles:5.1%}, {total.mean_rounds:4.1f} rounds"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=400, help="for each row")
    parser.add_argument("--first", type=int, default=0, help="the first battle's seed")
    parser.add_argument("--each", action="store_true", help="also show each single ship's figures")
    parser.add_argument("--styles", action="store_true", help="single ships on each style of map")
    options = parser.parse_args()
    if options.battles < 1:
        parser.error("--battles must be at least 1")

    library = Library([bundled("resources")])
    catalogue, designs = catalogue_of(library), library.every(SHIP)
    rotations = {
        "single ships": [[design] for design in designs.values()],
        "squadron": [[designs[id] for id in SQUADRON]],
    }
    rows = [(name, shape, USUAL_STYLE) for name, shape in product(rotations, SHAPES)]
    if options.styles:
        rows = [("single ships", shape, style) for style, shape in product(STYLES, SHAPES)]
    failed = False
    for row, (name, shape, style) in enumerate(rows):
        first, fleets = options.first + row * options.battles, rotations[name]
        results = [
            fight(fleets[number % len(fleets)], catalogue, shape, first + number, style)
            for number in range(options.battles)
        ]
        total = tally(results, 2)
        missed = misses(total)
        failed |= bool(missed)
        verdict = f"MISSES {', '.join(missed)}" if missed else "ok"
        print(f"{name:13}{shape:7}{style:10}{summary(total)}  {verdict}", flush=True)
        if options.each and len(fleets) > 1:
            for index, fleet in enumerate(fleets[: options.battles]):
                print(f"  {fleet[0].name:18}{summary(tally(results[index :: len(fleets)], 2))}")
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
