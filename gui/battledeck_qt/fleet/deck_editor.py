"""What can be done to the cards of the deck on show. Each change is one named undo step."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from battledeck.fleet import editing, offers
from battledeck.fleet.cards import Card, Deck, Prime
from battledeck.fleet.conditions import Condition
from battledeck.fleet.sentences import count
from battledeck.fleet.ship import Ship
from battledeck.fleet.wording import card_name
from battledeck_qt.decks.table import CardTable
from battledeck_qt.fleet.condition_builder import ConditionBuilder
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.look import shortcuts, widgets


class DeckEditor(QObject):
    cell_wanted = Signal(object)
    """What to call with a cell, once the player has picked one."""

    def __init__(self, plotter: Plotter, table: CardTable) -> None:
        super().__init__(table)
        self._plotter, self._table = plotter, table
        # The system's clipboard would carry one player's orders past the curtain.
        self._clipboard: tuple[Ship, Deck] | None = None
        make = partial(widgets.action, table)
        self._needing_cards = [
            make("Cut", self._cut, "cut"),
            make("Copy", self._copy, "copy"),
            make("Duplicate", self._duplicate, "duplicate"),
        ]
        self._paste = make("Paste", self._put_in, "paste")
        self._condition = make("Condition…", lambda: self._ask_condition(self._chosen), "condition")
        self.menu: list[QAction | None] = [
            *self._needing_cards[:2],
            self._paste,
            self._needing_cards[2],
            self._condition,
            None,
            make("Go to the hand", table.hand.setFocus, "to-hand"),
            make("Go to the deck", table.deck.setFocus, "to-deck"),
        ]
        table.moved.connect(self._move)
        table.removed.connect(self._remove)
        table.opened.connect(self._offer_choices)

    def refresh(self) -> None:
        ship = self._plotter.ship
        for action in (*self._needing_cards, self._condition):
            action.setEnabled(bool(ship and self._deck))
        self._paste.setEnabled(bool(ship and self._clipboard))

    @property
    def _deck(self) -> Deck:
        return self._plotter.deck_of(self._plotter.view.ships[self._plotter.selected])

    @property
    def _chosen(self) -> list[int]:
        """With no card picked, a command takes the whole deck."""
        return self._table.deck.chosen or list(range(len(self._deck)))

    def _named(self, verb: str, cards: Sequence[Card]) -> str:
        view = self._plotter.view
        name = card_name(view, view.ships[self._plotter.selected], cards[0])
        return f"{verb} {name if len(cards) == 1 else count(len(cards), 'card')}"

    def add(self, cards: Sequence[Card], place: int, verb: str = "add") -> None:
        plotter = self._plotter
        if not (ship := plotter.ship):
            return
        # The first card of a round starts a new deck, unless it is dropped in among the old one's.
        kept = (
            self._deck
            if ship.id in plotter.decks or place < len(self._deck) or verb != "add"
            else ()
        )
        if reason := editing.refusal(plotter.book, plotter.view, ship, kept, cards):
            plotter.refused.emit(reason)
            return
        place = min(place, len(kept))
        plotter.edit(self._named(verb, cards), lambda _: editing.inserted(kept, place, cards))
        self._table.point_out(place, range(place, place + len(cards)) if verb != "add" else ())

    def _move(self, indices: list[int], place: int) -> None:
        name = self._named("reorder", [self._deck[index] for index in indices])
        self._plotter.edit(name, lambda deck: editing.moved(deck, indices, place))
        self._table.point_out(place, range(place, place + len(indices)) if len(indices) > 1 else ())

    def _remove(self, indices: list[int], verb: str = "remove") -> None:
        name = self._named(verb, [self._deck[index] for index in indices])
        self._plotter.edit(name, lambda deck: editing.without(deck, indices))
        self._table.point_out(indices[0])

    def _change(self, changes: dict[int, Card], verb: str = "change") -> None:
        name = self._named(verb, list(changes.values()))
        self._plotter.edit(name, lambda deck: tuple(changes.get(i, c) for i, c in enumerate(deck)))

    def _copy(self) -> None:
        if ship := self._plotter.ship:
            self._clipboard = ship, tuple(self._deck[index] for index in self._chosen)
            self.refresh()

    def _cut(self) -> None:
        self._copy()
        self._remove(self._chosen, "cut")

    def _duplicate(self) -> None:
        chosen = self._chosen
        self.add([self._deck[index] for index in chosen], chosen[-1] + 1, "duplicate")

    def _put_in(self) -> None:
        """After the picked cards, or at the end; and for every selected ship."""
        assert self._clipboard is not None
        plotter, (source, cards) = self._plotter, self._clipboard
        picked = self._table.deck.chosen if plotter.selected in plotter.decks else []

        def pasted(ship: Ship, deck: Deck) -> Deck:
            place = picked[-1] + 1 if picked and ship.id == plotter.selected else len(deck)
            suited = editing.copied(plotter.book, plotter.view, source, cards, ship, deck)
            return editing.inserted(deck, place, suited)

        plotter.order(f"paste {count(len(cards), 'card')}", pasted)

    def _ask_condition(self, indices: Sequence[int]) -> None:
        actions = {i: card for i in indices if not isinstance(card := self._deck[i], Prime)}
        if not actions:
            self._plotter.refused.emit("A module card cannot carry a condition. Only actions can.")
            return

        def give(condition: Condition | None) -> None:
            changes: dict[int, Card] = {
                i: replace(card, when=condition) for i, card in actions.items()
            }
            self._change(changes, "condition on")

        title = self._named("Condition for", list(actions.values()))
        builder = ConditionBuilder(
            self._table, self._plotter.view, title, next(iter(actions.values())).when
        )
        builder.built.connect(give)
        builder.open()

    def _offer_choices(self, index: int, corner: QPoint) -> None:
        if ship := self._plotter.ship:
            menu = self._menu(ship, index)
            menu.popup(corner - QPoint(0, menu.sizeHint().height() + 4))

    def _menu(self, ship: Ship, index: int) -> QMenu:
        plotter, card, menu = self._plotter, self._deck[index], QMenu(self._table)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chosen, groups = self._table.deck.chosen or [index], dict[str, QMenu]()
        for heading, words, other in plotter.book.choices(plotter.view, ship, card):
            if heading not in groups:
                groups[heading] = menu.addMenu(heading)
            choice = widgets.action(
                menu, widgets.literal(words), partial(self._change, {index: other})
            )
            choice.setCheckable(True)
            choice.setChecked(other == card)
            groups[heading].addAction(choice)
        if offers.takes_cell(plotter.view, card):
            answer = partial(self._send, ship, index, card)
            menu.addAction(
                widgets.action(menu, "Pick a cell…", lambda: self.cell_wanted.emit(answer))
            )
        if not isinstance(card, Prime):
            menu.addAction(
                widgets.action(
                    menu,
                    shortcuts.item("Condition…", "condition"),
                    partial(self._ask_condition, chosen),
                )
            )
        menu.addSeparator()
        for words, place in (
            (shortcuts.item("Earlier", "earlier"), chosen[0] - 1),
            (shortcuts.item("Later", "later"), chosen[0] + 1),
        ):
            shift = widgets.action(menu, words, partial(self._move, chosen, place))
            shift.setEnabled(0 <= place <= len(self._deck) - len(chosen))
            menu.addAction(shift)
        menu.addActions([*self._needing_cards, self._paste])
        menu.addAction(
            widgets.action(menu, shortcuts.item("Remove", "remove"), partial(self._remove, chosen))
        )
        return menu

    def _send(self, ship: Ship, index: int, card: Card, cell: tuple[int, int]) -> None:
        if self._plotter.ship == ship and self._deck[index : index + 1] == (card,):
            self._change({index: offers.sent_to(card, cell)})
