"""Spoils thousands of files of every kind. Each must be refused with a message, or be usable.

python -m tests.benchmarks.mutations [CASES_OF_EACH_KIND] [FIRST_SEED] [KIND...]
"""

import os
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.engine.files.mutants import TRIALS, loads, mutant

HANG_SECONDS = 5
SAVES_WEIGHT = 4
"""A save has far more to spoil than any other file."""


class Hang(BaseException):
    pass


def hang(*_):
    raise Hang


def outcome(kind, seed, folder):
    path = mutant(kind, seed, folder)
    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        return "used" if loads(kind, path) else "refused"
    except (Exception, Hang) as error:
        *_, caller, place = traceback.extract_tb(error.__traceback__)
        where = " < ".join(f"{Path(f.filename).name}:{f.lineno}" for f in (place, caller))
        print(f"  {kind}, seed {seed}, {path.name}: {repr(error)[:120]} at {where}", flush=True)
        return "hung" if isinstance(error, Hang) else "raised"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def main(cases="100", first="0", *kinds):
    signal.signal(signal.SIGPROF, hang)
    total = Counter()
    with TemporaryDirectory() as folder:
        os.environ["BATTLEDECK_HOME"] = f"{folder}/home"
        for kind in (kind for kind in TRIALS if kind.startswith(kinds or "")):
            count, began = int(cases) * (SAVES_WEIGHT if "save" in kind else 1), time.process_time()
            seeds = range(int(first), int(first) + count)
            tally = Counter(outcome(kind, seed, Path(folder)) for seed in seeds)
            print(f"{kind}: {dict(tally)} in {time.process_time() - began:.0f} s", flush=True)
            total += tally
    print(f"All {total.total()}: {dict(total)}")
    return bool(total["hung"] + total["raised"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
