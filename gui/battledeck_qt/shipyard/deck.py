"""A design's default deck, on the same table that decks are built on in battle."""

from msgspec.structs import replace

from battledeck.fleet.cards import Card, Deck
from battledeck.fleet.doctrines import DOCTRINE, as_default, default_deck
from battledeck.fleet.editing import inserted, moved, refusal, without
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.slipway import slipway
from battledeck.fleet.steps import Step
from battledeck.fleet.tuning import catalogue_of
from battledeck_qt.decks.table import CardTable
from battledeck_qt.fleet.faces import deck_layout, hand_faces
from battledeck_qt.look import theme
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import Menu

_HELP = (
    "On a board, a ship begins with this deck, and repeats it until it is given another. It is "
    "printed on the ship's sheet. The computer, in the lab too, always plans its own.\n\n"
    "Click or drag cards into the deck, and drag them out to remove them. For conditions, save a "
    "deck as a doctrine during a battle, and choose it here."
)


class DefaultDeck(Part):
    quick = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._book, self.table, self._doctrines = (
            Playbook(),
            CardTable(narrow=True),
            Menu("Doctrine"),
        )
        self._hand: list[Card] = []
        self._deck: Deck = ()
        with theme.trying_on(self.table):
            self.table.setFixedHeight(self.table.minimumSizeHint().height() + 10)
        self._doctrines.chosen.connect(self._adopt)
        self.table.added.connect(self._add)
        self.table.moved.connect(
            lambda cards, place: self._edit("move cards", moved(self._deck, cards, place))
        )
        self.table.removed.connect(
            lambda cards: self._edit("remove cards", without(self._deck, cards))
        )
        self.table.barred.connect(desk.said)
        top = row(
            self._doctrines, button("No deck", lambda: self._set("clear the deck", ()), "clear")
        )
        top.setStretch(0, 1)
        self.setLayout(column(top, self.table, label(_HELP, "muted", wrap=True), None, margin=2))
        self.setProperty("topic", "Fitting out")

    def refresh(self) -> None:
        stock = self.desk.stock
        view = self._view = slipway(stock[self.desk.bench.design], catalogue_of(stock))
        ship = view.ships[0]
        self._hand, self._deck = self._book.hand(view, ship), default_deck(view, ship)
        plan = self._book.forecast(view, {ship.id: self._deck})[ship.id]
        self.table.show_cards(
            hand_faces(self._book, view, ship, self._hand, self._deck),
            deck_layout(view, plan, "No default deck", foreseen=False),
        )
        doctrines = stock.every(DOCTRINE)
        self._doctrines.offer(
            {"": "Start from a doctrine…"} | {id: d.name for id, d in doctrines.items()}
        )
        self._doctrines.choose(
            next((id for id, d in doctrines.items() if d.cards == ship.design.deck), "")
        )

    def _adopt(self, id: str) -> None:
        if doctrine := self.desk.stock.every(DOCTRINE).get(id):
            self._set(f"use {doctrine.name}", doctrine.cards)

    def _add(self, index: int, place: int) -> None:
        card = self._hand[index]
        if reason := refusal(self._book, self._view, self._view.ships[0], self._deck, [card]):
            self.desk.said.emit(reason)
        else:
            self._edit("add a card", inserted(self._deck, place, [card]))

    def _edit(self, name: str, deck: Deck) -> None:
        self._set(name, as_default(self._view, self._view.ships[0], deck))

    def _set(self, name: str, steps: tuple[Step, ...]) -> None:
        self.desk.edit(name, lambda design: replace(design, deck=steps))
        self.refresh()
