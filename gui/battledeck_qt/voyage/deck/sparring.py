"""A duel for practice, in a window of its own. It is never saved."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from battledeck.core.dice import fresh_seed
from battledeck.duel.state import DuelSetup
from battledeck.files.branches import sandbox
from battledeck.rulesets import RULESETS
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action, name_step
from battledeck_qt.look.widgets import button, column, row
from battledeck_qt.shell.opponents import Opponents
from battledeck_qt.shell.session import Session
from battledeck_qt.variants.guests import duel_modes


class SparringDialog(QDialog):
    def __init__(self, parent: QWidget, setup: DuelSetup) -> None:
        super().__init__(parent)
        self.setWindowTitle("Sparring")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        rules, mode = RULESETS[setup.ruleset], duel_modes()[setup.ruleset]
        game = sandbox(rules, rules.start(setup, fresh_seed()), 0)
        self._opponents = Opponents(game)
        self._opponents.setParent(self)
        self.session = session = Session(game, 0, mode.recall, self._opponents)
        session.setParent(self)
        self._history = (
            action(self, "Undo", partial(self._travel, back=True), "undo", icon="undo"),
            action(self, "Redo", partial(self._travel, back=False), "redo", icon="redo"),
        )
        self.duel = screen = mode.screen(session, self._history)
        screen.setWindowFlags(Qt.WindowType.Widget)
        menus = (each for menu in screen.menus.values() for each in menu if each)
        self.addActions([*self._history, *menus])
        leave = button("Stop sparring", self.accept, "back")
        leave.setAutoDefault(False)
        bar = widgets.frame(row(6, leave, screen.bar), "bar")
        self.setLayout(column(bar, screen, gap=0))
        if owner := parent.parentWidget():
            self.resize(owner.window().size())
        screen.arrange(self.height())

        self._opponents.decided.connect(session.proceed)
        session.released.connect(session.proceed, Qt.ConnectionType.QueuedConnection)
        for signal in (session.edited, session.jumped, session.played, session.waited):
            signal.connect(self._name_steps)
        screen.result_wanted.connect(self._conclude)
        self.finished.connect(screen.retire)
        self._name_steps()
        screen.setFocus()
        session.proceed()

    def _name_steps(self) -> None:
        desk, (undo, redo) = self.duel.desk, self._history
        name_step(undo, "Undo", desk.undo_name if desk else None)
        name_step(redo, "Redo", desk.redo_name if desk else None)

    def _travel(self, *, back: bool) -> None:
        if desk := self.duel.desk:
            (desk.undo if back else desk.redo)()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc and Enter belong to the duel, and must not end it."""
        event.ignore()

    def _conclude(self) -> None:
        outcome = self.session.view.status.outcome
        verdict = "You won" if 0 in outcome.winners else "You lost" if outcome.winners else "Drawn"
        words = f"{outcome.reason}\nThis was only practice, and your ship is as it was."
        box = widgets.message(self, verdict, words)
        leave = box.addButton("End the practice", QMessageBox.ButtonRole.AcceptRole)
        leave.clicked.connect(self.accept, Qt.ConnectionType.QueuedConnection)
        box.addButton("Look back", QMessageBox.ButtonRole.RejectRole)
        box.setDefaultButton(leave)
        box.open()
