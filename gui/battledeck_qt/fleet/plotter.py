"""A seat's draft orders as the panels see them: the selection, its decks and the forecast."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.errors import Refused
from battledeck.fleet.cards import Deck
from battledeck.fleet.commands import Commit, Order
from battledeck.fleet.contest import fleet_of
from battledeck.fleet.editing import playable
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Timeline
from battledeck_qt.shell.session import Session


class Plotter(QObject):
    changed = Signal()
    refused = Signal(str)
    committed = Signal()

    def __init__(self, session: Session, book: Playbook) -> None:
        super().__init__()
        self.session, self.book = session, book
        self.selected = -1
        self.others: list[int] = []
        """Ships that take the same orders as the selected one."""
        self.locked = False
        """While a round is being shown, nothing can be edited."""
        self.plans: dict[int, Timeline] = {}
        session.edited.connect(self.refresh)
        self.new_round()

    def sit_at(self, session: Session) -> None:
        """Plots for another seat, as when writing a guess at its orders."""
        self.session.edited.disconnect(self.refresh)
        self.session = session
        session.edited.connect(self.refresh)
        self.new_round()

    @property
    def view(self) -> Any:
        return self.session.view

    @property
    def fleet(self) -> list[Ship]:
        return fleet_of(self.view, self.view.seat)

    @property
    def decks(self) -> dict[int, Deck]:
        """The new ones."""
        draft = self.session.draft
        orders = draft.orders if isinstance(draft, Commit) else self.view.sealed or ()
        return {order.ship: order.deck for order in orders}

    @property
    def idle(self) -> list[Ship]:
        """The ships without new orders."""
        decks = self.decks
        return [ship for ship in self.fleet if ship.id not in decks]

    @property
    def ship(self) -> Ship | None:
        """The selected ship, if it can be given orders now."""
        ship: Ship = self.view.ships[self.selected]
        return ship if self.session.to_act and not self.locked and ship in self.fleet else None

    @property
    def group(self) -> list[Ship]:
        """The ships that an order goes to, the selected one first."""
        return [self.ship, *(self.view.ships[id] for id in self.others)] if self.ship else []

    def deck_of(self, ship: Ship) -> Deck:
        return self.decks.get(ship.id, playable(ship, ship.program.standing))

    def new_round(self) -> None:
        """Reads the game afresh, with one of the seat's own ships selected if there is one."""
        if self.selected not in [ship.id for ship in self.fleet]:
            self.selected = (self.fleet or self.view.ships)[0].id
        self._known, self.others = self.decks, []
        self.refresh()

    def refresh(self) -> None:
        decks = self.decks
        # Undo may change a deck that is not on show, and the player should see what it did.
        touched = [id for id in decks | self._known if decks.get(id) != self._known.get(id)]
        if touched and self.selected not in touched:
            self.selected, self.others = touched[0], []
        self._known = decks
        shown = {ship.id: self.deck_of(ship) for ship in self.fleet}
        self.plans = {} if self.view.status.outcome else self.book.forecast(self.view, shown)
        self.changed.emit()

    def select(self, id: int, others: Sequence[int] = ()) -> None:
        own = [ship.id for ship in self.fleet]
        others = [other for other in others if other != id and other in own and id in own]
        if (id, others) != (self.selected, self.others):
            self.selected, self.others = id, others
            self.changed.emit()

    def toggle(self, id: int) -> None:
        """Adds a ship to the selection, or takes it out."""
        ids = [ship.id for ship in self.group]
        first, *rest = ([other for other in ids if other != id] if id in ids else [*ids, id]) or [
            id
        ]
        self.select(first, rest)

    def select_all(self) -> None:
        if ids := [ship.id for ship in self.fleet]:
            self.select(self.selected if self.selected in ids else ids[0], ids)

    def select_next(self, step: int) -> None:
        if ids := [ship.id for ship in self.fleet]:
            place = ids.index(self.selected) + step if self.selected in ids else 0
            self.select(ids[place % len(ids)])

    def edit(self, name: str, change: Callable[[Deck], Deck]) -> None:
        """Changes the deck on show, which may be last round's."""
        if ship := self.ship:
            self.give(name, lambda: {ship.id: change(self.deck_of(ship))})

    def order(
        self, name: str, make: Callable[[Ship, Deck], Deck], ships: Sequence[Ship] = ()
    ) -> None:
        """By default for the selected ships. The first order of a round starts a new deck."""
        self.give(name, lambda: self.ordered(make, ships or self.group))

    def ordered(self, make: Callable[[Ship, Deck], Deck], ships: Sequence[Ship]) -> dict[int, Deck]:
        """A ship that cannot take an order is left out, unless none can."""
        decks, refusals = {}, []
        for ship in ships:
            try:
                decks[ship.id] = make(ship, self.decks.get(ship.id, ()))
            except Refused as refusal:
                refusals.append(refusal)
        if refusals and not decks:
            raise refusals[0]
        return decks

    def commit(self) -> None:
        if self.session.to_act:
            self.committed.emit()
            self.session.submit(self.session.draft or Commit())
        else:
            self.session.give_way()

    def give(self, name: str, decks: Callable[[], dict[int, Deck]]) -> bool:
        """As one undo step. False if they were refused."""
        try:
            if given := decks():
                orders = sorted((self.decks | given).items())
                self.session.edit(name, Commit(tuple(Order(*order) for order in orders)))
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True
