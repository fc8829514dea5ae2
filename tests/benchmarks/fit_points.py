"""Fits the pricing weights to simulated battles, and says how well the present ones do.

    python tests/benchmarks/fit_points.py --battles 3000 [--fit]

Half of the battles are between built-in ships. The rest add refits with other defences, guns and
crews, so that the weights suit designs that players make too.
"""

import argparse
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from battledeck.board import Quadrant
from battledeck.core.batches import play_one
from battledeck.core.dice import Dice
from battledeck.files.library import Library
from battledeck.fleet.design import SHIP, Design, Mount, Shield
from battledeck.fleet.officers import Officers
from battledeck.fleet.points import exact_points
from battledeck.fleet.quick import face_off
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import Catalogue, Pricing, catalogue_of
from battledeck.rulesets import RULESETS

REFITS_EACH = 4
MOST_SHIPS = 5
WIDEST_ODDS = 1.35
"""No side has more than this many times the other's points: a rout teaches nothing."""
STIFFNESS = 0.002
"""The loss for moving a weight by a factor of e, which holds still those that matter little."""
ARCS: tuple[Quadrant, ...] = ("fore", "starboard", "port", "aft")
NUMBERS = (
    *("action_cards", "thrust", "tunneller", "dirty", "shield", "defence_module"),
    *("troops", "cloak", "officer_card", "critical_die"),
)


def refit(design: Design, catalogue: Catalogue, dice: Dice) -> Design:
    """The same hull, with one weapon swapped and everything that protects it rolled afresh."""
    ship, types = commission(design, catalogue), catalogue.modules
    hits = {id: kind.weapon.hits for id, kind in types.items() if kind.weapon}
    guns = [mount for mount in design.modules if mount.type in hits]
    old = guns.pop(dice.below(len(guns)))
    new = dice.choice(sorted(hits))
    tech = round(old.tech * hits[old.type] / hits[new])
    arcs = ARCS[: 1 + dice.below(len(ARCS))]
    wards = sorted(id for id, kind in types.items() if kind.defence)
    ward = [Mount(dice.choice(wards), 1 + dice.below(2)) for _ in range(dice.below(2))]
    size = ship.full_hull * (0.5 + dice.fraction())
    defence: dict[str, Any] = dice.choice(
        [
            {"armour": round(size)},
            {"ecm": 1 + dice.below(3)},
            {"deflector": 4 + dice.below(3)},
            {"shield": Shield(max(2, round(size / 6)), 1 + dice.below(3))},
        ]
    )
    return Design(
        design.name,
        design.ship_class,
        design.colour,
        (Mount("impulse"), *guns, Mount(new, min(6, max(1, tech)), arcs), *ward),
        thrust=max(1, ship.full_thrust + dice.below(3) - 1),
        officers=Officers(weaponry=1 + dice.below(3)),
        **defence,
    )


def fight(
    designs: Sequence[Design], points: np.ndarray, catalogue: Catalogue, number: int
) -> tuple[np.ndarray, np.ndarray, float]:
    """Each side's count of each design, and the first side's score."""
    dice = Dice(number, "fleets")
    while True:
        sides = [
            [dice.below(len(designs)) for _ in range(1 + dice.below(MOST_SHIPS))] for _ in "ab"
        ]
        less, more = sorted(sum(points[index] for index in side) for side in sides)
        if more <= WIDEST_ODDS * less:
            break
    first, second = ([designs[index] for index in side] for side in sides)
    setup = face_off(first, second, catalogue, dice.choice(["hex", "square"]), dice)
    winners = play_one(RULESETS["fleet"], setup, ["normal"], number).winners
    ours, theirs = (np.bincount(side, minlength=len(designs)) for side in sides)
    return ours, theirs, float(winners == (0,)) if winners else 0.5


class Record:
    """The battles fought, and how well a list of prices explains who won."""

    def __init__(self, battles: Sequence[tuple[np.ndarray, np.ndarray, float]], designs: int):
        first, second, scores = zip(*battles, strict=True)
        self.first, self.second = (
            np.array([np.pad(counts, (0, designs - len(counts))) for counts in side])
            for side in (first, second)
        )
        self.scores = np.array(scores)

    def edge(self, prices: np.ndarray) -> np.ndarray:
        return np.asarray(np.log((self.first @ prices) / (self.second @ prices)))

    def loss(self, prices: np.ndarray) -> float:
        """Of a logistic curve on the ratio of points, at its best slope."""
        odds = np.outer(np.arange(1, 16, 0.5), self.edge(prices))
        return float((np.logaddexp(0, odds) - self.scores * odds).mean(axis=1).min())


def descend(loss: Callable[[np.ndarray], float], start: np.ndarray, stiffness: float) -> np.ndarray:
    """Scales one number at a time, for as long as that helps."""

    def held(trial: np.ndarray) -> float:
        return loss(trial) + stiffness * float(np.sum(np.log(trial / start) ** 2))

    best, least = start, held(start)
    for step in (1.3, 1.3, 1.3, 1.15, 1.15, 1.15, 1.05, 1.05, 1.05, 1.02, 1.02):
        for index in range(len(start)):
            for factor in (step, 1 / step):
                trial = best * np.where(np.arange(len(start)) == index, factor, 1)
                if (value := held(trial)) < least:
                    best, least = trial, value
    return best


def weights_of(pricing: Pricing) -> np.ndarray:
    numbers = [getattr(pricing, name) for name in NUMBERS]
    return np.array([*numbers, *pricing.bands.values(), pricing.arcs[0]])


def with_weights(catalogue: Catalogue, weights: np.ndarray) -> Catalogue:
    *numbers, short, medium, long, one_arc = (round(float(weight), 3) for weight in weights)
    one_arc = min(1, one_arc)
    pricing = replace(
        catalogue.tuning.pricing,
        **dict(zip(NUMBERS, numbers, strict=True)),
        bands={"short": short, "medium": medium, "long": long},
        arcs=tuple(round(1 - (1 - one_arc) * share, 3) for share in (1, 0.5, 0.2, 0)),
    )
    return replace(catalogue, tuning=replace(catalogue.tuning, pricing=pricing))


def report(record: Record, prices: np.ndarray, names: Sequence[str]) -> None:
    edge = record.edge(prices)
    richer = np.where(edge > 0, record.scores, 1 - record.scores)
    for least, most in ((0, 5), (5, 15), (15, 35)):
        chosen = (abs(edge) > np.log1p(least / 100)) & (abs(edge) <= np.log1p(most / 100))
        print(f"{least}-{most}% more points wins {richer[chosen].mean():.0%} of {chosen.sum()}")
    worth = descend(record.loss, prices, STIFFNESS / 10) / prices
    worth /= np.exp(np.log(worth).mean())
    for index, name in enumerate(names):
        print(f"{name:10}{prices[index]:5.0f} points, fights like {worth[index] - 1:+.0%}")
    print(f"Refits are typically off by {np.log(worth[len(names) :]).std():.0%}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=3000)
    parser.add_argument("--first", type=int, default=0, help="the first battle's seed")
    parser.add_argument("--fit", action="store_true", help="also suggest better weights")
    options = parser.parse_args()

    library = Library()
    catalogue, built_in = catalogue_of(library), list(library.every(SHIP).values())
    dice = Dice(options.first, "refits")
    designs = built_in + [refit(design, catalogue, dice) for design in built_in * REFITS_EACH]

    def prices(weighted: Catalogue) -> np.ndarray:
        return np.array([exact_points(design, weighted) for design in designs])

    points, numbers = prices(catalogue), range(options.first, options.first + options.battles)
    battles = [fight(designs if n % 2 else built_in, points, catalogue, n) for n in numbers]
    record = Record(battles, len(designs))
    if options.fit:
        weights = descend(
            lambda trial: record.loss(prices(with_weights(catalogue, trial))),
            weights_of(catalogue.tuning.pricing),
            STIFFNESS,
        )
        catalogue = with_weights(catalogue, weights)
        print(catalogue.tuning.pricing)
    report(record, prices(catalogue), [design.name for design in built_in])


if __name__ == "__main__":
    main()
