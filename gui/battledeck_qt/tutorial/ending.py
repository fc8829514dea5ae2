"""The page after a lesson: what it taught, and the way on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from battledeck.core.ruleset import Outcome
from battledeck.files.library import built_in_library
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.start import Backdrop
from battledeck_qt.tutorial import course
from battledeck_qt.tutorial.advice import COLOUR
from battledeck_qt.tutorial.lesson import PUPIL, Lesson

_ADVICE = "Follow the green arrow, and this one cannot be lost."


class Ending(Backdrop):
    lesson_wanted = Signal(object)
    scenario_wanted = Signal(str)
    left = Signal()

    def __init__(self, lesson: Lesson, outcome: Outcome) -> None:
        super().__init__()
        won = PUPIL in outcome.winners
        again = self._opener("Play it again" if won else "Try again", lesson, "replay")
        onward = self._way_on(lesson) if won else again
        widgets.set_look(onward, "primary")
        onward.setAutoDefault(True)
        self.setFocusProxy(onward)
        choices = dict.fromkeys((button("Start screen", self.left.emit, large=True), again, onward))
        points = lesson.learnt if won else (outcome.reason, _ADVICE)
        lines = [_point("commit" if won else "chevron-right", words) for words in points]
        story = column(_verdict(lesson, outcome), 12, *lines, None, gap=12)
        body = row(story, 28, self._course())
        body.setStretch(0, 1)
        panel = widgets.frame(column(body, 14, row(None, *choices), margin=30), "box")
        widgets.fit_text(panel, 880)
        self.setLayout(column(None, row(None, panel, None), None))

    def _opener(self, words: str, lesson: Lesson, icon: str, *, large: bool = True) -> QPushButton:
        opener = button(words, partial(self.lesson_wanted.emit, lesson), icon, large=large)
        opener.setToolTip(widgets.tip(lesson.line))
        return opener

    def _way_on(self, lesson: Lesson) -> QPushButton:
        if (id := lesson.leads_to) is None:
            later = next(each for each in course.lessons() if each.number > lesson.number)
            return self._opener(f"Next: {later.title}", later, "play")
        name = built_in_library().documents("scenarios")[id].value.name
        return button(f"Play {name}", partial(self.scenario_wanted.emit, id), "play", large=True)

    def _course(self) -> QLayout:
        lessons, openers = course.lessons(), []
        for lesson in lessons:
            done = course.is_done(lesson)
            words, icon = f"{lesson.number}. {lesson.title}", "commit" if done else "chevron-right"
            openers.append(opener := self._opener(words, lesson, icon, large=False))
            opener.setAccessibleDescription("Done" if done else "Not done yet")
            opener.setStyleSheet("text-align: left")
        tally = f"{sum(map(course.is_done, lessons))} OF {len(lessons)} LESSONS DONE"
        return column(label(tally, "caption"), *openers, None, gap=6)


def _emblem(icon: str, colour: str, size: int) -> QWidget:
    return widgets.Drawing(
        lambda painter, rect: art.draw(painter, f"icons/{icon}", rect, theme.colour(colour)),
        (size, size),
    )


def _point(icon: str, words: str) -> QLayout:
    line = row(_emblem(icon, COLOUR, 18), label(words, wrap=True), gap=10)
    line.setStretch(1, 1)
    return line


def _verdict(lesson: Lesson, outcome: Outcome) -> QLayout:
    if PUPIL in outcome.winners:
        verdict, emblem = "Victory", _emblem("trophy", "accent", 64)
    else:
        verdict, emblem = "Defeat" if outcome.winners else "Draw", _emblem("flag", "warning", 64)
    about = label(f"Lesson {lesson.number}: {lesson.title}", "muted")
    return row(emblem, column(label(verdict, "banner"), about, gap=0), None, gap=18)
