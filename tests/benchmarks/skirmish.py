"""Measures skirmishes: whether mirrored ones are even, and how well build points predict wins.

    python tests/benchmarks/skirmish.py [mirror] [lead] [singles] [speed] [--battles 400]

Each battle of a row has its own seed, which also scatters its terrain. Mirrored seats are never
swapped, since that would hide an advantage. The exit status is 1 if a share misses its target.
"""

import argparse
from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import mean, median, quantiles
from time import process_time

from battledeck.board import SHAPES, Shape
from battledeck.core.batches import Result, tally
from battledeck.core.dice import Dice
from battledeck.core.driver import computer_turns, play_on, seat_bots
from battledeck.core.game import Game
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.lab.league import spearman
from battledeck.rulesets import RULESETS
from battledeck.skirmish import events as ev
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.squads import SQUAD, Member, members_of, points
from battledeck.skirmish.tuning import catalogue_of

SHARE = (0.43, 0.57)
LEADS = (0, 0.1, 0.25, 0.5)
"""The bounds of each band, as a share of the cheaper side's points."""
SIZES = range(2, 6)

LIBRARY = Library([bundled("resources")])
CATALOGUE = catalogue_of(LIBRARY)
CHARACTERS = {id: Member(own=each) for id, each in sorted(LIBRARY.every(CHARACTER).items())}

Side = tuple[Member, ...]


def begin(sides: Sequence[Side], shape: Shape, seed: int) -> Game:
    first, second = (Force("Side", side) for side in sides)
    setup = face_off(first, second, CATALOGUE, shape, Dice(seed, "terrain"))
    return Game.start(RULESETS["skirmish"], setup, seed)


def fight(sides: Sequence[Side], shape: Shape, seed: int) -> Game:
    game = begin(sides, shape, seed)
    play_on(game, seat_bots(game, ["normal"], seed))
    return game


def drawn_squad(dice: Dice, size: int) -> Side:
    return tuple(dice.choice(list(CHARACTERS.values())) for _ in range(size))


def injuries(game: Game) -> tuple[set[int], set[int]]:
    """The characters that were injured, and those of them that used an ability afterwards."""
    injured: set[int] = set()
    fought_on: set[int] = set()
    for step in range(1, game.history.cursor + 1):
        for event in game.history[step].events:
            if isinstance(event, ev.Attacked) and event.blow and event.blow.injury:
                injured.add(event.target)
            elif isinstance(event, ev.Harmed) and event.blow.injury:
                injured.add(event.character)
            elif isinstance(event, ev.Used) and event.character in injured:
                fought_on.add(event.character)
    return injured, fought_on


def mirror(options: argparse.Namespace) -> bool:
    """The built-in squads in turn, each against itself."""
    squads = [members_of(squad, LIBRARY) for _, squad in sorted(LIBRARY.every(SQUAD).items())]
    even = True
    for shape in SHAPES:
        results, everyone, injured, fought_on, timed_out = [], 0, 0, 0, 0
        for seed in range(options.first, options.first + options.battles):
            game = fight([squads[seed % len(squads)]] * 2, shape, seed)
            results.append(Result(game.winners, game.rounds, 0))
            hurt, on = injuries(game)
            everyone += len(game.state.scene.fighters)
            injured, fought_on = injured + len(hurt), fought_on + len(on)
            timed_out += game.state.scene.outcome.reason.startswith("Time is up")
        total = tally(results, 2)
        share = total.wins[0] / max(1, sum(total.wins))
        even &= SHARE[0] <= share <= SHARE[1]
        print(
            f"{shape:7}{total.wins[0]} to {total.wins[1]}, first seat {share:.1%}, "
            f"{total.draws} drawn, {timed_out} out of time, {total.mean_rounds:.1f} rounds. "
            f"Of {everyone} characters, {injured / everyone:.1%} injured, "
            f"and {fought_on / everyone:.1%} injured and then used an ability",
            flush=True,
        )
    return even


def dearer_wins(least: float, most: float, seed: int) -> bool | None:
    """Random squads, drawn again until their lead falls in a band. None for a draw."""
    dice, share = Dice(seed, "squads", str(least)), -1.0
    while not least < share <= most:
        sides = [drawn_squad(dice, dice.choice(SIZES)) for _ in range(2)]
        costs = [points(side, CATALOGUE) for side in sides]
        share = max(costs) / min(costs) - 1
    winners = fight(sides, SHAPES[seed % 2], seed).winners
    return costs.index(max(costs)) in winners if winners else None


def lead(options: argparse.Namespace) -> bool:
    seeds = range(options.first, options.first + options.battles)
    for least, most in pairwise(LEADS):
        results = [dearer_wins(least, most, seed) for seed in seeds]
        print(
            f"lead of {least:.0%} to {most:.0%}: the dearer side won {results.count(True)} "
            f"of {len(results)}, with {results.count(None)} drawn",
            flush=True,
        )
    return True


def singles(options: argparse.Namespace) -> bool:
    """Every pair of characters meets once on each shape, changing seats. A draw is half a win."""
    scores: dict[str, list[float]] = {id: [] for id in CHARACTERS}
    for number, pair in enumerate(combinations(CHARACTERS, 2)):
        for turn, shape in enumerate(SHAPES):
            ids = pair[::-1] if (number + turn) % 2 else pair
            seed = options.first + 2 * number + turn
            game = fight([(CHARACTERS[id],) for id in ids], shape, seed)
            for seat, id in enumerate(ids):
                scores[id].append(seat in game.winners if game.winners else 0.5)
    costs = {id: points((member,), CATALOGUE) for id, member in CHARACTERS.items()}
    for id in sorted(costs, key=costs.__getitem__):
        print(f"  {id:20}{costs[id]:4} BP {mean(scores[id]):4.0%}")
    rank = spearman(list(costs.values()), [mean(scores[id]) for id in costs])
    fought = sum(map(len, scores.values())) // 2
    print(f"{len(costs)} characters, {fought} battles: Spearman {rank:.2f}", flush=True)
    return True


def speed(options: argparse.Namespace) -> bool:
    """Processor time, for random squads of four."""
    wholes, decisions = [], []
    for seed in range(options.first, options.first + options.battles):
        dice, began = Dice(seed, "squads"), process_time()
        game = begin([drawn_squad(dice, 4), drawn_squad(dice, 4)], SHAPES[seed % 2], seed)
        bots = seat_bots(game, ["normal"], seed)
        while not game.finished:
            asked = process_time()
            turns = computer_turns(game, bots)
            decisions.append(1000 * (process_time() - asked))
            game.submit_together(turns)
        wholes.append(1000 * (process_time() - began))
    print(
        f"{len(wholes)} battles: median {median(wholes):.0f} ms. {len(decisions)} decisions: "
        f"mean {mean(decisions):.1f} ms, 99% within {quantiles(decisions, n=100)[-1]:.0f} ms, "
        f"longest {max(decisions):.0f} ms"
    )
    return True


def main() -> int:
    studies = {study.__name__: study for study in (mirror, lead, singles, speed)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("studies", nargs="*", help=f"any of {', '.join(studies)}; by default all")
    parser.add_argument("--battles", type=int, default=400, help="for each row")
    parser.add_argument("--first", type=int, default=0, help="the first battle's seed")
    options = parser.parse_args()
    if options.battles < 1:
        parser.error("--battles must be at least 1")
    if unknown := [name for name in options.studies if name not in studies]:
        parser.error(f'there is no study "{unknown[0]}"')
    met = [studies[name](options) for name in options.studies or studies]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
