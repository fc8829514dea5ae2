"""The selected ship's hand and deck."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QMenu, QStackedLayout, QWidget

from battledeck.fleet import wording
from battledeck.fleet.cards import Card, Deck
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.timeline import Timeline
from battledeck_qt.decks.card import card_size
from battledeck_qt.decks.table import CardTable
from battledeck_qt.fleet.faces import deck_layout, hand_faces
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import column, label, row

_PROMPT = "Click a cell to move and an enemy to fire, or drag cards here from the hand."


class DeckPanel(QWidget):
    def __init__(self, plotter: Plotter, actions: Sequence[QAction]) -> None:
        super().__init__()
        self._plotter = plotter
        self._reason = ""
        self.table = CardTable()
        self.table.added.connect(self._add)
        self.table.moved.connect(self._move)
        self.table.removed.connect(self._remove)
        self.table.opened.connect(self._offer_choices)

        self._state = label(look="small", wrap=True)
        how = label("Click or drag a card to add it.", "small", wrap=True)
        hand = column(4, label("HAND", "caption"), how, None, gap=2)
        buttons = [widgets.tool(action, "compact") for action in actions]
        deck = column(2, label("DECK", "caption"), self._state, None, *buttons, 4, gap=3)
        margin = column(hand, deck, gap=2)
        margin.setStretch(0, self.table.hand.minimumHeight())
        margin.setStretch(1, self.table.deck.minimumHeight())
        captions = widgets.frame(margin)
        captions.setFixedWidth(84)

        self._pages = QStackedLayout(self)
        self._pages.addWidget(widgets.frame(row(10, captions, self.table, 6, gap=4)))
        self._pages.addWidget(widgets.Drawing(self._paint_backs))
        self.setProperty("topic", "Decks and the clock")

    def show_plotting(self) -> None:
        plotter = self._plotter
        view, plan = plotter.view, plotter.plans.get(plotter.selected)
        self._show(view, plan, foreseen=True)
        ship = view.ships[plotter.selected]
        repeats = "Last round's" if ship.program.standing else "No orders"
        self._state.setText("New orders" if ship.id in plotter.decks else repeats)

    def show_round(self, view: FleetView, ran: Timeline | None) -> None:
        """The deck as it really ran."""
        self._show(view, ran, foreseen=False)
        self._state.setText("Running")

    def show_playhead(self, tick: float | None) -> None:
        self.table.deck.playhead = tick
        self.table.deck.update()

    def _show(self, view: FleetView, plan: Timeline | None, *, foreseen: bool) -> None:
        ship = view.ships[self._plotter.selected]
        self._pages.setCurrentIndex(plan is None)
        self.table.setEnabled(foreseen and self._plotter.ship is not None)
        if plan is not None:
            # An old deck is about to be replaced, so it neither claims cards nor raises warnings.
            fresh = foreseen and ship.id in self._plotter.decks
            layout = deck_layout(view, plan, _PROMPT if foreseen else "", foreseen=fresh)
            layout = layout._replace(stale=foreseen and not fresh)
            self.table.show_cards(hand_faces(view, ship, plan if fresh else None), layout)
        elif not ship.alive:
            self._reason = f"{ship.name} is out of the battle."
        elif view.status.outcome:
            self._reason = "The battle is over."
        else:
            self._reason = f"{ship.name}'s deck is secret. Its sheet shows what it has primed."
        self.update()

    def _paint_backs(self, painter: QPainter, rect: QRectF) -> None:
        size, middle = card_size(), rect.center()
        for angle in (-20, -10, 0, 10, 20):
            with paint.saved(painter):
                painter.translate(middle.x(), middle.y() + 130)
                painter.rotate(angle)
                art.draw(painter, "card-back", QRectF(-size.width() / 2, -200, size.width(), 90))
        words = QRectF(rect.left(), middle.y() + 44, rect.width(), 20)
        paint.text(painter, words, self._reason, theme.font(), theme.colour("muted"), paint.CENTRE)

    def _add(self, index: int, place: int) -> None:
        if ship := self._plotter.ship:
            card = wording.hand(self._plotter.view, ship)[index]
            if self.table.hand.faces[index].left == 0:
                self._plotter.refused.emit(
                    f"{wording.card_name(ship, card)} has no card left in hand."
                )
                return
            self._plotter.edit(
                f"add {wording.card_name(ship, card)}",
                lambda deck: (*deck[:place], card, *deck[place:]),
            )
            self.table.point_out(place)

    def _move(self, index: int, place: int) -> None:
        def moved(deck: Deck) -> Deck:
            rest = (*deck[:index], *deck[index + 1 :])
            return (*rest[:place], deck[index], *rest[place:])

        self._plotter.edit(f"reorder {self.table.deck.faces[index].name}", moved)
        self.table.point_out(place)

    def _remove(self, index: int) -> None:
        name = self.table.deck.faces[index].name
        self._plotter.edit(f"remove {name}", lambda deck: (*deck[:index], *deck[index + 1 :]))

    def _change(self, index: int, card: Card) -> None:
        name = self.table.deck.faces[index].name
        self._plotter.edit(f"change {name}", lambda deck: (*deck[:index], card, *deck[index + 1 :]))

    def _offer_choices(self, index: int, corner: QPoint) -> None:
        if ship := self._plotter.ship:
            menu = self._menu(ship, index)
            menu.popup(corner - QPoint(0, menu.sizeHint().height() + 4))

    def _menu(self, ship: Ship, index: int) -> QMenu:
        deck, menu = self._plotter.deck_of(ship), QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        groups: dict[str, QMenu] = {}
        for heading, words, card in wording.choices(self._plotter.view, ship, deck[index]):
            if heading not in groups:
                groups[heading] = menu.addMenu(heading)
            choice = widgets.action(
                menu, widgets.literal(words), partial(self._change, index, card)
            )
            choice.setCheckable(True)
            choice.setChecked(card == deck[index])
            groups[heading].addAction(choice)
        menu.addSeparator()
        for words, place in (("Earlier\tShift+Left", index - 1), ("Later\tShift+Right", index + 1)):
            shift = widgets.action(menu, words, partial(self._move, index, place))
            shift.setEnabled(0 <= place < len(deck))
            menu.addAction(shift)
        menu.addAction(widgets.action(menu, "Remove\tDel", partial(self._remove, index)))
        return menu
