"""Contests of decks, as the shell sees them."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.core.story import Entry
from battledeck.fleet.commands import Commit, Concede, Deploy
from battledeck.fleet.contest import mustering
from battledeck.fleet.events import Committed, Picked
from battledeck.fleet.orders import can_move
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.report import report
from battledeck.fleet.ship import Ship
from battledeck_qt.fleet.battle_board import BattleBoard
from battledeck_qt.fleet.brief import brief
from battledeck_qt.fleet.cues import cues_of
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.muster_screen import muster_screen
from battledeck_qt.fleet.puzzle_screen import PuzzleScreen
from battledeck_qt.fleet.replay import ReplayScreen
from battledeck_qt.fleet.screen import BattleScreen
from battledeck_qt.fleet.tokens import paint_map
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.ship import paint_sheet
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame, Session


class DeckMode:
    """The screens that battles and duels share, for whatever kit it has."""

    kit: ClassVar[Kit]
    concession = Concede

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        if mustering(session.view):
            return muster_screen(session, history, self._paint_pick, self.kit.ranges)
        return BattleScreen(self.kit, session, history)

    def _paint_pick(self, page: Page, view: Any, ship: Ship) -> None:
        self.kit.sheet(page, view, ship, {})

    def replay(self, reel: Reel) -> Screen:
        return ReplayScreen(self.kit, reel, self._charts)

    def report(self, session: Session) -> QWidget:
        return self._charts(session.view_at(0), session.story())

    def _charts(self, opening: Any, frames: list[Frame]) -> QWidget:
        from battledeck_qt.fleet.report import report_panel  # pyqtgraph is slow to import

        return report_panel(self.kit.book, opening, report(self.kit.book, opening, frames))

    def narrate(self, frames: list[Frame]) -> Iterator[Entry]:
        return self.kit.book.narrate(frames)

    def recall(self, frames: Iterator[Frame]) -> Commit | Deploy | None:
        for event, view in frames:
            if isinstance(event, Committed | Picked) and event.seat == view.seat:
                return Commit(event.orders) if isinstance(event, Committed) else Deploy(event.picks)
        return None


def _first_step(ship: Ship) -> str:
    if not can_move(ship):
        return "it cannot move or turn. Click an enemy to fire, or add cards from the hand."
    return "click a cell to move, or an enemy to fire. {turn-left} and {turn-right} turn it."


class FleetMode(DeckMode):
    kit = Kit(
        Playbook(),
        BattleBoard,
        paint_sheet,
        beats={},
        cues=cues_of,
        welcome=(
            "Give each ship its orders, then Commit. The enemy plots in secret, and both plans run "
            "at once.\n\nWhat happens will be told here, down to each die."
        ),
        first_step=_first_step,
    )
    paint_map = staticmethod(paint_map)
    brief = staticmethod(brief)

    def screen(self, session: Session, history: Sequence[QAction]) -> Screen:
        if session.view.setup.puzzle:
            return PuzzleScreen(self.kit, session, history)
        return super().screen(session, history)
