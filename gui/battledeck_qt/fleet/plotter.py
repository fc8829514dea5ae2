"""The seat's draft orders as the panels see them: the selected ship, its deck and the forecast."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from battledeck.core.dice import fresh_seed
from battledeck.core.errors import Refused
from battledeck.fleet.cards import Deck
from battledeck.fleet.commands import Commit, Order
from battledeck.fleet.computer.normal import plan_decks
from battledeck.fleet.contest import fleet_of
from battledeck.fleet.forecast import forecast
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.timeline import Timeline
from battledeck_qt.shell.session import Session


class Plotter(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.selected = -1
        self.plans: dict[int, Timeline] = {}
        session.edited.connect(self.refresh)
        self.new_round()

    @property
    def view(self) -> FleetView:
        view: FleetView = self._session.view
        return view

    @property
    def fleet(self) -> list[Ship]:
        return fleet_of(self.view, self.view.seat)

    @property
    def decks(self) -> dict[int, Deck]:
        """The new ones."""
        draft = self._session.draft
        return {
            order.ship: order.deck for order in (draft.orders if draft else self.view.sealed or ())
        }

    @property
    def idle(self) -> list[Ship]:
        """The ships without new orders."""
        decks = self.decks
        return [ship for ship in self.fleet if ship.id not in decks]

    @property
    def ship(self) -> Ship | None:
        """The selected ship, if it can be given orders now."""
        ship = self.view.ships[self.selected]
        return ship if self._session.to_act and ship in self.fleet else None

    def deck_of(self, ship: Ship) -> Deck:
        return self.decks.get(ship.id, ship.program.standing)

    def new_round(self) -> None:
        """Reads the game afresh, with one of the seat's own ships selected if there is one."""
        if self.selected not in [ship.id for ship in self.fleet]:
            self.selected = (self.fleet or self.view.ships)[0].id
        self._known = self.decks
        self.refresh()

    def refresh(self) -> None:
        decks = self.decks
        # Undo may change a deck that is not on show, and the player should see what it did.
        touched = [id for id in decks | self._known if decks.get(id) != self._known.get(id)]
        if touched and self.selected not in touched:
            self.selected = touched[0]
        self._known = decks
        self.plans = {} if self.view.status.outcome else forecast(self.view, decks)
        self.changed.emit()

    def select(self, id: int) -> None:
        if id != self.selected:
            self.selected = id
            self.changed.emit()

    def select_next(self, step: int) -> None:
        if ids := [ship.id for ship in self.fleet]:
            place = ids.index(self.selected) + step if self.selected in ids else 0
            self.select(ids[place % len(ids)])

    def edit(self, name: str, change: Callable[[Deck], Deck]) -> None:
        """Changes the deck on show, which may be last round's."""
        if ship := self.ship:
            self._give(name, lambda: {ship.id: change(self.deck_of(ship))})

    def order(self, name: str, make: Callable[[Ship, Deck], Deck]) -> None:
        """An order from the board. The first of a round starts a new deck."""
        if ship := self.ship:
            self._give(name, lambda: {ship.id: make(ship, self.decks.get(ship.id, ()))})

    def suggest(self, ships: Sequence[Ship]) -> None:
        # A seed of its own, so that a suggestion tells nothing of the opponent's plan.
        ids = [ship.id for ship in ships]
        self._give("Suggest", lambda: plan_decks(self.view, ids, fresh_seed()))

    def commit(self) -> None:
        if self._session.to_act:
            self._session.submit(self._session.draft or Commit())
        else:
            self._session.submit()

    def _give(self, name: str, decks: Callable[[], dict[int, Deck]]) -> None:
        try:
            orders = sorted((self.decks | decks()).items())
            self._session.edit(name, Commit(tuple(Order(*order) for order in orders)))
        except Refused as refusal:
            self.refused.emit(str(refusal))
