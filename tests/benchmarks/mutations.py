"""Spoils thousands of files of every kind. Each must be refused with a message, or be usable.

python -m tests.benchmarks.mutations [--window] [CASES_OF_EACH_KIND] [FIRST_SEED] [KIND...]

With --window, each save, scenario or design that loads is also opened and painted.
"""

import os
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from battledeck.core.errors import BattledeckError
from tests.engine.files.mutants import TRIALS, loads, mutant

HANG_SECONDS = 5
SAVES_WEIGHT = 4
"""A save has far more to spoil than any other file."""


class Hang(BaseException):
    pass


def hang(*_):
    raise Hang


def show(window, path):
    """False for a kind of file that the window does not open by itself."""
    from tests.gui.player import settle

    raised = []
    sys.excepthook = lambda _, error, __: raised.append(error)
    try:
        window.open(str(path), briefing=False)
    except BattledeckError:
        return False
    for _ in range(2):
        settle()
        window.grab()
        if window.sitting:
            window.sitting.show_replay()
    if raised:
        raise raised[0]
    return True


def open_window():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from battledeck_qt.application import make_window
    from battledeck_qt.shell import jobs
    from tests.gui.workers import Workers

    jobs.ERRANDS.executor, jobs.BATCHES.executor = Workers(), Workers()
    window = make_window()
    window.resize(1366, 768)
    window.show()
    return window


def outcome(kind, seed, folder, window):
    path = mutant(kind, seed, folder)
    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        if not loads(kind, path):
            return "refused"
        return "shown" if window and show(window, path) else "used"
    except (Exception, Hang) as error:
        *_, caller, place = traceback.extract_tb(error.__traceback__)
        where = " < ".join(f"{Path(f.filename).name}:{f.lineno}" for f in (place, caller))
        print(f"  {kind}, seed {seed}, {path.name}: {repr(error)[:120]} at {where}", flush=True)
        return "hung" if isinstance(error, Hang) else "raised"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def main(cases="100", first="0", *kinds, shown=False):
    signal.signal(signal.SIGPROF, hang)
    total = Counter()
    with TemporaryDirectory() as folder:
        os.environ["BATTLEDECK_HOME"] = f"{folder}/home"
        window = open_window() if shown else None
        for kind in (kind for kind in TRIALS if kind.startswith(kinds or "")):
            count, began = (
                int(cases) * (SAVES_WEIGHT if kind.startswith("save") else 1),
                time.process_time(),
            )
            seeds = range(int(first), int(first) + count)
            tally = Counter(outcome(kind, seed, Path(folder), window) for seed in seeds)
            print(f"{kind}: {dict(tally)} in {time.process_time() - began:.0f} s", flush=True)
            total += tally
    print(f"All {total.total()}: {dict(total)}")
    return bool(total["hung"] + total["raised"])


if __name__ == "__main__":
    sys.exit(
        main(*(word for word in sys.argv[1:] if word != "--window"), shown="--window" in sys.argv)
    )
