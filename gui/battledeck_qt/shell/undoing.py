"""Undo and Redo: through a draft, then its game, and then any larger game that holds that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from battledeck_qt.look.actions import action, name_step
from battledeck_qt.shell.result import ResultPage
from battledeck_qt.shell.session import Session, last_move, travel
from battledeck_qt.shell.table import Table


class Undoing(QObject):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self.actions = (
            action(table, "Undo", self._step_back, "undo", icon="undo"),
            action(table, "Redo", self._step_on, "redo", icon="redo"),
        )
        table.stirred.connect(self._name_steps)

    @property
    def _desk(self) -> Session | None:
        """Undo follows whatever is being edited. Behind the curtain, even its name would tell."""
        table = self._table
        if isinstance(table.currentWidget(), ResultPage):
            return table.session
        return table.game_screen.desk if table.game_screen else None

    def _nested(self, desk: Session | None) -> bool:
        """Whether Undo and Redo go on into the whole game, once the battle has no more steps."""
        return desk is self._table.session and self._table.game is not self._table.whole

    def _name_steps(self) -> None:
        desk, whole, (undo, redo) = self._desk, self._table.whole, self.actions
        back, on = (desk.undo_name, desk.redo_name) if desk else (None, None)
        if self._nested(desk) and not self._table.session.waiting:
            back, on = back or last_move(whole), on or whole.history.redo_name
        name_step(undo, "Undo", back)
        name_step(redo, "Redo", on)

    def _step_back(self) -> None:
        table = self._table
        if not (desk := self._desk):
            return
        if self._nested(desk) and not desk.undo_name:
            game, name, consent = table.whole, last_move(table.whole), True
            go = partial(table.cross, partial(travel, game, game.undo))
        else:
            name, consent = desk.undo_name, desk.undo_needs_consent
            go = partial(self._travel, desk.undo)
        if consent:
            words = f"This takes back a step that was already sealed: {name}."
            table.with_consent("Undo?", words, go)
        else:
            go()

    def _step_on(self) -> None:
        whole = self._table.whole
        if (desk := self._desk) and self._nested(desk) and not desk.redo_name:
            self._table.cross(partial(travel, whole, whole.redo))
        elif desk:
            self._travel(desk.redo)

    def _travel(self, step: Callable[[], object]) -> None:
        """A result or a curtain cannot follow the game, as a seat's screen does."""
        page = self._table.currentWidget()
        step()
        if page is self._table.currentWidget() and not self._table.game_screen:
            self._table.sit_after_consent()
