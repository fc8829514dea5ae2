"""Suggested decks, which are searched for in another process, and the reasons for them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.dice import fresh_seed
from battledeck.fleet.computer.bot import Suggestion
from battledeck.fleet.ship import Ship
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.shell.jobs import Errand
from battledeck_qt.shell.remark import UNSEARCHED


class Adviser(QObject):
    changed = Signal()

    def __init__(self, plotter: Plotter) -> None:
        super().__init__(plotter)
        self._plotter = plotter
        self.ships: list[int] = []
        """Those that it is thinking about."""
        self._given: dict[int, tuple[Any, Suggestion]] = {}
        """By ship, with the view that each was for."""
        self._errand = Errand(self)
        self._errand.arrived.connect(self._give)
        plotter.changed.connect(self._drop_if_stale)

    @property
    def reason(self) -> str:
        """For the selected ship's deck, for as long as that is just as it was suggested."""
        plotter = self._plotter
        view, advice = self._given.get(plotter.selected, (None, None))
        if advice and advice.deck == plotter.decks.get(plotter.selected) and view == plotter.view:
            return advice.reason
        return ""

    @property
    def _position(self) -> tuple[object, ...]:
        return self._plotter.view, self._plotter.decks

    def suggest(self, ships: Sequence[Ship], *, commit: bool = False) -> None:
        """They join any that it is thinking about already."""
        plotter, book = self._plotter, self._plotter.book
        self.ships = sorted({*self.ships, *(ship.id for ship in ships)})
        self._asked, self._commit = self._position, commit
        others = {id: deck for id, deck in plotter.decks.items() if id not in self.ships}
        # A seed of its own, so that a suggestion tells nothing of the opponent's plan.
        view, seed = plotter.view, fresh_seed()
        self._errand.start(
            partial(book.suggest, view, self.ships, others, seed),
            partial(book.plan, view, self.ships, seed),
        )
        self.changed.emit()

    def drop(self) -> None:
        if self.ships:
            self.ships = []
            self._errand.cancel()
            self.changed.emit()

    def _drop_if_stale(self) -> None:
        if self.ships and self._asked != self._position:
            self.drop()

    def _give(self, found: dict[int, Any], unsearched: bool) -> None:
        plotter, self.ships = self._plotter, []
        if unsearched:
            found = {id: Suggestion(deck, UNSEARCHED) for id, deck in found.items()}
        self._given |= {id: (plotter.view, advice) for id, advice in found.items()}
        self.changed.emit()
        decks = {id: advice.deck for id, advice in found.items()}
        if plotter.give("Suggest", lambda: decks) and self._commit:
            plotter.commit()
