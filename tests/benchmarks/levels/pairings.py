"""Mirrored games between two players, and the table of how they went."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.core.driver import play_on
from battledeck.core.game import Game
from battledeck.rulesets import RULESETS

LADDER = (("hard", "normal"), ("normal", "easy"))


class Row(NamedTuple):
    first: str
    second: str
    field: str
    least: float = 0
    most: float = 1
    """The bounds on the first player's share of the decided games."""
    part: float = 1
    """Of `--battles`."""

    def __str__(self):
        return f"{self.first} against {self.second}, {self.field}"


def fight(setup_for, player, row, seed, number):
    """True if the first player won, and None for a draw. Each setup is fought from both seats."""
    dice, seat = Dice(seed, "duel", number), number % 2
    setup = setup_for(row.field, seed, number // 2)
    game = Game.start(RULESETS[setup.ruleset], setup, dice.below(2**32))
    first, second = (player(name, dice.below(2**32)) for name in (row.first, row.second))
    play_on(game, {seat: first, 1 - seat: second})
    return seat in game.winners if game.winners else None


def main(about, rows, setup_for, player):
    """The exit status: 1 if a figure misses its target."""
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
    parser.add_argument("--battles", type=int, default=200, help="for each pairing of levels")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2026, help="of the designs and the dice")
    parser.add_argument("--only", default="", help="the rows whose names hold these words")
    options = parser.parse_args()
    rows = [row for row in rows if options.only in str(row)]
    if options.battles < 2 or options.jobs < 1 or not rows:
        parser.error("it needs at least 2 battles, 1 job and 1 row")
    missed = False
    with ProcessPoolExecutor(options.jobs) as pool:
        for row in rows:
            play = partial(fight, setup_for, player, row, options.seed)
            results = list(pool.map(play, range(int(options.battles * row.part))))
            won, lost, drawn = (results.count(result) for result in (True, False, None))
            share = won / max(1, won + lost)
            met = row.least <= share <= row.most
            missed |= not met
            tally = f"won {won:3}, lost {lost:3}, drew {drawn:3}: {share:6.1%}"
            print(f"{row!s:44}{tally}  {'ok' if met else 'MISSES'}", flush=True)
    return int(missed)
