"""A seat's draft orders and selection. The map and every panel are drawn from this."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from battledeck.core.errors import Refused
from battledeck.core.words import uncapital
from battledeck.voyage.business import Business
from battledeck.voyage.cards import AnyAction, Deck
from battledeck.voyage.commands import Command, Commit, Errand
from battledeck.voyage.counsel.business import vet
from battledeck.voyage.counsel.deck.losses import loss_words
from battledeck.voyage.counsel.guides import order_words, without
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.forecast import Forecast, forecast
from battledeck.voyage.pilot import errands, jobs
from battledeck.voyage.state import Captain, CareerView
from battledeck_qt.sheets.touchable import Touchable
from battledeck_qt.shell.session import Session


class Helm(QObject):
    changed = Signal()
    """The view, the draft or the selection."""
    refused = Signal(str)
    hinted = Signal(str)
    """Words for the line under the map, about whatever is pointed at. Empty ones clear it."""
    page_wanted = Signal(str, object)
    """A page's name, and what on it to `attend` to: an ore, an officer, a part, a seat or None."""
    star_wanted = Signal(int)
    """The map should be shown, with a star in view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.view: CareerView = session.view
        """The one on show. In a replay it is not the session's."""
        self.past = session.chronicle
        """All that this seat has been shown, up to that view."""
        self.star: int | None = self.captain.star if self.captain else None
        self._standing: Commit | None = None
        self._forecast: tuple[Commit, Forecast] | None = None
        self._warned: tuple[Commit, Commit] | None = None
        """The draft, and the orders that were held back because they would drop some of it."""
        session.edited.connect(self.changed)

    @property
    def captain(self) -> Captain | None:
        return self.view.own

    @property
    def live(self) -> bool:
        """Whether orders can be given just now."""
        return self.view is self.session.view and self.session.to_act and not self.view.world.fight

    @property
    def planning(self) -> bool:
        """Whether there are orders to show and to forecast, even if they are committed."""
        view = self.view
        on = self.captain and not (view.status.outcome or view.world.fight)
        return bool(on and view is self.session.view)

    @property
    def orders(self) -> Commit:
        """The draft. Until there is one, they are whatever the standing errand needs."""
        if not self.planning:
            return Commit()
        if isinstance(draft := self.view.sealed or self.session.draft, Commit):
            return draft
        self._standing = self._standing or errands.standing(self.view)
        return self._standing

    @property
    def forecast(self) -> Forecast | None:
        if not self.planning:
            return None
        if self._forecast is None or self._forecast[0] is not self.orders:
            self._forecast = self.orders, forecast(self.view, self.orders)
        return self._forecast[1]

    def show(self, view: CareerView) -> None:
        """A selection that was on the ship's star goes along with the ship."""
        followed = self.captain is not None and self.star == self.captain.star
        self.view, self._standing, self._forecast, self._warned = view, None, None, None
        if followed and self.captain:
            self.star = self.captain.star
        self.changed.emit()

    def select(self, star: int | None) -> None:
        if star != self.star:
            self.star = star
            self.changed.emit()

    def reveal(self, star: int) -> None:
        self.select(star)
        self.star_wanted.emit(star)

    def take_hints(self, *sheets: Touchable) -> None:
        for sheet in sheets:
            sheet.pointed.connect(lambda sheet=sheet: self.hinted.emit(sheet.hint))

    def amend(self, name: str, **fields: Any) -> bool:
        """Changes some of the orders, as one named undo step. False, and told why, if refused."""
        return self.adopt(name, replace(self.orders, **fields))

    def adopt(self, name: str, orders: Commit) -> bool:
        return self._try(lambda: self.session.edit(name, orders))

    def rewrite(self, name: str, deck: Callable[[], Deck], **fields: Any) -> bool:
        """With a deck whose making may be refused."""
        return self._try(
            lambda: self.session.edit(name, replace(self.orders, deck=deck(), **fields))
        )

    def add_job(self, name: str, action: AnyAction) -> bool:
        """An action, with the module cards that it needs, at the end of the deck."""
        return self.rewrite(name, lambda: jobs.with_job(self.view, self.orders, action))

    def send(self, name: str, errand: Errand) -> bool:
        """Replaces the deck with the first of an errand's."""
        return self._try(
            lambda: self._supplant(name, errands.piloted(self.view, self.orders, errand))
        )

    def supplant(self, name: str, orders: Commit) -> bool:
        """If they would drop others, the first try only says so."""
        return self._try(lambda: self._supplant(name, orders))

    def _supplant(self, name: str, orders: Commit) -> None:
        warned, self._warned = self._warned, None
        if warned != (self.orders, orders) and (loss := loss_words(self.view, self.orders, orders)):
            self._warned = self.orders, orders
            raise Refused(f"{loss} Do it again to go ahead.")
        self.session.edit(name, orders)

    def transact(self, name: str, *added: Business, dropping: Sequence[Business] = ()) -> bool:
        """Adds business, in place of any that it drops. What would be thwarted is refused."""

        def edit() -> None:
            kept = (each for each in self.orders.business if each not in dropping)
            orders = replace(self.orders, business=(*kept, *added))
            vet(self.view, orders, added)
            self.session.edit(name, orders)

        return self._try(edit)

    def toggle(self, order: Business, replacing: Sequence[Business] = ()) -> bool:
        """Gives business in place of any that it replaces, or withdraws it if it has been given."""
        if order in self.orders.business:
            return self.withdraw(order)
        return self.transact(uncapital(order_words(self.view, order)), order, dropping=replacing)

    def withdraw(self, order: Business) -> bool:
        step = f"withdraw “{order_words(self.view, order)}”"
        return self.amend(step, business=without(self.orders, order))

    def obey(self, order: Order) -> None:
        step = uncapital(order.name)
        if order.barred:
            self.refused.emit(order.barred)
        elif isinstance(order.does, Errand):
            self.send(step, order.does)
        elif isinstance(order.does, Commit) and order.given:
            self.adopt(f"withdraw {step}", order.does)
        elif isinstance(order.does, Commit):
            self.supplant(step, order.does)
        elif isinstance(order.does, Business):
            self.toggle(order.does)
        else:
            self.add_job(step, order.does)

    def give(self, command: Command) -> bool:
        """Straight to the game."""
        try:
            self.session.submit(command)
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    def _try(self, edit: Callable[[], object]) -> bool:
        try:
            if not self.live:
                raise Refused("No orders can be given just now.")
            edit()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True
