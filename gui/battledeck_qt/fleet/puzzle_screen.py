"""A battle's screen for a puzzle: hints stand in for Suggest, and another try for the result."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget

from battledeck.fleet.goals import SOLVER
from battledeck.fleet.timeline import Timeline, timelines
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.puzzle_panel import PuzzlePanel
from battledeck_qt.fleet.screen import BattleScreen
from battledeck_qt.look import widgets
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.shell.victories import mark_won

_WELCOME = (
    "You have one round, and the enemy's decks are fixed. They lie along the clock above the "
    "board, with yours.\n\nRehearse shows what the dice could do. A failed try costs nothing."
)


class PuzzleScreen(BattleScreen):
    layout_name = "puzzle"

    def __init__(self, kit: Kit, session: Session, history: Sequence[QAction]) -> None:
        self._puzzle = session.view.setup.puzzle
        self.panel = PuzzlePanel(session.view_at(0), self._puzzle)
        self._as_run: dict[int, Timeline] = {}
        """The decks of the round or the rehearsal that was last shown."""
        super().__init__(kit._replace(welcome=_WELCOME), session, history)
        dock = self._puzzle_dock = widgets.dock("Puzzle", self.panel, titled=False)
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.addDockWidget(Qt.DockWidgetArea.TopDockWidgetArea, dock)
        self.menus["Orders"] = [self.panel.hint, self.panel.solution, None, *self.menus["Orders"]]
        self.panel.lanes.ship_picked.connect(self.select)
        self.panel.solution_wanted.connect(self._lay_out_solution)
        self.panel.retry_wanted.connect(self._try_again)
        self.panel.open_wanted.connect(self.open_wanted)
        self.playback.advanced.connect(self._show_clock)

    def arrange(self, height: int) -> None:
        dock = self._puzzle_dock
        self.resizeDocks([dock], [dock.sizeHint().height()], Qt.Orientation.Vertical)
        super().arrange(height)

    def play(self, opening: Any, frames: Sequence[Frame], *, lingers: bool = False) -> None:
        self._as_run = timelines(opening, frames, SOLVER)
        super().play(opening, frames, lingers=lingers)

    def watch(self, opening: Any, frames: list[Frame]) -> None:
        view = self.plotter.view
        if view.seat == SOLVER and view.status.outcome and SOLVER in view.status.outcome.winners:
            mark_won(view.status.title)
        super().watch(opening, frames)

    def refresh(self) -> None:
        super().refresh()
        self.roster.show_opponents({})
        view, watching = self.plotter.view, self.playback.running
        outcome = None if watching else view.status.outcome
        if outcome:
            self.controls.commit_button.hide()
            session = self.plotter.session
            self._as_run = timelines(session.view_at(0), session.story(), SOLVER)
        self.panel.show_state(outcome, plotting=not watching and self.plotter.session.to_act)
        self._show_clock()

    def _show_clock(self) -> None:
        if self.playback.running:
            self.panel.lanes.show_decks(self._as_run, self.playback.tick)
        else:
            self.panel.lanes.show_decks(self.plotter.plans or self._as_run)

    def conclude(self) -> None:
        """The key that commits also goes on, once the verdict is up."""
        if self.panel.onward.hasFocus():
            self.panel.onward.click()
        else:
            self.panel.onward.setFocus()

    def _lay_out_solution(self) -> None:
        holding = {ship.id: () for ship in self.plotter.fleet}
        decks = holding | {order.ship: order.deck for order in self._puzzle.solution}
        self.plotter.give("the solution", lambda: decks)

    def _try_again(self) -> None:
        self.setFocus()
        self.plotter.session.undo()
