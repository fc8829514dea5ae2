"""Users' names stay text. `NAMES_STEPS=12` makes this a long run, over every screen."""

import os

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from battledeck.files.library import Library
from tests.gui.marked import MARK, install_marked_content, look_over
from tests.gui.monkey import Monkey
from tests.gui.player import Player

STEPS = int(os.environ.get("NAMES_STEPS", "0"))


def test_markup_that_would_be_obeyed_is_found(qtbot):
    qtbot.addWidget(page := QWidget())
    QLabel(MARK, page)
    QPushButton(MARK, page).setToolTip(MARK)
    assert len(look_over(page)[0]) == 3


def test_no_screen_reads_a_name_as_markup(qtbot, home, workers, tmp_path, monkeypatch):
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda _: True)
    install_marked_content(home)
    (folder := tmp_path / "files").mkdir()
    monkey = Monkey(Player(qtbot).window, 1, folder)
    faults, shown = set(), 0
    if STEPS:
        (library := Library()).documents("scenarios")
        assert library.problems == []
        deeds = [deed for visit in monkey.visits() for deed in (visit, *[monkey.act] * STEPS)]
    else:
        deeds = [lambda id=id: monkey.load([id], 3) for id in ("first-blood", "airlock")]
    for deed in deeds:
        deed()
        found, plain = look_over(monkey.window)
        faults, shown = faults | found, shown + plain
    monkey.clear_the_way()
    print(f"{len(deeds)} looks at {len(monkey.pages)} kinds of page, and {shown} marked labels")
    assert (sorted(faults), shown > 0) == ([], True)
