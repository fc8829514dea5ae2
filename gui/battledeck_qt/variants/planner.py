"""A seat's draft orders as a variant's panels see them, with the selection and the playback."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from battledeck.core.dice import fresh_seed
from battledeck.core.errors import Refused
from battledeck.fleet.ship import Ship
from battledeck.variants import bot
from battledeck.variants.events import Sealed
from battledeck.variants.state import bout_of, engaged
from battledeck_qt.shell.jobs import Errand
from battledeck_qt.shell.playback import Playback
from battledeck_qt.shell.remark import UNSEARCHED
from battledeck_qt.shell.session import Session


class Book(NamedTuple):
    """The engine's side of a variant. A worker process can be sent any of it."""

    commit: Callable[[Any], Any]
    """Makes the command, from a tuple of ships' orders."""
    suggest: Callable[[Any, Ship, int], tuple[Any, str]]
    """From a view, a ship and a seed, to its orders and the reason for them. It may be slow."""
    plan: bot.Planner
    """Stands in if a suggestion fails."""
    stands: Callable[[Any, Ship], bool] | None = None
    """Whether a ship has old orders to go on with, and so needs no new ones."""


class Planner(QObject):
    changed = Signal()
    """The view on show, the draft, the selection or the guess has changed."""
    refused = Signal(str)
    pointed = Signal()
    committed = Signal()

    def __init__(self, session: Session, book: Book, playback: Playback) -> None:
        super().__init__()
        self.session, self.playback, self._book = session, playback, book
        self.selected = -1
        self.guess = 0
        """Which of the variant's guesses at the enemy's orders its previews are made against."""
        self.hint = ""
        """About whatever is being pointed at."""
        self.thinking: list[int] = []
        """The ships for which a suggestion is on its way."""
        self._reasons: dict[int, tuple[Any, Any, str]] = {}
        """By ship: a view, the orders that were suggested for it, and why."""
        self._errand = Errand(self)
        self._errand.arrived.connect(self._take_advice)
        session.edited.connect(self.follow_draft)
        self.new_round()

    @property
    def view(self) -> Any:
        """The one on show, which lags behind the game while a round is being watched."""
        return self.playback.view if self.playback.running else self.session.view

    @property
    def bout(self) -> Any | None:
        """The selected ship's."""
        return bout_of(self.view.arena, self.selected)

    @property
    def planning(self) -> bool:
        return self.session.to_act and not self.playback.running

    @property
    def fleet(self) -> list[Ship]:
        """The seat's ships that take orders."""
        return engaged(self.view, self.view.seat)

    @property
    def ship(self) -> Ship | None:
        """The seat's own in the bout on show, if it can be given orders now."""
        bout = self.bout
        ours = (ship for ship in self.fleet if bout and ship.id in bout.ships)
        return next(ours, None) if self.planning else None

    @property
    def orders(self) -> dict[int, Any]:
        """By ship: the draft or, in a playback, whatever the viewer may know was sealed."""
        playback = self.playback
        if playback.running:
            sealed = (
                event.orders
                for event, view in playback.frames
                if isinstance(event, Sealed) and view.round == playback.beat.round
            )
            return {each.ship: each for orders in sealed for each in orders}
        given = getattr(self.session.draft, "orders", None) or self.view.sealed or ()
        return {each.ship: each for each in given}

    @property
    def idle(self) -> list[Ship]:
        unordered, stands = (s for s in self.fleet if s.id not in self.orders), self._book.stands
        return [ship for ship in unordered if not (stands and stands(self.view, ship))]

    @property
    def reason(self) -> str:
        """For the orders on show, for as long as they are just as they were suggested."""
        if (ship := self.ship) and ship.id in self._reasons:
            view, orders, words = self._reasons[ship.id]
            return words if view == self.view and orders == self.orders.get(ship.id) else ""
        return ""

    def new_round(self) -> None:
        """Reads the game afresh, with one of the seat's own ships selected if there is one."""
        if self.selected not in [ship.id for ship in self.fleet]:
            self.selected = (self.fleet or self.view.ships)[0].id
        self._known, self.guess = self.orders, 0
        self.follow_draft()

    def follow_draft(self) -> None:
        """Undo may change orders that are not on show, and the player should see what it did."""
        orders, known = self.orders, self._known
        touched = [id for id in orders | known if orders.get(id) != known.get(id)]
        if touched and not {*touched} & {*(self.bout.ships if self.bout else ())}:
            self.selected = touched[0]
        self._known = orders
        self.drop_advice()

    def select(self, id: int) -> None:
        if id != self.selected:
            self.selected = id
            self.changed.emit()

    def select_next(self, step: int) -> None:
        if ids := [ship.id for ship in self.fleet]:
            place = ids.index(self.selected) + step if self.selected in ids else 0
            self.select(ids[place % len(ids)])

    def choose_guess(self, guess: int) -> None:
        self.guess = guess
        self.changed.emit()

    def point(self, hint: str) -> None:
        self.hint = hint
        self.pointed.emit()

    def give(self, name: str, *given: Any) -> bool:
        """Some ships' orders, as one named undo step. False if they were refused."""
        return self._draft(name, self.orders | {each.ship: each for each in given})

    def clear(self) -> None:
        if ship := self.ship:
            self._draft("clear orders", {k: v for k, v in self.orders.items() if k != ship.id})

    def _draft(self, name: str, orders: dict[int, Any]) -> bool:
        listed = tuple(orders[id] for id in sorted(orders))
        try:
            self.session.edit(name, self._book.commit(listed) if listed else None)
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    def commit(self) -> None:
        if self.session.to_act:
            self.committed.emit()
            self.session.submit(self.session.draft or self._book.commit(()))
        else:
            self.session.give_way()

    def suggest(self, ships: Sequence[Ship], *, commit: bool = False) -> None:
        self.thinking, self._then_commit = [ship.id for ship in ships], commit
        # A seed of its own, so that a suggestion tells nothing of the opponent's plan.
        asked = self._book, self.view, ships, fresh_seed()
        self._errand.start(partial(_searched, *asked), partial(_usual, *asked))
        self.changed.emit()

    def drop_advice(self) -> None:
        self.thinking = []
        self._errand.cancel()
        self.changed.emit()

    def _take_advice(self, found: list[tuple[Any, str]]) -> None:
        self._reasons |= {orders.ship: (self.view, orders, words) for orders, words in found}
        self.drop_advice()
        if self.give("Suggest", *(orders for orders, _ in found)) and self._then_commit:
            self.commit()


def _searched(book: Book, view: Any, ships: Sequence[Ship], seed: int) -> list[tuple[Any, str]]:
    return [book.suggest(view, ship, seed) for ship in ships]


def _usual(book: Book, view: Any, ships: Sequence[Ship], seed: int) -> list[tuple[Any, str]]:
    return [(book.plan(view, ship, seed, ""), UNSEARCHED) for ship in ships]
