"""Checks a conquest's battles: the seats, the colours' hulls, the refits, and duels.

    python -m tests.benchmarks.forces [seats] [hulls] [refits] [duels] [upsets] [--battles 24]

Both sides use normal tactics. A hull is judged with the cards that its colour begins with; mixed
squadrons have none. The side that is measured changes seats.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from statistics import fmean

from battledeck.conquest.battles import ATTACKER
from battledeck.conquest.cards import Effect
from battledeck.conquest.economy import ship_cost
from battledeck.conquest.estimates import might
from battledeck.conquest.odds import Trial, sample
from battledeck.conquest.state import Way
from battledeck.core.dice import Dice
from battledeck.fleet.design import COLOURS, Colour
from battledeck.lab.rates import Rate
from tests.benchmarks.engagements import REFITS, Force, meeting
from tests.engine.conquest.staging import CATALOGUE, TUNING

RANKS = "frigates", "destroyers", "cruisers", "dreadnoughts", "deathmoons"


def trial(attack: Force, defence: Force, number: int, way: Way = "at-once") -> Trial:
    met = meeting(attack, defence, number, "system" if number // 4 % 2 else "open")
    return sample(*met, way, range(number, number + 1))[0]


def rate(pairs: Sequence[tuple[Force, Force]], way: Way = "at-once") -> Rate:
    """How often the first of each pair holds the sector."""
    wins = 0
    for number, pair in enumerate(pairs):
        side = number // 2 % 2
        wins += trial(pair[side], pair[1 - side], number, way).holder == side
    return Rate(wins, len(pairs))


def squadrons(count: int, most: int) -> Iterator[Force]:
    for number in range(count):
        dice, colour = Dice(number, "squadron"), COLOURS[number // 8 % len(COLOURS)]
        line = CATALOGUE.colours[colour].designs
        yield Force(colour, dice.choices([line] * (1 + dice.below(most))))


def of_rank(colour: Colour, rank: int, count: int = 1) -> Force:
    """The deathmoon is a dreadnought as the technology makes it."""
    cards = [card for card in CATALOGUE.colours[colour].cards if not card.needs]
    moon = [CATALOGUE.technologies["deathmoon"]] * (RANKS[rank] == "deathmoons")
    effects = [effect for card in (*cards, *moon) for effect in card.effects]
    return Force(colour, [CATALOGUE.colours[colour].designs[min(rank, 3)]] * count, effects)


def might_of(force: Force) -> float:
    scene, fight = meeting(force, force, 0)
    return sum(might(scene, vessel) for vessel in fight.attackers)


def seats(battles: int) -> None:
    trials = [trial(each, each, n) for n, each in enumerate(squadrons(12 * battles, TUNING.stack))]
    won = Rate(sum(each.holder == ATTACKER for each in trials), len(trials))
    print(f"Between equal fleets, the attacker wins {won} of {won.battles}.")
    print("Rounds:", dict(sorted(Counter(each.rounds for each in trials).items())))


def league(rank: int, ships: int, battles: int, way: Way) -> None:
    print(f"The colours' {RANKS[rank]} against each other, {ships} a side, {way}")
    forces, wins = {colour: of_rank(colour, rank, ships) for colour in COLOURS}, Counter[Colour]()
    for ours, theirs in combinations(COLOURS, 2):
        score = int(rate([(forces[ours], forces[theirs])] * battles, way).score)
        wins.update({ours: score, theirs: battles - score})
    for colour, force in forces.items():
        cost = ship_cost(meeting(force, force, 0).scene, 0, force.hulls[0])
        won, each = Rate(wins[colour], 3 * battles), might_of(force) / ships
        print(f"  {colour:7}{cost:3} tokens  might {each:4.0f}  wins {won}")


def hulls(battles: int) -> None:
    for rank in range(len(RANKS)):
        league(rank, 2, battles, "at-once")
    for colour in COLOURS:
        won = rate([(of_rank(colour, 4), of_rank(colour, 3))] * battles)
        print(f"A {colour} deathmoon beats its own dreadnought {won}.")


def refits(battles: int) -> None:
    plain = list(squadrons(4 * battles, 3))
    for name in (name for name in REFITS if name not in ("deathmoon", "mines")):
        effects = REFITS[name]
        won = rate([(force._replace(effects=effects), force) for force in plain])
        gains = (_gains(colour, effects) for colour in COLOURS)
        print(f"{name:8} wins {won} of {won.battles}. Might by class:", *gains)
    mined = (
        meeting(f, f._replace(effects=REFITS["mines"]), n, "system") for n, f in enumerate(plain)
    )
    holders = [sample(*met, "at-once", range(n, n + 1))[0].holder for n, met in enumerate(mined)]
    print(
        f"mines    hold {Rate(len(plain) - holders.count(ATTACKER), len(plain))} of {len(plain)}."
    )


def _gains(colour: Colour, effects: Sequence[Effect]) -> str:
    forces = (Force(colour, [hull]) for hull in CATALOGUE.colours[colour].designs)
    gains = (might_of(force._replace(effects=effects)) / might_of(force) - 1 for force in forces)
    return f" {colour} " + "/".join(f"{gain:+.0%}" for gain in gains)


def duels(battles: int) -> None:
    for rank in range(4):
        league(rank, 1, battles, "duels")


def upsets(battles: int) -> None:
    """Whether a cheap hull can pick off a dear one in a duel."""
    for rank, colour in product((0, 1), COLOURS):
        small = of_rank(colour, rank)
        foes = [of_rank(each, big) for each in COLOURS if each != colour for big in (2, 3)]
        trials = [trial(small, foes[n % len(foes)], n, "duels") for n in range(battles)]
        lost, sunk = (fmean(each.ships[side].lost for each in trials) for side in (0, 1))
        print(
            f"{small.hulls[0]:7} sinks a cruiser or dreadnought {sunk:.0%}, and is lost {lost:.0%}."
        )


def main() -> None:
    checks = {check.__name__: check for check in (seats, hulls, refits, duels, upsets)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", help=f"any of: {', '.join(checks)}")
    parser.add_argument("--battles", type=int, default=24)
    options = parser.parse_args()
    for name in options.checks or checks:
        if name not in checks:
            parser.error(f"there is no check {name}")
        checks[name](options.battles)


if __name__ == "__main__":
    main()
