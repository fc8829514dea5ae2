"""What can be done to the cards of the deck on show. Each change is one named undo step."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from battledeck.core.words import count
from battledeck.fleet import editing
from battledeck.fleet.cards import Prime
from battledeck.fleet.clauses import Grammar
from battledeck_qt.decks.condition_builder import ConditionBuilder
from battledeck_qt.decks.table import CardTable
from battledeck_qt.look import shortcuts, widgets
from battledeck_qt.look.actions import action

Card = Any
"""A `Prime`, or an action with a `when`."""
Deck = tuple[Card, ...]
Extra = tuple[str, Callable[[], object]]


class Scribe(Protocol):
    """What a ruleset gives the editor: the deck on show, and the ways to rewrite it."""

    @property
    def writable(self) -> bool: ...

    @property
    def deck(self) -> Deck: ...

    def grammar(self, actions: Sequence[Card]) -> Grammar: ...

    def name_of(self, card: Card) -> str: ...

    def refuse(self, reason: str) -> None: ...

    def write(self, name: str, deck: Deck) -> None: ...

    def insert(self, name: str, cards: Deck, place: int, *, from_hand: bool) -> int | None:
        """Gives the place that they took, unless they were refused."""

    def clip(self, cards: Deck) -> Any:
        """Whatever `paste` will need."""

    def paste(self, clip: Any, place: int | None) -> None:
        """With no place, at the end."""

    def choices(self, index: int) -> Iterable[tuple[str, str, Card]]:
        """The other forms of a card, each under a heading and with a label."""

    def extras(self, index: int, become: Callable[[Card], object]) -> Iterable[Extra]:
        """Items of a card's menu that lead somewhere else."""


class DeckEditor(QObject):
    def __init__(self, scribe: Scribe, table: CardTable) -> None:
        super().__init__(table)
        self._scribe, self._table = scribe, table
        # The system's clipboard would carry one player's orders past the curtain.
        self._clipboard: Any = None
        make = partial(action, table)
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
        writable = self._scribe.writable
        for each in (*self._needing_cards, self._condition):
            each.setEnabled(writable and bool(self._deck))
        self._paste.setEnabled(writable and self._clipboard is not None)

    @property
    def _deck(self) -> Deck:
        return self._scribe.deck

    @property
    def _chosen(self) -> list[int]:
        """With no card picked, a command takes the whole deck."""
        return self._table.deck.chosen or list(range(len(self._deck)))

    def _named(self, verb: str, cards: Sequence[Card]) -> str:
        name = self._scribe.name_of(cards[0])
        return f"{verb} {name if len(cards) == 1 else count(len(cards), 'card')}"

    def add(self, cards: Sequence[Card], place: int, verb: str = "add") -> None:
        if not self._scribe.writable:
            return
        name, from_hand = self._named(verb, cards), verb == "add"
        taken = self._scribe.insert(name, tuple(cards), place, from_hand=from_hand)
        if taken is not None:
            self._table.point_out(taken, () if from_hand else range(taken, taken + len(cards)))

    def _move(self, indices: list[int], place: int) -> None:
        name = self._named("reorder", [self._deck[index] for index in indices])
        self._scribe.write(name, editing.moved(self._deck, indices, place))
        self._table.point_out(place, range(place, place + len(indices)) if len(indices) > 1 else ())

    def _remove(self, indices: list[int], verb: str = "remove") -> None:
        name = self._named(verb, [self._deck[index] for index in indices])
        self._scribe.write(name, editing.without(self._deck, indices))
        self._table.point_out(indices[0])

    def _change(self, changes: dict[int, Card], verb: str = "change") -> None:
        name = self._named(verb, list(changes.values()))
        self._scribe.write(name, tuple(changes.get(i, card) for i, card in enumerate(self._deck)))

    def _copy(self) -> None:
        if self._scribe.writable:
            self._clipboard = self._scribe.clip(tuple(self._deck[i] for i in self._chosen))
            self.refresh()

    def _cut(self) -> None:
        self._copy()
        self._remove(self._chosen, "cut")

    def _duplicate(self) -> None:
        chosen = self._chosen
        self.add([self._deck[index] for index in chosen], chosen[-1] + 1, "duplicate")

    def _put_in(self) -> None:
        """After the picked cards, or at the end."""
        picked = self._table.deck.chosen
        self._scribe.paste(self._clipboard, picked[-1] + 1 if picked else None)

    def _ask_condition(self, indices: Sequence[int]) -> None:
        actions = {i: card for i in indices if not isinstance(card := self._deck[i], Prime)}
        if not actions:
            self._scribe.refuse("A module card cannot carry a condition. Only actions can.")
            return

        def give(condition: object) -> None:
            changes = {i: replace(card, when=condition) for i, card in actions.items()}
            self._change(changes, "condition on")

        title = self._named("Condition for", cards := list(actions.values()))
        builder = ConditionBuilder(self._table, self._scribe.grammar(cards), title, cards[0].when)
        builder.built.connect(give)
        builder.open()

    def _offer_choices(self, index: int, corner: QPoint) -> None:
        if self._scribe.writable:
            menu = self._menu(index)
            menu.popup(corner - QPoint(0, menu.sizeHint().height() + 4))

    def _menu(self, index: int) -> QMenu:
        card, menu = self._deck[index], QMenu(self._table)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chosen, groups = self._table.deck.chosen or [index], dict[str, QMenu]()
        for heading, words, other in self._scribe.choices(index):
            if heading not in groups:
                groups[heading] = menu.addMenu(heading)
            choice = action(menu, widgets.literal(words), partial(self._change, {index: other}))
            choice.setCheckable(True)
            choice.setChecked(other == card)
            groups[heading].addAction(choice)
        for words, deed in self._scribe.extras(index, partial(self._become, index)):
            menu.addAction(action(menu, words, deed))
        if not isinstance(card, Prime):
            menu.addAction(
                action(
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
            shift = action(menu, words, partial(self._move, chosen, place))
            shift.setEnabled(0 <= place <= len(self._deck) - len(chosen))
            menu.addAction(shift)
        menu.addActions([*self._needing_cards, self._paste])
        menu.addAction(
            action(menu, shortcuts.item("Remove", "remove"), partial(self._remove, chosen))
        )
        return menu

    def _become(self, index: int, card: Card) -> None:
        self._change({index: card})
