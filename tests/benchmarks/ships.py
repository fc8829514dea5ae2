"""Shows that the built-in ships play differently, and that none is far off its price.

    python -m tests.benchmarks.ships [--battles 8] [--fleets 1200] [--first 0]

Every pair of ships meets. A ship's profile is what it did in those battles, as shares and rates,
so that size alone tells no two apart. The gap between two profiles is the sum of their distances
in each trait, from 0 to 1 a trait. Half of a ship's battles should name it from the other half.
Then random fleets of equal points meet, and each ship is credited with its sides' results.
The exit status is 1 if a ship is mistaken for another, or if the league flags a price.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import Any

from battledeck.core.dice import Dice
from battledeck.core.game import Game
from battledeck.core.ruleset import EVERYTHING
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import events as ev
from battledeck.fleet.attack import shot_damage
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.matchup import FleetMatchup
from battledeck.fleet.points import price
from battledeck.fleet.state import FleetView
from battledeck.fleet.tuning import Catalogue, catalogue_of
from battledeck.lab.battles import Fought, played
from battledeck.lab.league import League, spearman
from battledeck.lab.rates import Rate
from tests.benchmarks.check_points import EQUAL, FLEET_SIZES, draw_sides, matchup

SHARES = ("range", "arc", "cards", "harms by", "saved by")
RATES = {"cells": 6, "primes": 10}
"""A round, with the difference that counts as a whole trait."""
ABEAM = {"port": "abeam", "starboard": "abeam"}

Deed = tuple[int, str, str, float]
"""A ship, a trait, which kind of it, and how much."""
Deeds = Counter[tuple[str, str]]
Profile = dict[str, dict[str, float]]


def deeds(event: Any, view: FleetView) -> Iterator[Deed]:
    match event:
        case ev.RoundBegan():
            yield from ((ship.id, "rounds", "", 1) for ship in view.ships)
        case ev.Primed(ship=id):
            yield id, "cards", view.ships[id].modules[event.module].type.role, 1
            yield id, "primes", "", 1
        case ev.Moved(ship=id):
            yield id, "cells", "", sum(a[0] != b[0] for a, b in pairwise(event.path))
        case ev.Fired(ship=id):
            arc = view.setup.board.grid.quadrant(view.ships[id].pose, view.ships[event.target].cell)
            yield id, "range", event.band, len(event.cards)
            yield id, "arc", ABEAM.get(arc, arc), len(event.cards)
        case ev.Boarded(ship=id):
            yield id, "harms by", "troops", event.through
        case ev.Hit():
            yield from _of_hit(event, view)


def _of_hit(hit: ev.Hit, view: FleetView) -> Iterator[Deed]:
    module, target = view.ships[hit.ship].modules[hit.module], view.ships[hit.target]
    assert module.type.weapon
    yield hit.ship, "harms by", module.kind, sum(hit.shots)
    unjammed = sum(shot_damage(module.type.weapon, hit.score, hit.shift.total - hit.shift.ecm))
    jammed = sum(shot_damage(module.type.weapon, hit.score, hit.shift.total))
    armoured = target.design.armour / target.boxes
    saved = {
        "ECM": (unjammed - jammed) * len(hit.shots),
        "deflector": hit.deflected,
        "defence cards": sum(points for _, points in hit.absorbed) + hit.cancelled,
        "shield": hit.shielded,
        "armour": hit.marked * armoured,
        "hull": hit.marked * (1 - armoured),
    }
    yield from ((hit.target, "saved by", kind, points) for kind, points in saved.items())


def profile(done: Deeds) -> Profile:
    found: Profile = {}
    for trait in SHARES:
        kinds = {kind: amount for (of, kind), amount in done.items() if of == trait and amount}
        found[trait] = {kind: amount / sum(kinds.values()) for kind, amount in kinds.items()}
    return found | {trait: {"": done[trait, ""] / done["rounds", ""]} for trait in RATES}


def gaps(ours: Profile, theirs: Profile) -> dict[str, float]:
    found = {}
    for trait, mine in ours.items():
        other = theirs[trait]
        apart = sum(abs(mine.get(kind, 0) - other.get(kind, 0)) for kind in {*mine, *other})
        found[trait] = min(1, apart / RATES.get(trait, 2))
    return found


def gap(ours: Profile, theirs: Profile) -> float:
    return sum(gaps(ours, theirs).values())


def summary(ship: Profile) -> str:
    def most(trait: str, skipping: Sequence[str] = ()) -> str:
        shares = {kind: share for kind, share in ship[trait].items() if kind not in skipping}
        kind = max(shares, key=shares.__getitem__, default="")
        return f"{kind} {shares[kind]:.0%}" if kind else "none"

    words = [*map(most, ("range", "arc", "harms by")), most("saved by", ["hull"])]
    words += [most("cards", ["weapon", "impulse"]), *(f"{ship[t]['']:.1f}" for t in RATES)]
    return " | ".join(words)


def _score(game: Game, seat: int) -> float:
    return float(seat in game.winners) if game.winners else 0.5


def fight(league: League) -> list[tuple[Deeds, Deeds]]:
    """Each ship's deeds in two halves of its battles, both of which meet every opponent."""
    halves = [(Deeds(), Deeds()) for _ in range(league.size)]
    for wave in league.waves():
        for place, pair, numbers in wave:
            for number in numbers:
                game, seat = played(pair, number)
                league.record((place, [Fought(number, _score(game, seat), game.rounds)]))
                designs = league.pairs[place][:: -1 if seat else 1]
                for event, view in game.story(EVERYTHING):
                    for id, trait, kind, amount in deeds(event, view):
                        halves[designs[id]][number // 4 % 2][trait, kind] += amount
    return halves


def tell_apart(names: Sequence[str], halves: Sequence[tuple[Deeds, Deeds]]) -> bool:
    whole = dict(zip(names, (profile(a + b) for a, b in halves), strict=True))
    firsts, seconds = (
        {n: profile(h[i]) for n, h in zip(names, halves, strict=True)} for i in (0, 1)
    )
    for name, ship in whole.items():
        print(f"| {name} | {summary(ship)} |")
    closest = sorted((gap(whole[a], whole[b]), a, b) for a, b in combinations(names, 2))
    for apart, a, b in closest[:3]:
        traits = gaps(whole[a], whole[b])
        print(f"{a} and {b}: {apart:.2f} apart, most of all in {max(traits, key=traits.get)}")
    print(f"The median pair: {closest[len(closest) // 2][0]:.2f}")
    noise = max((gap(firsts[name], seconds[name]), name) for name in names)
    print(f"The widest gap between one ship's two halves: {noise[0]:.2f} ({noise[1]})")
    named = sum(min(names, key=lambda n: gap(firsts[n], seconds[name])) == name for name in names)
    print(f"{named} of {len(names)} ships are named rightly from the other half of their battles")
    return named == len(names)


def check_prices(names: Sequence[str], points: Sequence[int], league: League) -> bool:
    standings = league.standings(points)
    for cost, name, standing in sorted(zip(points, names, standings, strict=True)):
        worth = f"fights like {standing.worth:3.0f} ({standing.worth / cost - 1:+.0%})"
        flag = " FLAGGED" * standing.outlier
        print(f"  {name:9}{cost:4} points, wins {standing.rate.share:6.1%}, {worth}{flag}")
    correlation = spearman(points, [standing.rate.share for standing in standings])
    print(f"Spearman {correlation:.3f}, from {league.battles} battles")
    return not any(standing.outlier for standing in standings)


def in_fleets(designs: Sequence[Design], catalogue: Catalogue, numbers: range) -> None:
    points, pool = [price(design, catalogue).points for design in designs], range(len(designs))
    scores: list[list[float]] = [[] for _ in designs]
    for number in numbers:
        ours, theirs = draw_sides(points, pool, FLEET_SIZES, EQUAL, Dice(number, "fleets"))
        score = _score(*played(matchup(designs, ours, theirs, catalogue), number))
        for side, result in ((ours, score), (theirs, 1 - score)):
            for place in {*side}:
                scores[place].append(result)
    for design, results in zip(designs, scores, strict=True):
        print(f"  Fleets with a {design.name} win {Rate(sum(results), len(results))}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=8, choices=range(8, 65, 8), help="a pair")
    parser.add_argument("--fleets", type=int, default=1200, help="battles between fleets")
    parser.add_argument("--first", type=int, default=0, help="the number of the first battle")
    options = parser.parse_args()

    library = Library([bundled("resources")])
    catalogue, designs = catalogue_of(library), list(library.every(SHIP).values())
    league = League(
        len(designs),
        lambda ours, theirs: FleetMatchup((designs[ours],), (designs[theirs],), catalogue),
        options.battles,
        options.first,
    )
    names = [design.name for design in designs]
    different = tell_apart(names, fight(league))
    priced = check_prices(names, [price(design, catalogue).points for design in designs], league)
    in_fleets(designs, catalogue, range(options.first, options.first + options.fleets))
    return int(not (different and priced))


if __name__ == "__main__":
    raise SystemExit(main())
