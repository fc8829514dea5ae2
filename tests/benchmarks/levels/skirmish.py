"""Measures the skirmish's computer players against each other, and against fixed plans.

    python tests/benchmarks/levels/skirmish.py [levels] [plans] [temperaments] [scenarios] [speed]
                                               [--battles 200] [--jobs 1]

Squads are generated, and each meets its own copy twice, with the players' seats swapped.
The exit status is 1 if a share misses its target.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import mean
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import SHAPES, Cell, Shape
from battledeck.core.dice import Dice
from battledeck.core.driver import computer_turns, make_bot, play_on, seat_bots
from battledeck.core.game import Game
from battledeck.core.players import LEVELS, TEMPERAMENTS
from battledeck.core.ruleset import Bot
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.rulesets import RULESETS
from battledeck.skirmish import events as ev
from battledeck.skirmish import stats
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.commands import Command, EndTurn
from battledeck.skirmish.computer.builds import build_of
from battledeck.skirmish.computer.routes import route
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option
from battledeck.skirmish.prospects import after_moving, prospects, worth
from battledeck.skirmish.readiness import is_ready
from battledeck.skirmish.rolling import rolled
from battledeck.skirmish.scenario import SCENARIO
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import Scene, SkirmishView
from battledeck.skirmish.targets import candidates, choices
from battledeck.skirmish.tuning import catalogue_of

LEAST_SHARE, MOST_TO_A_PLAN = 0.7, 0.4
FIRST = 1_000_000
"""The players were tuned on squads with lower numbers."""
SIZES = (3, 4, 5)

RULESET = RULESETS["skirmish"]
LIBRARY = Library([bundled("resources")])
CATALOGUE = catalogue_of(LIBRARY)
CHARACTERS = [each for _, each in sorted(LIBRARY.every(CHARACTER).items())]
GEAR = {
    sort: [id for id, item in sorted(CATALOGUE.book.equipment.items()) if item.sort == sort]
    for sort in ("weapon", "armour", "gear")
}


def generated(dice: Dice) -> Character:
    """Half are rolled species with random gear. The rest are rolled animals, or built in."""
    if (sort := dice.below(6)) == 0:
        return rolled("animal", CATALOGUE, dice)
    if sort <= 2:
        return dice.choice(CHARACTERS)
    extras = [dice.choice(GEAR[sort]) for sort in ("armour", "gear") if dice.below(2)]
    equipment = dice.choice(GEAR["weapon"]), *extras
    return replace(rolled("species", CATALOGUE, dice), equipment=equipment)


def mirrored(number: int, shape: Shape, size: int = 0) -> Game:
    """Battles 2n and 2n + 1 have the same squads, ground and seed."""
    dice = Dice(number // 2, "mirror", shape)
    members = tuple(Member(own=generated(dice)) for _ in range(size or dice.choice(SIZES)))
    setup = face_off(Force("Red", members), Force("Blue", members), CATALOGUE, shape, dice)
    return Game.start(RULESET, setup, dice.below(2**32))


class FixedPlan(NamedTuple):
    """It attacks whenever it can, by the best odds unless its plan says otherwise."""

    name: str
    seed: int

    def choose(self, view: SkirmishView) -> list[Command]:
        scene, dice = view.scene, Dice(self.seed, view.scene.cards_played)
        if scene.active is None:
            waiting = scene.waiting(view.seat)
            fighter = next((f for f in waiting if self._attack(scene, f)), waiting[0])
        else:
            fighter = scene.fighters[scene.active]
        attack, move = self._attack(scene, fighter), self._move(scene, fighter, dice)
        attacked = any(scene.book.abilities[id].verb == "attack" for id in fighter.used)
        if self.name == "kite" and attacked:
            return [move or attack or EndTurn(fighter.id)]
        return [attack or move or _bracing(scene, fighter)]

    def _attack(self, scene: Scene, fighter: Fighter) -> Command | None:
        ranked = []
        for option in _ready(scene, fighter):
            ability = option.ability
            spends = ability.charges or ability.advantages or ability.fatigue
            if not option.attack or ability.move or (spends and self.name != "everything"):
                continue
            for cells in _aims(scene, fighter, option):
                found = prospects(scene, fighter, option, cells)
                if (value := worth(fighter, found) / max(1, ability.time)) > 0:
                    weak = -_life(scene, found[0].target) if self.name == "weakest" else 0
                    ranked.append(((weak, value), option.command(fighter, cells)))
        return max(ranked, key=lambda entry: entry[0])[1] if ranked else None

    def _move(self, scene: Scene, fighter: Fighter, dice: Dice) -> Command | None:
        build, enemies = build_of(scene, fighter), scene.enemies(fighter.seat)
        move = build.move
        if self.name == "still" or not move or not is_ready(scene, fighter, move):
            return None
        if not (cells := dice.shuffled(candidates(scene, fighter, move))):
            return None
        if not enemies:
            return move.command(fighter, (cells[0],))
        if self.name == "weakest":
            enemies = [min(enemies, key=partial(_life, scene))]
        ends = frozenset(enemy.cell for enemy in enemies)
        steps = route(scene, ends, fighter.seat, opens=False, hacks=False)
        cells.sort(key=steps.__getitem__)
        if self.name == "kite":
            if any(scene.book.abilities[id].verb == "attack" for id in fighter.used):
                return move.command(fighter, (cells[-1],))
            shots = (c for c in reversed(cells) if _has_a_shot(scene, fighter, move, c))
            return move.command(fighter, (next(shots, cells[0]),))
        return move.command(fighter, (cells[0],))


PLANS = {
    "rush": "runs at the nearest enemy",
    "kite": "attacks from as far as it can, and then runs",
    "still": "never moves, and defends when it has no target",
    "everything": "rushes, and spends every charge and token on attacks",
    "weakest": "hunts whichever enemy has least left",
}


def _ready(scene: Scene, fighter: Fighter) -> list[Option]:
    return [o for o in build_of(scene, fighter).options if is_ready(scene, fighter, o)]


def _aims(scene: Scene, fighter: Fighter, option: Option) -> Iterator[tuple[Cell, ...]]:
    enemies = {enemy.cell for enemy in scene.enemies(fighter.seat)}
    for cells in choices(scene, fighter, option):
        if enemies.issuperset(cells):
            yield cells


def _has_a_shot(scene: Scene, fighter: Fighter, move: Option, cell: Cell) -> bool:
    arm, (after, _) = build_of(scene, fighter).arm, after_moving(scene, fighter, move, cell)
    return bool(arm and any(_aims(after, after.fighters[fighter.id], arm)))


def _life(scene: Scene, fighter: Fighter) -> int:
    return build_of(scene, fighter).life - fighter.stress_lost - sum(fighter.wounds)


def _bracing(scene: Scene, fighter: Fighter) -> Command:
    ways = (o for o in _ready(scene, fighter) if o.id in ("defend", "cower"))
    return next((option.command(fighter) for option in ways), EndTurn(fighter.id))


class Fought(NamedTuple):
    won: bool | None
    """By the first player named. None for a draw."""
    rounds: int
    ranges: list[int]
    backs: list[bool]
    """For each of its attacks, the range, and whether it came from behind."""


def player(name: str, seed: int) -> Bot:
    return FixedPlan(name, seed) if name in PLANS else make_bot(RULESET, name, seed)


def fight(ours: str, theirs: str, shape: Shape, number: int) -> Fought:
    game, seat = mirrored(number, shape), number % 2
    play_on(game, {seat: player(ours, 2 * number), 1 - seat: player(theirs, 2 * number + 1)})
    ranges, backs = [], []
    for step in range(1, game.history.cursor + 1):
        scene = game.state_at(step - 1).scene
        for event in game.history[step].events:
            if isinstance(event, ev.Attacked) and scene.fighters[event.character].seat == seat:
                attacker, target = scene.fighters[event.character], scene.fighters[event.target]
                ranges.append(scene.board.grid.range(attacker.cell, target.cell))
                backs.append(stats.has(scene, target, "behind", attacker))
    return Fought(seat in game.winners if game.winners else None, game.rounds, ranges, backs)


def meet(
    options: argparse.Namespace, ours: str, theirs: str, shapes: tuple[Shape, ...], battles: int
) -> float:
    """Prints a row, and gives the first player's share of the decided battles."""
    numbers, fought = range(options.first, options.first + battles // len(shapes)), []
    for shape in shapes:
        fought += options.map(partial(fight, ours, theirs, shape), numbers)
    tally = Counter(each.won for each in fought)
    share = tally[True] / max(1, tally[True] + tally[False])
    ranges = [far for each in fought for far in each.ranges] or [0]
    backs = [behind for each in fought for behind in each.backs] or [False]
    print(
        f"{ours} against {theirs}, {' and '.join(shapes)}: {tally[True]} to {tally[False]}, "
        f"{share:.1%}, {tally[None]} drawn, {mean(each.rounds for each in fought):.1f} rounds. "
        f"Its attacks: mean range {mean(ranges):.1f}, {mean(backs):.0%} from behind",
        flush=True,
    )
    return share


def levels(options: argparse.Namespace) -> bool:
    pairings = ("normal", "easy"), ("hard", "normal")
    shares = [meet(options, *pair, (s,), options.battles) for pair in pairings for s in SHAPES]
    return min(shares) >= LEAST_SHARE


def plans(options: argparse.Namespace) -> bool:
    shares = [meet(options, plan, "hard", tuple(SHAPES), options.battles) for plan in PLANS]
    return max(shares) <= MOST_TO_A_PLAN


def temperaments(options: argparse.Namespace) -> bool:
    """Each against `normal` with none."""
    for level in options.level or LEVELS:
        for name in (level, *(f"{level}:{temperament}" for temperament in TEMPERAMENTS)):
            meet(options, name, "normal", tuple(SHAPES), options.battles)
    return True


def ending(id: str, players: tuple[str, ...], seed: int) -> str:
    game = Game.start(RULESET, RULESET.prepare(LIBRARY.find(SCENARIO, id), LIBRARY), seed)
    play_on(game, seat_bots(game, players, seed))
    return str(game.state.scene.outcome.reason).partition(",")[0]


def scenarios(options: argparse.Namespace) -> bool:
    """Each level in each seat, against `normal`."""
    seeds = range(options.first, options.first + options.battles)
    for id in sorted(LIBRARY.every(SCENARIO)):
        for level in options.level or LEVELS:
            for players in dict.fromkeys([(level, "normal"), ("normal", level)]):
                endings = Counter(options.map(partial(ending, id, players), seeds))
                told = "; ".join(f"{times} × {reason}" for reason, times in endings.most_common())
                print(f"{id}, {' against '.join(players)}: {told}", flush=True)
    return True


def speed(options: argparse.Namespace) -> bool:
    """The processor time that `hard` takes for all six of its characters' turns in a round."""
    rounds: Counter[tuple[int, int]] = Counter()
    decisions = []
    for number in range(options.first, options.first + 2 * options.battles, 2):
        game = mirrored(number, SHAPES[number // 2 % 2], size=6)
        bots = seat_bots(game, ["hard", "normal"], number)
        while not game.finished:
            asked, turns = process_time(), computer_turns(game, bots)
            if game.to_act == (0,):
                decisions.append(round(1000 * (process_time() - asked)))
                rounds[number, game.status.round] += decisions[-1]
            game.submit_together(turns)
    for name, times in (("rounds", rounds.values()), ("decisions", decisions)):
        print(f"{len(times)} {name}: mean {mean(times):.0f} ms, longest {max(times)} ms")
    return True


def main() -> int:
    every: tuple[Callable[[argparse.Namespace], bool], ...]
    every = levels, plans, temperaments, scenarios, speed
    studies = {study.__name__: study for study in every}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("studies", nargs="*", help=f"any of {', '.join(studies)}")
    parser.add_argument("--battles", type=int, default=200, help="for each row")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--first", type=int, default=FIRST, help="the first battle's number")
    parser.add_argument("--level", action="append", choices=LEVELS, help="by default, each")
    options = parser.parse_args()
    if options.battles < 2 or options.jobs < 1:
        parser.error("--battles must be at least 2, and --jobs at least 1")
    if unknown := [name for name in options.studies if name not in studies]:
        parser.error(f'there is no study "{unknown[0]}"')
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        options.map = pool.map if options.jobs > 1 else map
        met = [studies[name](options) for name in options.studies or ("levels", "plans")]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
