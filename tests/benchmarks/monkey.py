"""Random clicks, keys, drags, undos and loads, across all screens. Any exception is a fault.

python -m tests.benchmarks.monkey [DEEDS [SEED [SCENARIO]]]

Every so many deeds it goes in by another button or tile of the start screen, or loads a game that
is under way. Workers run in this process, so that what they raise is seen too. Given a scenario,
it loads only that, at several stages.
"""

import os
import sys
import traceback
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import pytest

_STAY = 60
"""Deeds behind each door."""


def _run(deeds, seed, folder, scenario):
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    from battledeck_qt.application import make_window
    from battledeck_qt.shell import jobs
    from tests.gui.designer import SMALL
    from tests.gui.monkey import Monkey
    from tests.gui.workers import Workers

    class Watched(Workers):
        def failed(self, error):
            note(error)

    def note(error):
        place = traceback.extract_tb(error.__traceback__)[-1:]
        key = (
            f"{type(error).__name__}: {str(error)[:120]} {[f'{f.name}:{f.lineno}' for f in place]}"
        )
        faults[key] += 1
        if faults[key] == 1:
            print(f"\nAfter {monkey.deeds.total()} deeds:", *monkey.recent, sep="\n  ")
            traceback.print_exception(error, limit=-8, file=sys.stdout)

    def heard(kind, _, words):
        if kind != QtMsgType.QtDebugMsg and "This plugin does not support" not in words:
            note(Warning(words))

    faults, changes = Counter(), pytest.MonkeyPatch()
    for name, value in SMALL.items():
        changes.setattr(name, value)
    jobs.ERRANDS.executor, jobs.BATCHES.executor = Watched(prompt=True), Watched()
    jobs._ERRAND_POLL_MS = 0
    window = make_window()
    window.resize(1366, 768)
    window.show()
    monkey = Monkey(window, seed, folder)
    sys.excepthook = lambda _, error, __: note(error)
    qInstallMessageHandler(heard)
    for visit in cycle(monkey.stages(scenario) if scenario else monkey.visits()):
        print(monkey.deeds.total(), f"{process_time():.0f} s", end="; ", file=sys.stderr)
        for deed in (visit, *[monkey.act] * _STAY):
            try:
                deed()
            except Exception as error:
                note(error)
            if monkey.deeds.total() >= deeds:
                return monkey, faults
    raise AssertionError("The start screen has no way in.")


def main(deeds=10_000, seed=1, scenario=""):
    with TemporaryDirectory() as home, TemporaryDirectory() as folder:
        os.environ.update(BATTLEDECK_HOME=home, HOME=folder, QT_QPA_PLATFORM="offscreen")
        with (
            patch("battledeck.core.dice.randbelow", Random(seed).randrange),
            patch("PySide6.QtGui.QDesktopServices.openUrl"),
        ):
            monkey, faults = _run(deeds, seed, Path(folder), scenario)
    print("\nDeeds:", dict(monkey.deeds.most_common()))
    print("Pages:", dict(monkey.pages.most_common()))
    print(f"Faults: {faults.total()}", *(f"{n} x {key}" for key, n in faults.items()), sep="\n  ")
    sys.stdout.flush()
    os._exit(bool(faults))  # The window would ask about unsaved work.


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), *sys.argv[3:])
