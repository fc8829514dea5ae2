"""The selected ship's hand, or the doctrines, over its deck."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QPainter
from PySide6.QtWidgets import QInputDialog, QStackedLayout, QWidget

from battledeck.core.errors import BattledeckError
from battledeck.files.library import Library
from battledeck.files.writing import install
from battledeck.fleet.cards import Card, Special
from battledeck.fleet.doctrines import DOCTRINE, Doctrine, doctrine_of
from battledeck.fleet.editing import adapted
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Timeline
from battledeck_qt.decks.card import card_size
from battledeck_qt.decks.editor import DeckEditor
from battledeck_qt.decks.table import CardTable
from battledeck_qt.fleet.faces import deck_layout, doctrine_faces, hand_faces
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.scribe import ShipScribe
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.actions import action, keyed, tool
from battledeck_qt.look.widgets import column, label, row

_PROMPT = "Click or drag cards from the hand, or try a doctrine."
_LONGEST_NAME = 80
_FULL_ROW = 14


class DeckPanel(QWidget):
    card_pointed = Signal(object)
    """The step of the card under the pointer or the keyboard, or None."""
    doctrine_dropped = Signal(int, QPoint)

    def __init__(self, plotter: Plotter) -> None:
        super().__init__()
        self._plotter = plotter
        self._authors, self._seat = plotter.session.authors, plotter.session.seat
        self._shared = plotter.session.hotseat
        self._reason = ""
        self._doctrines: list[Doctrine] = []
        self._offered: list[Card] = []
        self.table = CardTable()
        self.scribe = ShipScribe(plotter)
        self.editor = DeckEditor(self.scribe, self.table)
        self.table.added.connect(self._add)
        self.table.given.connect(self._give)
        self.table.barred.connect(plotter.refused)
        self.table.deck.hovered.connect(self._point_at)

        self._tabs = tabs = QActionGroup(self)
        for words, help, key in (
            ("Hand", "This ship's cards", "hand"),
            ("Officers", "The special cards that it holds now", "officers"),
            ("Doctrines", "Whole decks that suit any ship", "doctrines"),
        ):
            tabs.addAction(keyed(self, words, help, self._turn_row, key)).setCheckable(True)
        hand_tab, self._officer_tab, self._doctrine_tab = tabs.actions()
        hand_tab.setChecked(True)
        self.editor.menu += [
            *tabs.actions(),
            action(self, "Save the deck as a doctrine…", self._ask_name),
        ]

        self._state = label(look="small", wrap=True)
        hand = column(4, *(tool(tab, "compact") for tab in tabs.actions()), None, gap=3)
        self._buttons = column(gap=3)
        deck = column(2, label("DECK", "caption"), self._state, None, self._buttons, 4, gap=3)
        margin = column(hand, deck, gap=2)
        margin.setStretch(0, self.table.hand.minimumHeight())
        margin.setStretch(1, self.table.deck.minimumHeight())
        captions = widgets.frame(margin)
        captions.setFixedWidth(84)

        self._pages = QStackedLayout(self)
        self._pages.addWidget(widgets.frame(row(10, captions, self.table, 6, gap=4)))
        self._pages.addWidget(widgets.Drawing(self._paint_backs))
        self.setProperty("topic", "Decks and the clock")

    def add_buttons(self, worded: QAction, *pictured: QAction) -> None:
        small = [tool(action, "compact") for action in pictured]
        for each in small:
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        if worded.isVisible():
            self._buttons.addWidget(tool(worded, "compact"))
        self._buttons.addLayout(row(*small, gap=3))

    def show_plotting(self) -> None:
        plotter = self._plotter
        self._show(plotter.view, plotter.plans.get(plotter.selected), foreseen=True)
        repeats = (
            "Its old deck" if plotter.view.ships[plotter.selected].program.standing else "No orders"
        )
        self._state.setText("New orders" if plotter.selected in plotter.decks else repeats)

    def show_round(self, view: Any, ran: Timeline | None) -> None:
        """The deck as it really ran."""
        self._show(view, ran, foreseen=False)
        self._state.setText("Running")

    def show_playhead(self, tick: float | None) -> None:
        self.table.deck.playhead = tick
        self.table.deck.update()

    def _turn_row(self) -> None:
        if self._doctrine_tab.isChecked():
            known = Library().every(DOCTRINE).items()
            self._doctrines = [
                d for id, d in known if self._authors.get(id, self._seat) == self._seat
            ]
        if not self._plotter.locked:
            self.show_plotting()

    def _show(self, view: Any, plan: Timeline | None, *, foreseen: bool) -> None:
        plotter, ship = self._plotter, view.ships[self._plotter.selected]
        self._pages.setCurrentIndex(plan is None)
        self.table.setEnabled(foreseen and plotter.ship is not None)
        self.editor.refresh()
        self._tabs.setEnabled(foreseen)
        self._officer_tab.setIconText(f"Officers {len({*ship.hand.drawn, *ship.hand.kept})}")
        if plan is not None:
            # An old deck is about to be replaced, so it neither claims cards nor raises warnings.
            fresh = foreseen and ship.id in plotter.decks
            layout = deck_layout(view, plan, _PROMPT * self.table.isEnabled(), foreseen=fresh)
            if self._doctrine_tab.isChecked():
                faces = doctrine_faces(plotter.book, view, ship, self._doctrines)
            else:
                deck = plotter.decks.get(ship.id, ()) if foreseen else ()
                self._offered = self._cards(view, ship)
                faces = hand_faces(plotter.book, view, ship, self._offered, deck)
            self.table.show_cards(faces, layout._replace(stale=foreseen and not fresh))
        elif not ship.alive:
            self._reason = f"{ship.name} is out of the fight."
        elif view.status.outcome:
            self._reason = "The fight is over."
        else:
            self._reason = f"{ship.name}'s deck is secret. Its sheet shows what it has primed."
        self.update()

    def _cards(self, view: Any, ship: Ship) -> list[Card]:
        """Special cards share the hand's row, unless they would crowd it."""
        cards = self._plotter.book.hand(view, ship)
        specials: list[Card] = [card for card in cards if isinstance(card, Special)]
        if self._officer_tab.isChecked():
            return specials
        room = max(_FULL_ROW, self.table.hand.width() // self.table.hand.card.width())
        return cards if len(cards) <= room else cards[: len(cards) - len(specials)]

    def _paint_backs(self, painter: QPainter, rect: QRectF) -> None:
        size, middle = card_size(), rect.center()
        for angle in (-20, -10, 0, 10, 20):
            with paint.saved(painter):
                painter.translate(middle.x(), middle.y() + 130)
                painter.rotate(angle)
                art.draw(painter, "card-back", QRectF(-size.width() / 2, -200, size.width(), 90))
        words = QRectF(rect.left(), middle.y() + 44, rect.width(), 20)
        paint.text(painter, words, self._reason, theme.font(), theme.colour("muted"), paint.CENTRE)

    def _point_at(self, index: int | None) -> None:
        plan = self._plotter.plans.get(self._plotter.selected)
        steps = plan.steps[index : index + 1] if plan and index is not None else ()
        self.card_pointed.emit(steps[0] if steps else None)

    def _add(self, index: int, place: int) -> None:
        plotter = self._plotter
        if not plotter.ship:
            return
        if not self._doctrine_tab.isChecked():
            self.editor.add([self._offered[index]], place)
        elif index:
            self.follow_doctrine(index, plotter.group)
        else:
            self._ask_name()

    def _give(self, index: int, spot: QPoint) -> None:
        if self._doctrine_tab.isChecked() and index:
            self.doctrine_dropped.emit(index, spot)

    def follow_doctrine(self, index: int, ships: Sequence[Ship]) -> None:
        """The first card of the row is the one that saves a doctrine."""
        plotter, doctrine = self._plotter, self._doctrines[index - 1]
        plotter.order(
            doctrine.name,
            lambda ship, _: adapted(plotter.book, plotter.view, ship, doctrine.cards),
            ships,
        )

    def _ask_name(self) -> None:
        ship = self._plotter.ship
        if not (ship and self._plotter.deck_of(ship)):
            self._plotter.refused.emit("There is no deck to save. Give a ship some cards first.")
            return
        dialog = QInputDialog(self)
        dialog.setWindowTitle("Save as a doctrine")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        warning = "\nThe other players will see it once this game has been closed." * self._shared
        dialog.setLabelText(
            f"Name this deck. Any ship can then adapt it to its own modules.{warning}"
        )
        dialog.textValueSelected.connect(lambda name: self._save(ship, name))
        dialog.open()

    def _save(self, ship: Ship, name: str) -> None:
        name = " ".join(name.split())[:_LONGEST_NAME].strip() or "My doctrine"
        try:
            path = install(
                DOCTRINE,
                name,
                doctrine_of(name, self._plotter.view, ship, self._plotter.deck_of(ship)),
            )
        except BattledeckError as fault:
            widgets.message(self, "The doctrine was not saved", str(fault)).open()
        else:
            self._authors[path.stem] = self._seat
            self._doctrine_tab.trigger()
