"""Strays at random in each lesson, and then follows the coach, which must lead to a win.

python -m tests.benchmarks.lessons [RUNS] [LESSON...]
"""

import os
import re
import sys
import tempfile
from collections import Counter
from random import Random
from types import SimpleNamespace

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "BATTLEDECK_HOME": tempfile.mkdtemp()}

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from battledeck_qt.board.view import BoardView
from battledeck_qt.decks.row import CardRow
from battledeck_qt.shell import jobs, sitting
from battledeck_qt.tutorial import course, lookout
from battledeck_qt.voyage import going
from tests.gui.player import LEFT, PLAIN, settle
from tests.gui.tutorial.pupil import Pupil
from tests.gui.workers import Workers

KEYS = "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Esc", "Q", "C", "R", "I", "N", "2", "3", "Del", "W"
WAYS_OUT = "Leave the lesson", "Start the lesson again"


def stray(pupil, dice):
    front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
    holder = front or pupil.window
    rows = [row for row in holder.findChildren(CardRow) if row.faces and row.isVisible()]
    buttons = [
        button
        for button in holder.findChildren(QAbstractButton)
        if button.isVisible() and button.accessibleName() not in WAYS_OUT
    ]
    match dice.randrange(5):
        case 0 if rows:
            row = dice.choice(rows)
            pupil.click_card(row, dice.randrange(len(row.faces)))
        case 1 if buttons:
            QTest.mouseClick(dice.choice(buttons), LEFT)
        case 2 if not front and pupil.screen:
            pupil.keys(dice.choice(KEYS), on=pupil.screen.stage)
        case 3 if pupil.signpost.target:
            pupil.obey()
        case _:
            stage = front or (pupil.screen.stage if pupil.screen else pupil.window)
            widget = stage.viewport() if isinstance(stage, BoardView) else stage
            spot = QPoint(dice.randrange(widget.width()), dice.randrange(widget.height()))
            QTest.mouseClick(widget, LEFT, PLAIN, spot)
    settle()
    pupil.watch()


def play(number, seed):
    """How it ended."""
    dice, bot = Random(seed), SimpleNamespace(addWidget=lambda *_, **__: None)
    pupil = Pupil(bot, number, painted=course.lessons()[number - 1].ruleset == "skirmish")
    step = dice.randint(1, len(pupil.lesson.script))
    while pupil.step < step:
        pupil.obey()
    for _ in range(dice.randrange(2, 12)):
        if not pupil.ended:
            stray(pupil, dice)
    ending = "ended while straying" if pupil.ended else "led to a win"
    for _ in range(60):
        if pupil.ended:
            break
        if not pupil.signpost.card:  # At a nested battle's result, or in its replay.
            pupil.press("Close the replay" if pupil.screen else "Continue")
            pupil.watch()
        elif key := re.search(r"Press (\w+) to", pupil.said):
            pupil.keys(key[1], on=pupil.screen.stage)
            pupil.watch()
        elif "Close the" in pupil.said:
            (QApplication.activePopupWidget() or QApplication.activeModalWidget()).close()
            settle()
        else:
            pupil.obey()
    assert pupil.ended, f"Lesson {number}, seed {seed}: {pupil.said}"
    assert "Victory" in pupil.words or ending == "ended while straying"
    pupil.window.deleteLater()
    settle()
    return ending


def main(runs=20, *numbers):
    jobs.ERRANDS.executor, jobs.BATCHES.executor = Workers(prompt=True), Workers()
    jobs._ERRAND_POLL_MS = sitting._FIRST_PAINT_MS = lookout.ALERT_MS = going._PAUSE_MS = 0
    lookout.ALERT_LOOKS = 10**9
    for lesson in course.lessons():
        if lesson.number in numbers or not numbers:
            print(lesson.title, dict(Counter(play(lesson.number, seed) for seed in range(runs))))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
