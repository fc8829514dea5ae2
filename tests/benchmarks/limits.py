"""The processor time and the extra memory that it takes to load or refuse a file at each limit.

python -m tests.benchmarks.limits [WORD...]
"""

import os
import re
import resource
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import battledeck
from battledeck.core.errors import BattledeckError
from battledeck.core.limits import PICTURE_BYTES
from battledeck.files.disk import read_bytes
from battledeck.files.stock import built_ins
from battledeck_qt.poker.scenery import read_picture
from tests.engine.files import oversized
from tests.engine.files.oversized import Case, made, png
from tests.engine.fleet.builders import battle, play_round, ship


def long_game(path):
    """One real round of two fleets, repeated until the save is nearly at the limit."""
    from battledeck.core.game import Moment
    from battledeck.fleet import Wait

    game = battle(*(ship(n % 2, divmod(n, 10)) for n in range(60)), round_limit=1000)
    play_round(game, {n: [Wait()] * 20 for n in range(60)})
    steps = [game.history[n].events for n in range(1, len(game.history))]
    game.save(path)
    before = path.stat().st_size
    for rounds in (1, None):
        for events in steps * (rounds or int(190e6 / (path.stat().st_size - before))):
            game.history.record("round", Moment(events))
        game.save(path)
    print(f"  ({path.stat().st_size / 1e6:.0f} MB)", end="", flush=True)


CASES = {
    **oversized.CASES,
    "picture of 52 megapixels": Case("png", lambda _: png(7200, 7200)),
    "picture of 53 megapixels": Case("png", lambda _: png(7280, 7280), "the limit is 52"),
    "picture of 10 gigapixels": Case("png", lambda _: png(100_000, 1), "the limit is 52"),
    "a real save near 200 MB": Case("json", long_game),
}


def in_a_child(work):
    """So that each has a peak of its own."""
    if not (child := os.fork()):
        try:
            work()
        except BaseException as error:
            print(f"  FAILED: {repr(error)[:200]}", flush=True)
            os._exit(1)
        os._exit(0)
    return os.waitpid(child, 0)[1]


def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def measure(name, path):
    resource.setrlimit(resource.RLIMIT_CPU, (90, 90))
    memory, began, said = peak(), time.process_time(), ""
    try:
        if path.suffix == ".png":
            read_picture(read_bytes(path, PICTURE_BYTES))
        else:
            oversized.read(path)
    except BattledeckError as error:
        said = str(error).replace(str(path), "")
    figures = f"{time.process_time() - began:5.2f} s {peak() - memory:4.0f} MB"
    print(f"{name:43}{figures}  {said[:110] or 'loaded'}", flush=True)
    assert re.search(CASES[name].cause or r"\A\Z", said)


def main(*words):
    built_ins()
    battledeck.new_game("first-blood")
    oversized.LIBRARY.lookup("first-blood")
    failures = 0
    for name in (name for name in CASES if not words or any(word in name for word in words)):
        with TemporaryDirectory() as folder:
            in_a_child(lambda name=name: made(CASES[name], Path(folder)) and None)
            failures += in_a_child(lambda name=name: measure(name, next(Path(folder).iterdir())))
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
