"""A hand over a deck, and the dragging of cards between them."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck_qt.decks.card import Face, paint_card
from battledeck_qt.decks.hand import Hand
from battledeck_qt.decks.row import CardRow
from battledeck_qt.decks.ruler import Layout
from battledeck_qt.decks.strip import DeckStrip
from battledeck_qt.look import art, paint, theme, widgets

_FORGIVENESS = 12
"""A card dropped this near the deck still lands in it."""


class CardTable(QWidget):
    """It changes no deck itself: it says what the player asked for.

    Dragging is tracked here, not by the window system, since cards never leave the window.
    """

    added = Signal(int, int)
    """A card of the hand, and its place in the deck."""
    given = Signal(int, QPoint)
    """A card of the hand, dropped somewhere else on the screen."""
    barred = Signal(str)
    """Why the card over the deck cannot go there."""
    moved = Signal(list, int)
    removed = Signal(list)
    opened = Signal(int, QPoint)
    """A card of the deck, and where on the screen to offer its choices."""

    def __init__(self, *, narrow: bool = False, bundles: bool = False) -> None:
        """With `bundles`, a plain click in the hand is left to the owner, which may add more."""
        super().__init__()
        self.hand, self.deck = Hand(two_rows=narrow), DeckStrip()
        self._carried: widgets.Drawing | None = None
        self._scroller = widgets.scrolling(self.deck)
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setMinimumHeight(self.deck.minimumHeight())
        layout = widgets.column(self.hand, self._scroller, gap=2)
        layout.setStretch(0, self.hand.minimumHeight())
        layout.setStretch(1, self.deck.minimumHeight())
        self.setLayout(layout)

        for taken in [self.hand.singled] + [self.hand.activated] * (not bundles):
            taken.connect(lambda index: self.added.emit(index, len(self.deck.faces)))
        self.deck.activated.connect(self._open)
        self.deck.shifted.connect(self.moved)
        self.deck.removed.connect(self.removed)
        for row in (self.hand, self.deck):
            row.dragged.connect(lambda index, at, row=row: self._drag(row, index, at))
            row.dropped.connect(lambda index, at, row=row: self._drop(row, index, at))

    def show_cards(self, hand: Sequence[Face], deck: Layout) -> None:
        # The card being dragged may be gone, after an undo for one.
        self._end_drag()
        self.hand.show_faces(hand)
        self.deck.show_deck(deck)

    def point_out(self, index: int, picked: Iterable[int] = ()) -> None:
        """Brings a card of the deck into view, and the keyboard to it."""
        self.deck.go_to(index)
        self.deck.pick(picked)
        centre = self.deck.rect_of(index).center().toPoint()
        self._scroller.ensureVisible(centre.x(), centre.y(), round(self.deck.card.width()), 0)

    def _open(self, index: int) -> None:
        self.opened.emit(index, self.deck.mapToGlobal(self.deck.rect_of(index).topLeft().toPoint()))

    def _place_at(self, pointer: QPoint) -> int | None:
        zone = self._scroller.rect().adjusted(*[-_FORGIVENESS] * 2, *[_FORGIVENESS] * 2)
        if not zone.contains(self._scroller.mapFromGlobal(pointer)):
            return None
        return self.deck.place_at(self.deck.mapFromGlobal(pointer).x())

    def _drag(self, source: CardRow, index: int, pointer: QPoint) -> None:
        if self._carried is None:
            self._carried = self._pick_up(source, source.faces[index])
        self.deck.lifted = self._held(source, index)
        self.deck.barred = bool(source.faces[index].barred)
        self.deck.show_drag(self.deck.lifted, self._place_at(pointer))
        if self.deck.barred and self.deck.opening is not None:
            self.barred.emit(source.faces[index].barred)
        self._carried.move(self.window().mapFromGlobal(pointer) - self._carried.rect().center())
        self._carried.update()
        if self.deck.opening is not None:
            self._scroller.ensureVisible(self.deck.mapFromGlobal(pointer).x(), 0, 40, 0)

    def _held(self, source: CardRow, index: int) -> list[int]:
        """The cards of the deck that a drag takes: all those picked, if it began on one of them."""
        if source is not self.deck:
            return []
        return sorted(self.deck.picked) if index in self.deck.picked else [index]

    def _pick_up(self, source: CardRow, face: Face) -> widgets.Drawing:
        def draw(painter: QPainter, rect: QRectF) -> None:
            leaving = source is self.deck and self.deck.opening is None
            with paint.saved(painter, 0.45 if leaving else 0.92):
                paint_card(painter, rect.adjusted(2, 2, -2, -3), face, lit=True)
            if len(self.deck.lifted) > 1:
                words = str(len(self.deck.lifted))
                paint.chip(
                    painter, paint.chip_rect(rect.center(), words), words, theme.colour("text")
                )
            if leaving:
                art.draw_icon(painter, "clear", rect.center(), 36, theme.colour("warning"))

        return source.carry(draw)

    def _drop(self, source: CardRow, index: int, pointer: QPoint) -> None:
        place, held = self._place_at(pointer), self._held(source, index)
        self._end_drag()
        if source is self.hand and place is None:
            self.given.emit(index, pointer)
        elif source is self.hand:
            self.added.emit(index, place)
        elif place is None:
            self.removed.emit(held)
        else:
            self.moved.emit(held, place)

    def _end_drag(self) -> None:
        if self._carried is not None:
            self._carried.hide()
            self._carried.deleteLater()
            self._carried = None
        self.hand.cancel_drag()
        self.deck.cancel_drag()
        self.deck.show_drag((), None)
