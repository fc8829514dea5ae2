"""The lessons, in order, and which of them the player has finished.

The start screen lists them, so whatever plays one is imported late.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from battledeck.files.places import bundled
from battledeck_qt.shell import settings
from battledeck_qt.tutorial.lesson import Lesson, read_lesson

if TYPE_CHECKING:
    from battledeck_qt.shell.window import Window


@cache
def lessons() -> tuple[Lesson, ...]:
    found = map(read_lesson, (bundled("resources") / "lessons").glob("*/lesson.toml"))
    return tuple(sorted(found, key=lambda lesson: lesson.number))


def is_done(lesson: Lesson) -> bool:
    return bool(settings.recall_text(f"lessons/{lesson.id}"))


def mark_done(lesson: Lesson) -> None:
    settings.remember(f"lessons/{lesson.id}", "done")


def begin(window: Window, lesson: Lesson) -> None:
    from battledeck_qt.modes import MODES
    from battledeck_qt.tutorial.classroom import Classroom

    listing = MODES[lesson.ruleset]
    assert listing.tutor is not None
    room = Classroom(listing.mode(), listing.tutor(), lesson)
    room.lesson_wanted.connect(lambda wanted: begin(window, wanted))
    room.scenario_wanted.connect(window.try_to_open)
    room.open()
    window.sit(room)
