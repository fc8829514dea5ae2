"""Skirmishes, as the shell sees them."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.core.dice import Dice
from battledeck.files.library import Library
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.commands import Concede
from battledeck.skirmish.narration import narrate
from battledeck.skirmish.squads import SQUAD, members_of, points
from battledeck.skirmish.state import Setup
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, label, row
from battledeck_qt.shell.makers import QuickMaker, shape_buttons
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.skirmish.brief import brief
from battledeck_qt.skirmish.panels import ReplayScreen
from battledeck_qt.skirmish.screen import SkirmishScreen
from battledeck_qt.skirmish.tokens import paint_map


class QuickSkirmish(QuickMaker):
    """Any two squads, on ground made up for them."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._catalogue = catalogue_of(library)
        squads = library.documents(SQUAD.folder).values()
        self._forces = [Force(s.value.name, members_of(s.value, library.beside(s))) for s in squads]
        names = [
            f"{widgets.elided(f.name, 130)} · {points(f.members, self._catalogue)}"
            for f in self._forces
        ]
        first, second = (Dice(self._seed).shuffled(range(len(names))) * 2)[:2]
        self._menus = [
            widgets.chooser(name, names, place, lambda _: self.changed.emit())
            for name, place in (("First squad", first), ("Second squad", second))
        ]
        shapes, reroll = (
            shape_buttons(self, self._reshape),
            button("Other ground", self._reroll, "dice"),
        )
        self.setLayout(
            row(
                self._menus[0], label("against", "muted"), self._menus[1], 8, *shapes, reroll, gap=6
            )
        )

    def setup(self) -> Setup:
        first, second = (self._forces[menu.currentIndex()] for menu in self._menus)
        setup = face_off(first, second, self._catalogue, self._shape, Dice(self._seed, "terrain"))
        return replace(setup, title="Skirmish")


class SkirmishMode:
    paint_map = staticmethod(paint_map)
    brief = staticmethod(brief)
    narrate = staticmethod(narrate)
    concession = Concede

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        return SkirmishScreen(session, history)

    def replay(self, reel: Reel) -> Screen:
        return ReplayScreen(reel, self._charts)

    def report(self, session: Session) -> QWidget:
        return self._charts(session.view_at(0), session.story())

    def _charts(self, opening: Any, frames: list[Frame]) -> QWidget:
        from battledeck_qt.skirmish.report import report_panel  # pyqtgraph is slow to import

        return report_panel(opening, frames)

    def recall(self, frames: Iterator[Frame]) -> None:
        """A command takes effect at once, so there is no draft to find again."""
