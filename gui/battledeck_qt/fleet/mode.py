"""Fleet battles, as the shell sees them."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from battledeck.files.documents import Document
from battledeck.files.library import Library
from battledeck.fleet.commands import Commit, Concede
from battledeck.fleet.design import SHIP
from battledeck.fleet.events import Committed
from battledeck.fleet.report import report
from battledeck.fleet.state import Setup
from battledeck.fleet.trial import trial_battle
from battledeck.fleet.tuning import catalogue_of
from battledeck_qt.fleet.brief import brief
from battledeck_qt.fleet.maker import QuickBattle
from battledeck_qt.fleet.screen import BattleScreen
from battledeck_qt.fleet.tokens import paint_map
from battledeck_qt.shell.session import Frame, Session


class FleetMode:
    screen = BattleScreen
    maker = QuickBattle
    concession = Concede
    paint_map = staticmethod(paint_map)
    brief = staticmethod(brief)

    def report(self, session: Session) -> QWidget:
        from battledeck_qt.fleet.report import report_panel  # pyqtgraph is slow to import

        return report_panel(session.view, report(session.opening, session.story()))

    def trial(self, design: Document, library: Library) -> Setup:
        return trial_battle(design.value, list(library.every(SHIP).values()), catalogue_of(library))

    def recall(self, frames: Iterator[Frame]) -> Commit | None:
        own = (e for e, view in frames if isinstance(e, Committed) and e.seat == view.seat)
        return next((Commit(event.orders) for event in own), None)
