"""Takes the manual's pictures again, into docs/pictures.

python -m tests.benchmarks.screens.manual [NAME...]
"""

import os
import sys
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize

from battledeck.files.library import Library
from battledeck_qt.modes import EDITOR
from battledeck_qt.shell import jobs
from tests.benchmarks.screens import tours
from tests.benchmarks.screens.palette import reduced
from tests.gui.conquest.touching import watch_out
from tests.gui.player import settle

FOLDER = Path(__file__).parents[3] / "docs" / "pictures"


def _stop(tour, name, tourist):
    """Goes as far as one stop of a tour."""
    next(stop for stop in tour(tourist) if stop == name)


def _finish_batches():
    while jobs.BATCHES.executor.run_one():
        settle()


def _battle(tourist):
    tourist.go(tourist.window.play, tours.played("cinder-belt", 1))
    tourist.press("Suggest all")


def _conquest(tourist):
    tourist.go(tourist.window.play, tours.played("the-sleeping-engine", 8))
    while not tourist.window.sitting.session.to_act:  # The computer moves first.
        watch_out(tourist)
        settle()
    watch_out(tourist)
    tourist.choose("Next idle fleet")


def _shipyard(tourist):
    _stop(tours.shipyard, "shipyard", tourist)
    _finish_batches()


def _editor(tourist):
    tourist.go(tourist.window.show_studio, EDITOR)
    tourist.close_dialogs()
    tourist.window.studio.open_document(Library().lookup("airlock", "scenario"))


@cache
def _career():
    return tours.played("interesting-times", 66, "hard")


def _bridge(page, tourist):
    tourist.go(tourist.window.play, _career())
    tourist.press(page)
    _finish_batches()


SCENES = {
    "battle": _battle,
    "effort": partial(_stop, tours.effort, "effort"),
    "pass": partial(_stop, tours.passes, "pass-run"),
    "skirmish": partial(_stop, tours.skirmish, "skirmish"),
    "conquest": _conquest,
    "voyage": partial(_bridge, "Map"),
    **{page.lower(): partial(_bridge, page) for page in ("Peoples", "Secrets", "Senate", "Gates")},
    "editor": _editor,
    "shipyard": _shipyard,
}


def main(names):
    tourist = tours.Tourist(QSize(1366, 768))
    for name in names or SCENES:
        SCENES[name](tourist)
        reduced(tourist.front().grab()).save(str(path := FOLDER / f"{name}.png"), quality=0)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "BATTLEDECK_HOME": home}
        main(sys.argv[1:])
