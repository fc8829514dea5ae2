"""`battledeck sim` on two cores and on one, by the wall clock, from launch to exit."""

import json
import os
import subprocess
import sys
from time import perf_counter

from tests.benchmarks.speed.rows import Figures, Row, Unmeasured, in_turn

TURNS = 3
BATTLES = 1000
SIDES = ("anvil+rapier+tack", "maul+halo+nettle")
_LAUNCH = "from battledeck_qt.launch import main; main()"


def two_jobs():
    if (os.cpu_count() or 1) < 2:
        raise Unmeasured("It needs two cores.")
    results = []

    def rate(jobs):
        options = ["--battles", str(BATTLES), "--jobs", str(jobs), "--json"]
        began = perf_counter()
        output = subprocess.check_output([sys.executable, "-c", _LAUNCH, "sim", *SIDES, *options])
        results.append({**json.loads(output), "seconds": None})
        return BATTLES / (perf_counter() - began)

    figures = in_turn(lambda _: rate(2), lambda _: rate(1), TURNS)
    assert all(result == results[0] for result in results), f"The results differ: {results}"
    method = (
        f"Medians of {TURNS} runs of {BATTLES} battles, {' against '.join(SIDES)}, "
        "launch included. All gave the same results."
    )
    return Figures(*figures, "a second", method)


ROWS = [Row("jobs", "Battles of sim --jobs 2, to --jobs 1", two_jobs, 1.7)]
