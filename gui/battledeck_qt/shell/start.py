"""The start screen. Its buttons need no ruleset, so they are painted before any is loaded."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from battledeck.files.places import autosaves_folder, home
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.mode import Mode, Offer
from battledeck_qt.shell.settings import last_library

_BACKDROP = QSize(1600, 900)
_MENU_WIDTH = 364
_TAGLINE = "Program your ships with cards, in secret. Then watch both plans run on one clock."

Way = tuple[str, str, Callable[[], object]]
"""A button's name, its icon and its action."""


class Backdrop(QWidget):
    """A page over the title art."""

    def paintEvent(self, _: QPaintEvent) -> None:
        size = _BACKDROP.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        with paint.smooth(self) as painter:
            place = QRectF(0, self.height() - size.height(), size.width(), size.height())
            art.draw(painter, "backdrop", place)
            painter.fillRect(self.rect(), theme.colour("veil"))


class StartPage(Backdrop):
    """Everything has its place from the first, so nothing moves when `fill` adds the rest."""

    first_painted = Signal()

    def __init__(self, ways: Mapping[str, Sequence[Way]], open: Callable[[str], object]) -> None:
        """The ways in are by heading. `open` takes a scenario's id or a save."""
        super().__init__()
        self._open, self._latest, self._painted = open, "", False
        self._lesson: Offer | None = None
        self._continue = button("Continue", lambda: open(self._latest), "play", large=True)
        self._learn = button("Learn to play", self._begin_lesson, "promote", large=True)
        self._progress, self._kept = label(" ", "muted"), label(look="muted")
        self._shelves = column()
        self._rack = widgets.frame(self._shelves)
        self._rack.setMaximumSize(1100, 820)
        self._rack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        page = row(None, self._menu(ways), 44, self._rack, None)
        page.setContentsMargins(40, 10, 40, 10)
        page.setStretchFactor(self._rack, 20)
        holder = column(None, page, None)
        holder.setStretchFactor(page, 18)
        self.setLayout(holder)

    def _menu(self, ways: Mapping[str, Sequence[Way]]) -> QWidget:
        logo = widgets.Drawing(lambda painter, rect: art.draw(painter, "logo", rect), (76, 76))
        played = any(autosaves_folder().glob("*.json"))
        first = row(*[self._continue] * played, self._learn, gap=10)
        groups = [part for heading, group in ways.items() for part in _group(heading, group)]
        title = row(logo, label("Battledeck", "banner"), None, gap=14)
        tagline = label(_TAGLINE, "muted", wrap=True)
        menu = widgets.frame(
            column(title, tagline, 12, first, self._progress, *groups, self._kept, None, gap=8)
        )
        menu.setFixedWidth(_MENU_WIDTH)
        menu.setMaximumHeight(self._rack.maximumHeight())
        return menu

    def _begin_lesson(self) -> None:
        if self._lesson:
            self._lesson.open()

    def fill(self, modes: Mapping[str, Mode], lessons: Sequence[Offer]) -> None:
        """Adds what has to be read from disk: the scenarios, and the game to continue."""
        from battledeck.files.disk import why_unwritable
        from battledeck.files.drafts import has_draft
        from battledeck.files.shelf import game_to_continue
        from battledeck.files.unsaved import Unsaved
        from battledeck_qt.shell.rack import rack
        from battledeck_qt.shell.saves import progress

        latest, faults = game_to_continue()
        self._latest = str(latest[0].path) if latest else ""
        to_learn = [lesson for lesson in lessons if not lesson.done]
        self._lesson = (to_learn or lessons)[0]
        words = f"Next: lesson {self._lesson.name}" if to_learn else " "
        words = progress(latest[1]) if latest else words
        self._progress.setText(widgets.elided(words, _MENU_WIDTH))
        self._continue.setEnabled(bool(latest))
        if latest or to_learn:
            widgets.set_look(self._continue if latest else self._learn, "primary")
        designs, scenario = has_draft(last_library()), Unsaved("scenario", ".draft").left()
        if designs or scenario:
            work = "designs have" if not scenario else "work has" if designs else "scenario has"
            self._kept.setText(f"Your unsaved {work} been kept.")
        if fault := why_unwritable(home()):
            warning = f"Nothing will be autosaved, so use Save as. {fault}"
            self._shelves.addWidget(label(warning, "warning", wrap=True))
        self._shelves.addLayout(rack(modes, lessons, self._open, faults))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)


def _group(heading: str, ways: Sequence[Way]) -> list[widgets.Part]:
    """One with no heading is a row of small buttons."""
    buttons = [button(name, show, icon, large=bool(heading)) for name, icon, show in ways]
    if not heading:
        return [10, row(*buttons, gap=10)]
    grid = QGridLayout()
    grid.setSpacing(10)
    for number, each in enumerate(buttons):
        alone = number == len(buttons) - 1 and not number % 2
        grid.addWidget(each, *divmod(number, 2), 1, 1 + alone)
    return [label(heading.upper(), "caption"), grid]
