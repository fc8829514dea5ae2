"""How soon the window opens, and how smoothly its board pans."""

import os
import subprocess
import sys
from functools import partial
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


def panning(cell_pixels):
    script = [sys.executable, "-m", "tests.benchmarks.speed.panning", str(cell_pixels)]
    with TemporaryDirectory() as home:
        env = {**os.environ, "BATTLEDECK_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        printed = subprocess.check_output(script, env=env, stderr=subprocess.DEVNULL)
    ours, baseline, slowest = map(float, printed.split())
    zoom = f"Cells of {cell_pixels} pixels" if cell_pixels else "Fitted"
    method = (
        f"{zoom}: the mean frame of a diagonal pan onto new ground, offscreen at 1366x768. New "
        f"ground comes in strips, so our slowest frame is {slowest:.0f} ms."
    )
    return Figures(ours, baseline, "ms", method)


PAN = "A frame panning 100 x 100 hexes with 200 units, {}, to an item a cell"
ROWS = [
    Row("launch", "Launch to the start screen, to an empty window", launch, 2, at_most=True),
    Row("pan", PAN.format("fitted"), partial(panning, 0), 0.25, at_most=True),
    Row("pan", PAN.format("zoomed in"), partial(panning, 48), 0.25, at_most=True),
]
