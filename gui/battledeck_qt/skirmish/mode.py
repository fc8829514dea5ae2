"""Skirmishes, as the shell sees them."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.skirmish.commands import Concede
from battledeck.skirmish.narration import narrate
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.skirmish.brief import brief
from battledeck_qt.skirmish.replay import ReplayScreen
from battledeck_qt.skirmish.screen import SkirmishScreen
from battledeck_qt.skirmish.tokens import paint_map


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
