"""How soon the window opens, and how smoothly its board pans."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.rows import Figures, Row, in_turn

LAUNCHES = 15


def launched(which, home):
    """What a new process printed. With no display it draws offscreen."""
    env = {**os.environ, "BATTLEDECK_HOME": str(home)}
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & env.keys():
        env.setdefault("QT_QPA_PLATFORM", "offscreen")
    # The script's own folder must not hide modules of the standard library.
    script = [sys.executable, "-P", Path(__file__).with_name("launching.py"), which]
    done = subprocess.run(script, env=env, check=True, capture_output=True, text=True, timeout=60)
    return done.stdout.split()


def launch():
    filled = []

    def ours(_):
        first, whole, *_ = launched("ours", home)
        filled.append(1000 * float(whole))
        return 1000 * float(first)

    with TemporaryDirectory() as home:
        launched("ours", home)  # Compiles whatever has changed.
        figures = in_turn(ours, lambda _: 1000 * float(launched("empty", home)[0]), LAUNCHES)
    method = (
        f"A process's own time from its start. Medians of {LAUNCHES} launches of each. The first "
        f"paint has the art, menus and buttons. The scenarios are in at {median(filled):,.0f} ms."
    )
    return Figures(*figures, "ms", method)


ROWS = [
    Row("launch", "Launch to the start screen, to an empty window", launch, 2, at_most=True),
]
