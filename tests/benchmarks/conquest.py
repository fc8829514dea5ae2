"""Plays whole games of Conquest between computer rulers, and checks its balance.

    python -m tests.benchmarks.conquest [balance] [pairs] [hard] [easy] [temperaments] ...

With `--estimated`, battles are settled from their estimate, which is quicker and serves for tuning.
"""

import argparse
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, permutations
from statistics import fmean, median
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.conquest import battles, events
from battledeck.conquest.cards import STYLES
from battledeck.conquest.estimates import estimate
from battledeck.conquest.execute import execute, settle
from battledeck.conquest.founding import generated
from battledeck.conquest.hulls import boxes
from battledeck.conquest.ruleset import Conquests
from battledeck.conquest.scenario import SCENARIO, prepare
from battledeck.core.dice import Dice
from battledeck.core.driver import computer_turns, make_bot, seat_bots
from battledeck.core.game import Game
from battledeck.core.players import LEVELS
from battledeck.files.library import built_in_library
from battledeck.fleet.design import COLOURS
from battledeck.rulesets import RULESETS

LIMIT = 40
SHAPES = ("hex", "square")
VICTORIES = ("conquest", "building", "research")


class Estimated(Conquests):
    """Settles each battle with a few rolls against its estimate."""

    def own_execute(self, record, seat, command):
        execute(record, seat, command)
        if isinstance(record.events[-1], events.Answered):
            settle(record, self.fought(record.state))

    @staticmethod
    def fought(state):
        assault, fight = battles.declared(state)
        dice, guess = Dice(state.seed, state.galaxy.turn, *fight.cell), estimate(state, fight)
        won = dice.fraction() < guess.chance
        holder, left, destroyed = fight.seats[not won], [], []
        sides = (
            (fight.attackers, guess.attackers_lost, guess.chance),
            (fight.defenders, guess.defenders_lost, 1 - guess.chance),
        )
        for side, lost, chance in sides:
            # A beaten side loses most of its ships, and the rest of the mean falls in its wins.
            beaten = min(1, lost / max(0.01, 1 - chance), 0.85)
            share = (lost - beaten * (1 - chance)) / max(0.01, chance)
            share = min(0.7, share) if side[0].seat == holder else beaten
            dead = int(share * len(side) + dice.fraction())
            ships = dice.shuffled(side)
            dead = min(dead, len(side) - (side[0].seat == holder))
            destroyed += ships[:dead]
            for each in ships[dead:]:
                harm = (boxes(state, each) - each.damage) * dice.fraction() * min(0.9, share + 0.2)
                left.append(replace(each, damage=each.damage + int(harm)))
        survivors, trapped = battles.fall_back(state, left, holder)
        return events.Fought(assault, holder, survivors, tuple(destroyed), trapped, rounds=1)


class Match(NamedTuple):
    galaxy: str
    """A scenario's id, or the shape of a galaxy to generate."""
    colours: tuple[str, ...]
    players: tuple[str, ...]
    seed: int


class Realm(NamedTuple):
    """What one seat did in a game."""

    player: str
    colour: str
    attacks: int
    ships: int
    stages: int
    technologies: tuple[str, ...]


class Played(NamedTuple):
    match: Match
    winner: int | None
    victory: str
    turns: int
    battles: int
    realms: tuple[Realm, ...]


def setup_for(match):
    content = built_in_library()
    if match.galaxy not in SHAPES:
        return prepare(content.find(SCENARIO, match.galaxy), content)

    return generated(content, match.galaxy, match.colours, match.seed, LIMIT)


def play(estimated, match):
    ruleset = Estimated() if estimated else RULESETS["conquest"]
    game = Game.start(ruleset, setup_for(match), match.seed)
    bots, deeds = seat_bots(game, match.players, match.seed), Counter()
    while turns := computer_turns(game, bots):
        deeds.update((seat, type(each).__name__) for seat, commands in turns for each in commands)
        game.submit_together(turns)
    galaxy = game.state.galaxy
    realms = tuple(
        Realm(
            match.players[seat % len(match.players)],
            realm.colour,
            *(deeds[seat, deed] for deed in ("Attack", "Build", "Grow")),
            realm.technologies,
        )
        for seat, realm in enumerate(galaxy.realms)
    )
    winner = min(game.winners, default=None)
    return Played(match, winner, galaxy.victory, galaxy.turn, galaxy.battles, realms)


def seed_of(options, *name):
    return Dice(options.seed, *name).below(2**32)


def tables(seats):
    """Every order of colours in turn, in rotations, so that each has each seat equally often."""
    orders = [order for order in permutations(COLOURS) if order[0] == COLOURS[0]]
    for number in count():
        order, turn = orders[number // 4 % len(orders)], number % 4
        yield SHAPES[(number + number // 4) % 2], (order[turn:] + order[:turn])[:seats]


def check(label, figure, met):
    print(f"{label:44}{figure:40}{'ok' if met else 'MISSES'}")
    return met


def tally(counter):
    return ", ".join(f"{name} {number}" for name, number in counter.most_common())


def balance(options, run):
    seatings = {seats: tables(seats) for seats in (2, 3, 4)}
    games = run(
        Match(*next(seatings[2 + number % 3]), ("normal",), seed_of(options, "balance", number))
        for number in range(options.games)
    )
    by_seats = {seats: [game for game in games if len(game.realms) == seats] for seats in seatings}
    for seats, some in by_seats.items():
        wins = [sum(game.winner == seat for game in some) for seat in range(seats)]
        colours = Counter(g.realms[g.winner].colour for g in some if g.winner is not None)
        print(f"{seats} seats: {summary(some)}; wins by seat {wins}; {tally(colours)}")
    ways, turns = Counter(game.victory for game in games), median(game.turns for game in games)
    met = [check("Median length", f"{turns} turns", 15 <= turns <= 30)]
    for way in (*VICTORIES, "worth"):
        share = ways[way] / len(games)
        met.append(check(way, f"{share:.1%}", share < 0.1 if way == "worth" else share >= 0.15))
    met.append(shares(games))
    fighting = sum(game.battles >= 3 for game in games) / len(games)
    print(f"Games with 3 battles or more: {fighting:.0%}")
    realms = [realm for game in games for realm in game.realms]
    known = Counter(id for realm in realms for id in realm.technologies)
    ids = setup_for(games[0].match).catalogue.technologies
    print("Realms that research:", ", ".join(f"{id} {known[id] / len(realms):.0%}" for id in ids))
    return all(met)


def pairs(options, run):
    """Two seats only, since a third of `balance` is too few games to tell them apart."""
    seatings, seeds = tables(2), (seed_of(options, "pairs", n) for n in range(options.games))
    games = run(Match(*next(seatings), ("normal",), seed) for seed in seeds)
    print(summary(games))
    return shares(games)


def shares(games):
    seats = [(game, seat) for game in games for seat in range(len(game.realms))]
    groups = defaultdict(list)
    for game, seat in seats:
        groups[f"Seat {seat + 1}"].append((game, seat))
        groups[game.realms[seat].colour].append((game, seat))
    met = [fair(label, group) for label, group in sorted(groups.items())]
    return all(met)


def summary(games):
    turns, fights = median(game.turns for game in games), median(game.battles for game in games)
    ways = tally(Counter(game.victory for game in games))
    return f"{len(games)} games, medians of {turns} turns and {fights} battles; {ways}"


def fair(label, seats):
    share = fmean(game.winner == seat for game, seat in seats)
    due = fmean(1 / len(game.realms) for game, _ in seats)
    figure = f"{share:.1%} of {len(seats)}, where {due:.1%} is fair"
    return check(label, figure, abs(share - due) <= 0.1)


def ladder(better, worse, least, options, run):
    """Each galaxy is played twice, with the players changing seat and so colour."""
    seatings, matches = tables(2), []
    for number in range(options.games // 2):
        table, seed = next(seatings), seed_of(options, better, number)
        matches += [Match(*table, pair, seed) for pair in ((better, worse), (worse, better))]
    games = run(matches)
    won = Counter(
        g.realms[g.winner].colour
        for g in games
        if g.winner is not None and g.realms[g.winner].player == better
    )
    print(f"{summary(games)}; {better} won as {tally(won)}")
    share = won.total() / len(games)
    return check(
        f"{better} against {worse}", f"{won.total()} of {len(games)}: {share:.1%}", share >= least
    )


def temperaments(options, run):
    """All four at each table, with colours and temperaments paired in every way."""
    seatings, orders = tables(4), list(permutations(STYLES))
    games = run(
        Match(
            *next(seatings),
            tuple(f"normal:{style}" for style in Dice(options.seed, number).choice(orders)),
            seed_of(options, "temperaments", number),
        )
        for number in range(options.games)
    )
    print(summary(games))
    for style in STYLES:
        seats = [(g, n) for g in games for n, r in enumerate(g.realms) if r.player.endswith(style)]
        realms = [game.realms[seat] for game, seat in seats]
        ways = Counter(game.victory for game, seat in seats if game.winner == seat)
        print(
            f"{style:9}attacks {fmean(r.attacks for r in realms):4.1f}, "
            f"ships {fmean(r.ships for r in realms):4.1f}, "
            f"stages {fmean(r.stages for r in realms):4.1f}, "
            f"technologies {fmean(len(r.technologies) for r in realms):4.1f}; "
            f"won {ways.total()}: {tally(ways)}"
        )
    return True


def scenarios(options, run):
    for id in built_in_library().every(SCENARIO):
        seeds = (seed_of(options, id, number) for number in range(options.games))
        games = run(Match(id, (), ("normal",), seed) for seed in seeds)
        wins = [sum(game.winner == seat for game in games) for seat in range(len(games[0].realms))]
        print(f"{id}: {summary(games)}; wins by seat {wins}")
    return True


def speed(options, _):
    """Each level chooses at the same points of three games: turns, and rounds of their battles."""
    views = {"turn": [], "battle": []}
    for number, seats in enumerate((2, 3, 4)):
        match = Match(*next(tables(seats)), ("normal",), seed_of(options, "speed", number))
        game = Game.start(RULESETS["conquest"], setup_for(match), match.seed)
        bots = seat_bots(game, match.players, match.seed)
        while turns := computer_turns(game, bots):
            view = game.view(turns[0][0])
            if view.battle and not view.battle.status.outcome:
                views["battle"].append(view.battle)
            elif not (view.galaxy.fighting or view.battle):
                views["turn"].append(view)
            game.submit_together(turns)
    for level in LEVELS:
        rounds = Dice(options.seed).shuffled(views["battle"])[: 20 if level == "hard" else 400]
        ours, theirs = (thought(level, some) for some in (views["turn"], rounds))
        print(
            f"{level:7}a turn {fmean(ours):.1f} ms (at most {max(ours):.0f}, of {len(ours)}), "
            f"a round of battle {fmean(theirs):.1f} ms (of {len(theirs)}): "
            f"{fmean(ours) / fmean(theirs):.2f} times"
        )
    return True


def thought(level, views):
    """The milliseconds of process time that each choice takes."""
    bot, spent = make_bot(RULESETS[views[0].ruleset], level, 1), []
    for view in views:
        start = time.process_time()
        bot.choose(view)
        spent.append(1000 * (time.process_time() - start))
    return spent


PARTS = {
    "balance": balance,
    "pairs": pairs,
    "hard": partial(ladder, "hard", "normal", 0.65),
    "easy": partial(ladder, "normal", "easy", 0.65),
    "temperaments": temperaments,
    "scenarios": scenarios,
    "speed": speed,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--games", type=int, default=200, help="for each part")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--estimated", action="store_true", help="fight no real battles")
    options = parser.parse_args()
    if options.games < 12 or options.jobs < 1 or not set(options.parts) <= set(PARTS):
        parser.error(f"it needs at least 12 games and 1 job, and parts among {', '.join(PARTS)}")
    with ProcessPoolExecutor(options.jobs) as pool:

        def run(matches):
            each = map if options.jobs == 1 else pool.map
            return list(each(partial(play, options.estimated), matches))

        met = [PARTS[part](options, run) for part in options.parts or PARTS]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
