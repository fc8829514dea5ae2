"""Whether an endless career stays quick, and its save small.

    python -m tests.benchmarks.long_career [TURNS [SEED]]

Thirteen `normal` captains play through a real game, with its history. A turn's cost is process
time, thinking included, over the 50 turns up to each mark. The machine's speed wanders, so the
first and the last of those stretches are also played again, turn and turn about.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from battledeck.core.driver import computer_turns
from battledeck.files.games import begin, load
from tests.benchmarks.careers import VOYAGES, lived, seated, setup

STRETCH = 50
FIRST_MARK = 100


def _play_to(game, bots, turn):
    """The seconds that went on thinking, on the rules, and on fights."""
    seconds = Counter()
    while game.status.round <= turn:
        fighting, started = game.state.world.fight, process_time()
        turns = computer_turns(game, bots)
        thought = process_time()
        game.submit_together(turns)
        seconds["fights" if fighting else "thinking"] += thought - started
        seconds["fights" if fighting else "rules"] += process_time() - thought
    return seconds


def _again(state, bots):
    """Each turn's seconds, with its fights and without."""
    turn, whole, plain, started = state.world.turn, 0, 0, process_time()
    for _, after in lived(state, bots):
        taken = process_time() - started
        whole, plain = whole + taken, plain + taken * (not state.world.fight)
        if (state := after).world.turn > turn:
            yield whole, plain
            turn, whole, plain = state.world.turn, 0, 0
        started = process_time()


def main(turns=1000, seed=1000):
    game, bots, starts = begin(VOYAGES, setup(None), seed), seated(seed), []
    print("Turn: ms a turn thinking + rules + fights; the save, a turn of it, and the time to load")
    for mark in sorted({FIRST_MARK, *range(turns, FIRST_MARK, -turns // 4)}):
        _play_to(game, bots, mark - STRETCH)
        starts.append(game.state)
        seconds = _play_to(game, bots, mark)
        cost = " + ".join(
            f"{1000 * seconds[k] / STRETCH:.0f}" for k in ("thinking", "rules", "fights")
        )
        with TemporaryDirectory() as folder:
            game.save(path := Path(folder) / "career.json")
            size, started = path.stat().st_size, process_time()
            load(path)
        loading = process_time() - started
        print(
            f"  {mark}: {cost}; {size / 1e6:.1f} MB, {size / mark / 1e3:.1f} kB, {loading:.1f} s",
            flush=True,
        )
    early, late = _again(starts[0], bots), _again(starts[-1], bots)
    pairs = [(*next(early), *next(late)) for _ in range(STRETCH)]
    whole, plain, late_whole, late_plain = map(sum, zip(*pairs, strict=True))
    print(f"Turn {turns} over turn {FIRST_MARK}: {late_whole / whole:.2f}", end=" ")
    print(f"with fights, and {late_plain / plain:.2f} without")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
