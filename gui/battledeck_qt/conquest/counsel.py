"""Suggest: the computer's builds and moves for the rest of a turn, found in another process."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from battledeck.conquest.commands import Command
from battledeck.conquest.computer.advice import suggest
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.shell.jobs import Errand

Advice = tuple[list[Command], str]


def _no_advice() -> Advice:
    return [], "The search was cut short, so there is nothing to suggest."


class Counsel(QObject):
    changed = Signal()

    def __init__(self, orders: Orders) -> None:
        super().__init__(orders)
        self._orders = orders
        self._asked: ConquestView | None = None
        self._given: tuple[ConquestView | None, str] = None, ""
        self._errand = Errand(self)
        self._errand.arrived.connect(self._give)

    @property
    def busy(self) -> bool:
        return self._asked is self._orders.session.view

    @property
    def reason(self) -> str:
        """For as long as the game stays as the advice left it."""
        view, words = self._given
        return words if view is self._orders.session.view else ""

    def ask(self) -> None:
        self._asked = self._orders.session.view
        self._errand.start(partial(suggest, self._asked), _no_advice)
        self.changed.emit()

    def drop(self) -> None:
        self._errand.cancel()
        self._asked, self._given = None, (None, "")
        self.changed.emit()

    def _give(self, advice: Advice) -> None:
        (commands, words), session = advice, self._orders.session
        fresh, self._asked = self.busy, None
        if fresh:
            if commands:
                self._orders.select(None)
                session.submit_all("the suggestion", commands)
            self._given = session.view, words
        self.changed.emit()
