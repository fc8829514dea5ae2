"""What a player has in hand in the galaxy. The map and every panel are drawn from this."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from battledeck.board import Cell
from battledeck.conquest.commands import Command, Move, Purchase
from battledeck.conquest.foresight import movable, scout, siege
from battledeck.conquest.state import ConquestView, Vessel
from battledeck.conquest.voyages import Voyage, voyage
from battledeck.core.errors import Refused
from battledeck_qt.shell.session import Session


class Ware(NamedTuple):
    """Something to be bought, that has yet to be given a system."""

    name: str
    art: str
    """Its whole name, folder and all."""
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
        self.lone = False
        """Whether a move would take just one of the ships."""
        self.hauling = False
        """Whether the ships are being dragged."""

    @property
    def seat(self) -> int:
        """Whose realm is on show. An onlooker follows whoever's turn it is."""
        return self.session.seat if self.session.seat >= 0 else self.view.galaxy.active

    @property
    def live(self) -> bool:
        """Whether a command can be given just now."""
        return self.view is self.session.view and self.session.to_act

    @property
    def fleet(self) -> list[Vessel]:
        """The ships in hand."""
        return [vessel for vessel in self.view.galaxy.vessels if vessel.id in self.ships]

    @property
    def sent(self) -> tuple[int, ...]:
        """The ships that a move to the target would take."""
        if self.lone and self.target and self.ships:
            return (scout(self.view, self.fleet, self.target).id,)
        return self.ships

    def voyage_to(self, goal: Cell) -> Voyage | None:
        """Of the ships that would be sent, if they cannot get there in this turn."""
        fleet = [vessel for vessel in self.fleet if vessel.id in self.sent]
        return voyage(self.view, fleet, goal) if fleet else None

    def show(self, view: ConquestView) -> None:
        before, self.view = self.view.galaxy, view
        if (before.turn, before.active) != (view.galaxy.turn, view.galaxy.active):
            self.ships, self.ware = (), None
        there = {vessel.id for vessel in view.galaxy.vessels if vessel.cell == self.cell}
        self.ships = tuple(id for id in self.ships if id in there)
        self.changed.emit()

    def select(self, cell: Cell | None, ships: tuple[int, ...] = ()) -> None:
        self.cell, self.ships, self.ware = cell, ships, None
        self.changed.emit()

    def pick_fleet(self, cell: Cell, most: int | None = None) -> None:
        """Selects a sector, with those of its ships that can move, or the cheapest of them."""
        ready = movable(self.view, self.seat, cell) if self.live else []
        self.select(cell, tuple(vessel.id for vessel in ready[:most]))

    def pick(self, cell: Cell) -> None:
        """Picking a fleet again takes one ship, then two, and so on. A lone ship is put down."""
        ready, held = len(movable(self.view, self.seat, cell)), len(self.ships)
        if cell != self.cell or not held:
            self.pick_fleet(cell)
        else:
            self.pick_fleet(cell, held % ready + 1 if ready > 1 else 0)

    def back_out(self) -> None:
        """Puts down the ware, or else the selection."""
        if self.ware:
            self.take_up(None)
        else:
            self.select(None)

    def take_up(self, ware: Ware | None) -> None:
        self.ware = ware
        self.changed.emit()

    def aim(self, target: Cell | None, *, lone: bool = False) -> None:
        if (target, lone) != (self.target, self.lone):
            self.target, self.lone = target, lone
            self.aimed.emit()

    def send(self, to: Cell, *, lone: bool = False) -> None:
        """As many ships again stay in hand if some are left behind, so that a fleet scatters fast.

        Otherwise the selection goes along, and lets go of ships that have a system to take
        or a battle to fight. Ships that cannot get there yet go as far as they can.
        """
        self.aim(to, lone=lone)
        start, held, sent = self.cell, len(self.ships), self.sent
        if far := self.voyage_to(to):
            to = far.leg.path[-1]
        if start is None or not self.give(Move(sent, to)):
            return
        if movable(self.view, self.seat, start) and to not in self.view.galaxy.contested:
            self.pick_fleet(start, held)
        elif siege(self.view, self.seat, to):
            self.select(to)
        else:
            self.select(to, tuple(v.id for v in movable(self.view, self.seat, to) if v.id in sent))

    def buy(self, cell: Cell, *, again: bool = False) -> None:
        """The ware in hand, which stays there if it is refused or wanted `again`."""
        if self.ware and self.give(self.ware.at(cell)) and not again:
            self.select(cell)

    def give(self, command: Command) -> bool:
        """False, with the reason told, if it is refused."""
        try:
            self.session.submit(command)
        except Refused as error:
            self.refused.emit(str(error))
            return False
        return True
