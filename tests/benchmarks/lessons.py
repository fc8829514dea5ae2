"""Strays at random in each lesson, and then follows the coach, which must lead to a win.

python -m tests.benchmarks.lessons [RUNS]
"""

import os
import sys
import tempfile
from collections import Counter
from random import Random
from types import SimpleNamespace

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "BATTLEDECK_HOME": tempfile.mkdtemp()}

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from battledeck_qt.decks.row import CardRow
from battledeck_qt.shell import jobs, sitting
from battledeck_qt.tutorial import course, lookout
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
        case 2 if not front:
            pupil.keys(dice.choice(KEYS), on=pupil.screen.stage)
        case 3 if pupil.signpost.target:
            pupil.obey()
        case _:
            widget = front or pupil.screen.stage.viewport()
            spot = QPoint(dice.randrange(widget.width()), dice.randrange(widget.height()))
            QTest.mouseClick(widget, LEFT, PLAIN, spot)
    settle()
    pupil.watch()


def play(number, seed):
    """How it ended."""
    dice, bot = Random(seed), SimpleNamespace(addWidget=lambda *_, **__: None)
    pupil = Pupil(bot, number, painted=course.lessons()[number - 1].ruleset == "skirmish")
    pupil.obey(dice.randrange(len(pupil.lesson.script)))
    for _ in range(dice.randrange(2, 12)):
        if not pupil.ended:
            stray(pupil, dice)
    ending = "ended while straying" if pupil.ended else "led to a win"
    for _ in range(60):
        if pupil.ended:
            break
        if "Close the" in pupil.said:
            (QApplication.activePopupWidget() or QApplication.activeModalWidget()).close()
            settle()
        else:
            pupil.obey()
    assert pupil.ended, f"Lesson {number}, seed {seed}: {pupil.said}"
    assert "Victory" in pupil.words or ending == "ended while straying"
    pupil.window.deleteLater()
    settle()
    return ending


def main(runs):
    jobs.ERRANDS.executor, jobs.BATCHES.executor = Workers(prompt=True), Workers()
    jobs._ERRAND_POLL_MS = sitting._FIRST_PAINT_MS = lookout.ALERT_MS = 0
    lookout.ALERT_LOOKS = 10**9
    for lesson in course.lessons():
        print(lesson.title, dict(Counter(play(lesson.number, seed) for seed in range(runs))))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
