"""The selected ship's deck, as the editor needs it."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from PySide6.QtCore import QObject, Signal

from battledeck.board import Cell
from battledeck.core.words import count
from battledeck.fleet import clauses, editing, offers
from battledeck.fleet.cards import Card, Deck
from battledeck.fleet.ship import Ship
from battledeck.fleet.wording import card_name
from battledeck_qt.decks.editor import Extra
from battledeck_qt.fleet.plotter import Plotter


class ShipScribe(QObject):
    cell_wanted = Signal(object)
    """What to call with a cell, once the player has picked one."""

    def __init__(self, plotter: Plotter) -> None:
        super().__init__()
        self._plotter = plotter

    @property
    def _ship(self) -> Ship:
        ship: Ship = self._plotter.view.ships[self._plotter.selected]
        return ship

    @property
    def writable(self) -> bool:
        return self._plotter.ship is not None

    @property
    def deck(self) -> Deck:
        return self._plotter.deck_of(self._ship)

    def grammar(self, actions: Sequence[Card]) -> clauses.Grammar:
        return clauses.grammar(self._plotter.view)

    def name_of(self, card: Card) -> str:
        return card_name(self._plotter.view, self._ship, card)

    def refuse(self, reason: str) -> None:
        self._plotter.refused.emit(reason)

    def write(self, name: str, deck: Deck) -> None:
        self._plotter.edit(name, lambda _: deck)

    def insert(self, name: str, cards: Deck, place: int, *, from_hand: bool) -> int | None:
        plotter, ship = self._plotter, self._ship
        # The first card of a round starts a new deck, unless it is dropped in among the old one's.
        anew = from_hand and ship.id not in plotter.decks and place >= len(self.deck)
        kept = () if anew else self.deck
        if reason := editing.refusal(plotter.book, plotter.view, ship, kept, cards):
            self.refuse(reason)
            return None
        place = min(place, len(kept))
        self.write(name, editing.inserted(kept, place, cards))
        return place

    def clip(self, cards: Deck) -> tuple[Ship, Deck]:
        return self._ship, cards

    def paste(self, clip: tuple[Ship, Deck], place: int | None) -> None:
        """For every selected ship."""
        plotter, (source, cards) = self._plotter, clip
        placed = plotter.selected if plotter.selected in plotter.decks else None

        def pasted(ship: Ship, deck: Deck) -> Deck:
            suited = editing.copied(plotter.book, plotter.view, source, cards, ship, deck)
            return editing.inserted(
                deck, place if place and ship.id == placed else len(deck), suited
            )

        plotter.order(f"paste {count(len(cards), 'card')}", pasted)

    def choices(self, index: int) -> Iterable[offers.Choice]:
        return self._plotter.book.choices(self._plotter.view, self._ship, self.deck[index])

    def extras(self, index: int, become: Callable[[Card], object]) -> Iterator[Extra]:
        ship, card = self._ship, self.deck[index]

        def send(cell: Cell) -> None:
            if self._plotter.ship == ship and self.deck[index : index + 1] == (card,):
                become(offers.sent_to(card, cell))

        if offers.takes_cell(self._plotter.view, card):
            yield "Pick a cell…", lambda: self.cell_wanted.emit(send)
