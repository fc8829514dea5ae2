"""What a player has in hand in the galaxy. The map and every panel are drawn from this."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from battledeck.board import Cell
from battledeck.conquest.commands import Command, Purchase
from battledeck.conquest.state import ConquestView
from battledeck.core.errors import Refused
from battledeck_qt.shell.session import Session


class Ware(NamedTuple):
    """Something to be bought, that has yet to be given a system."""

    name: str
    art: str
    at: Callable[[Cell], Purchase]


class Orders(QObject):
    changed = Signal()
    """The view, the selection or what is in hand."""
    aimed = Signal()
    refused = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.view: ConquestView = session.view
        """The one on show, which lags behind the session's while events are played out."""
        self.cell: Cell | None = None
        self.ships: tuple[int, ...] = ()
        """Those of the selected sector that a move would take."""
        self.ware: Ware | None = None
        self.target: Cell | None = None
        """The sector that the pointer or a drag is over."""

    @property
    def seat(self) -> int:
        """Whose realm is on show. An onlooker follows whoever's turn it is."""
        return self.session.seat if self.session.seat >= 0 else self.view.galaxy.active

    @property
    def live(self) -> bool:
        """Whether a command can be given just now."""
        return self.view is self.session.view and self.session.to_act

    def show(self, view: ConquestView) -> None:
        self.view = view
        there = {vessel.id for vessel in view.galaxy.vessels if vessel.cell == self.cell}
        self.ships = tuple(id for id in self.ships if id in there)
        self.changed.emit()

    def select(self, cell: Cell | None, ships: tuple[int, ...] = ()) -> None:
        self.cell, self.ships, self.ware = cell, ships, None
        self.changed.emit()

    def take_up(self, ware: Ware | None) -> None:
        self.ware = ware
        self.changed.emit()

    def aim(self, target: Cell | None) -> None:
        if target != self.target:
            self.target = target
            self.aimed.emit()

    def give(self, command: Command) -> bool:
        """False, with the reason told, if it is refused."""
        try:
            self.session.submit(command)
        except Refused as error:
            self.refused.emit(str(error))
            return False
        return True
