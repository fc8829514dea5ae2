"""A deck, laid out over the tick ruler."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from battledeck_qt.decks.card import paint_card
from battledeck_qt.decks.row import GAP, NARROWEST, TOP, CardRow
from battledeck_qt.decks.ruler import END_LABEL, HEIGHT, TOPIC, Layout, paint_ruler
from battledeck_qt.look import paint, shortcuts, theme
from battledeck_qt.look.explained import Note


class DeckStrip(CardRow):
    """Cards are equally wide, so the ruler stretches to put each one's end under its edge."""

    shifted = Signal(list, int)
    removed = Signal(list)

    foot = HEIGHT

    def __init__(self) -> None:
        super().__init__("Deck")
        self.deck = Layout()
        self.playhead: float | None = None
        self.picked: set[int] = set()
        self._anchor = 0
        self._lender: QWidget | None = None
        """What had the keyboard until a card was picked."""
        self.barred = False
        """Whether the dragged card would be refused."""
        self.lifted: Collection[int] = ()
        self.opening: int | None = None
        """Where a dragged card would land, among those that are not lifted."""

    def show_deck(self, deck: Layout) -> None:
        # Picked cards are known by their places, which mean nothing in another deck.
        another = [face.name for face in deck.faces] != [face.name for face in self.faces]
        self.deck = deck
        self.show_faces(deck.faces)
        if another:  # Only now, since losing the keyboard tells of the card under the pointer.
            self.pick(())
        self._make_room()

    def show_drag(self, lifted: Collection[int], opening: int | None) -> None:
        self.lifted, self.opening = lifted, opening
        self.update()

    def rect_of(self, index: int) -> QRectF:
        return self._slot(index + self._first)

    def place_at(self, x: float) -> int:
        """Where a card dropped here would go."""
        last = len(self.faces) - len(self.lifted)
        return max(0, min(last, int(x // self._pitch) - self._first))

    @property
    def ruler_width(self) -> int:
        """To the end of the round, or of the deck if that is later."""
        cards = len(self.deck.ends) * self._pitch
        return min(self.width(), round(max(cards, self._x_of(self.deck.round_ticks) + END_LABEL)))

    @property
    def _first(self) -> int:
        return int(self.deck.carried is not None)

    @property
    def _pitch(self) -> float:
        """Empty slots give way first. Then cards narrow, and then the row scrolls."""
        spare = self.width() - self.card.width() - END_LABEL
        fitting = spare / max(1, len(self.deck.ends))
        return max(self.card.width() * NARROWEST, min(self.card.width() + GAP, fitting))

    def _slot(self, slot: int) -> QRectF:
        pitch, card = self._pitch, self.card
        return QRectF(1 + slot * pitch, TOP, min(card.width(), int(pitch) - 1), card.height())

    def _make_room(self) -> None:
        cards = 1 + NARROWEST * len(self.deck.ends)
        self.setMinimumWidth(round(self.card.width() * cards) + END_LABEL)

    def _x_of(self, tick: float) -> float:
        deck, edges = self.deck, [0, *self.deck.ends]
        for slot, (start, end) in enumerate(pairwise(edges)):
            if start < end >= tick:
                return (slot + max(0, tick - start) / (end - start)) * self._pitch
        filled, left = len(deck.ends) * self._pitch, max(1, deck.round_ticks - edges[-1])
        per_tick = min(self._pitch / deck.next_card, (self.width() - END_LABEL - filled) / left)
        return filled + (min(tick, deck.round_ticks) - edges[-1]) * per_tick

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._make_room()

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        with paint.smooth(self) as painter:
            self._paint_slots(painter)
            self._paint_cards(painter)
            top = self.height() - self.foot
            self.notes += paint_ruler(
                painter, self.deck, top, self._pitch, self._x_of, self.playhead
            )
            self._paint_prompt(painter)

    def _paint_slots(self, painter: QPainter) -> None:
        painter.setPen(paint.pen(theme.colour("faint", 0.7), dashed=True))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        deck = self.deck
        starts = range(deck.ends[-1] if deck.ends else 0, deck.round_ticks + 1, deck.next_card)
        for left, right in pairwise(map(self._x_of, starts)):
            slot = QRectF(left + 2, TOP + 1, right - left - GAP - 2, self.card.height() - 2)
            painter.drawRoundedRect(slot, 6, 6)

    def _paint_prompt(self, painter: QPainter) -> None:
        if self.deck.prompt and not self.faces and self.opening is None:
            font = theme.font()
            plate = QRectF(0, 0, paint.width_of(self.deck.prompt, font) + 24, 28)
            plate.moveCenter(self.rect_of(0).center())
            plate.moveLeft(self.rect_of(0).left() + 14)
            paint.box(painter, plate, theme.colour("panel"))
            paint.text(painter, plate, self.deck.prompt, font, theme.colour("muted"), paint.CENTRE)

    def _paint_cards(self, painter: QPainter) -> None:
        if carried := self.deck.carried:
            with paint.saved(painter, 0.55):
                paint_card(painter, self._slot(0), carried)
            words = "Under way since last round. It ends before the new deck starts."
            self.notes.append(Note(self._slot(0), carried.name, words, TOPIC))
        staying = [index for index in range(len(self.faces)) if index not in self.lifted]
        raised = self.current if self.hasFocus() else self.under_pointer
        for place, index in sorted(enumerate(staying), key=lambda entry: entry[1] == raised):
            rect = self.rect_of(place + (self.opening is not None and place >= self.opening))
            end = self.deck.ends[index + self._first]
            late = end > self.deck.round_ticks
            played = self.playhead is not None and end <= self.playhead
            self.paint_face(painter, rect, index)
            if index in self.picked:
                glow = theme.colour("text", 0.16)
                paint.box(painter, rect.adjusted(0, -1, 0, 0), glow, theme.colour("text"), 6, 2)
            if late or played or (self.deck.stale and not (self.underMouse() or self.hasFocus())):
                paint.box(painter, rect.adjusted(-1, -3, 1, 2), theme.colour("panel", 0.55))
        if self.opening is not None:
            accent = theme.colour("warning" if self.barred else "accent")
            paint.box(painter, self.rect_of(self.opening), theme.faded(accent, 0.15), accent, 6)

    def click(self, index: int, modifiers: Qt.KeyboardModifier) -> None:
        if modifiers & Qt.KeyboardModifier.ControlModifier:
            self.pick(self.picked ^ {index}, index)
        elif modifiers & Qt.KeyboardModifier.ShiftModifier:
            self._extend(index)
        elif self.picked == {index}:
            self._open(index)
        else:
            self.pick([index])

    def pick(self, indices: Iterable[int], anchor: int | None = None) -> None:
        self.picked = {index for index in indices if index < len(self.faces)}
        self._anchor = min(self.picked, default=0) if anchor is None else anchor
        self._borrow_keyboard()
        self.update()

    def _borrow_keyboard(self) -> None:
        """The keys act on picked cards. With none, they go back to the board or wherever."""
        holder = self.window().focusWidget()
        if self.picked and holder is not self:
            self._lender = holder
            self.setFocus()
        elif not self.picked:
            lender, self._lender = self._lender, None
            if holder is self and lender and isValid(lender):
                lender.setFocus()

    def _extend(self, index: int) -> None:
        anchor = self._anchor if self.picked else index
        self.pick(range(min(anchor, index), max(anchor, index) + 1), anchor)

    def _open(self, index: int) -> None:
        if index not in self.picked:
            self.pick([index])
        self.activated.emit(index)

    @property
    def chosen(self) -> list[int]:
        """The cards that a command acts on: those picked, or else the one that has the keyboard."""
        return sorted(self.picked) or ([self.current] if self.hasFocus() and self.faces else [])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.index_at(QPointF(event.pos())) if by_mouse else self.current
        if index is not None and self.faces:
            self._open(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # One key is often followed by another, so this one gives the keyboard back to nobody.
        lender, self._lender = self._lender, None
        self._obey(event)
        self._lender = lender

    def _obey(self, event: QKeyEvent) -> None:
        step = shortcuts.pressed(event, "later") - shortcuts.pressed(event, "earlier")
        held, before = event.modifiers(), self.current
        if shortcuts.pressed(event, "remove") and self.faces:
            self.removed.emit(self.chosen or [self.current])
        elif shortcuts.pressed(event, "all-cards"):
            self.pick(range(len(self.faces)))
        elif step:
            cards = self.chosen or [self.current]
            if 0 <= (place := cards[0] + step) <= len(self.faces) - len(cards):
                self.shifted.emit(cards, place)
        else:
            super().keyPressEvent(event)
            if self.current != before and held & Qt.KeyboardModifier.ShiftModifier:
                self._anchor = self._anchor if self.picked else before
                self.picked = {before}
                self._extend(self.current)
            elif self.current != before:
                self.pick(())
