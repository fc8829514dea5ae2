"""The lessons, as tiles of the start screen."""

from collections.abc import Mapping
from functools import partial

from battledeck_qt.shell.briefing import preview
from battledeck_qt.shell.mode import Listing, Offer
from battledeck_qt.shell.window import Window
from battledeck_qt.tutorial import course


def offers(window: Window, listings: Mapping[str, Listing]) -> list[Offer]:
    return [
        Offer(
            "Learn",
            f"{lesson.number}. {lesson.title}",
            lesson.line,
            partial(listings[lesson.ruleset].mode().paint_map, view=preview(*lesson.prepare())),
            partial(course.begin, window, lesson),
            course.is_done(lesson),
        )
        for lesson in course.lessons()
    ]
