"""A deck, laid out over the tick ruler."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from battledeck_qt.decks.card import Face, paint_card
from battledeck_qt.decks.row import GAP, TOP, CardRow
from battledeck_qt.look import paint, theme
from battledeck_qt.look.explained import Note

_TOPIC = "Decks and the clock"
_TIGHTEST = 0.6
"""Cards overlap down to this share of their width, and then the row scrolls."""
_END_LABEL = 58


class Layout(NamedTuple):
    """A deck as the strip shows it."""

    faces: Sequence[Face] = ()
    ends: Sequence[int] = ()
    """The tick at which each card ends, the carried one included."""
    round_ticks: int = 1
    next_card: int = 1
    """The ticks that one more card would take."""
    carried: Face | None = None
    """Under way since the last round, and so fixed in place."""
    prompt: str = ""
    stale: bool = False
    """Left over from an earlier round, and so dimmed until the pointer or keyboard is on it."""


class DeckStrip(CardRow):
    """Cards are equally wide, so the ruler stretches to put each one's end under its edge."""

    shifted = Signal(int, int)
    removed = Signal(int)

    foot = 21

    def __init__(self) -> None:
        super().__init__("Deck")
        self.deck = Layout()
        self.playhead: float | None = None
        self.lifted: int | None = None
        self.opening: int | None = None
        """Where a dragged card would land, among those that are not lifted."""

    def show_deck(self, deck: Layout) -> None:
        self.deck = deck
        self.show_faces(deck.faces)
        self._make_room()

    def show_drag(self, lifted: int | None, opening: int | None) -> None:
        self.lifted, self.opening = lifted, opening
        self.update()

    def rect_of(self, index: int) -> QRectF:
        return self._slot(index + self._first)

    def place_at(self, x: float) -> int:
        """Where a card dropped here would go."""
        last = len(self.faces) - (self.lifted is not None)
        return max(0, min(last, int(x // self._pitch) - self._first))

    @property
    def _first(self) -> int:
        return int(self.deck.carried is not None)

    @property
    def _pitch(self) -> float:
        """Empty slots give way first. Then cards overlap, and then the row scrolls."""
        spare = self.width() - self.card.width() - _END_LABEL
        fitting = spare / max(1, len(self.deck.ends))
        return max(self.card.width() * _TIGHTEST, min(self.card.width() + GAP, fitting))

    def _slot(self, slot: int) -> QRectF:
        return QRectF(QPointF(1 + slot * self._pitch, TOP), self.card)

    def _make_room(self) -> None:
        cards = 1 + _TIGHTEST * len(self.deck.ends)
        self.setMinimumWidth(round(self.card.width() * cards) + _END_LABEL)

    def _x_of(self, tick: float) -> float:
        deck, edges = self.deck, [0, *self.deck.ends]
        for slot, (start, end) in enumerate(pairwise(edges)):
            if start < end >= tick:
                return (slot + max(0, tick - start) / (end - start)) * self._pitch
        filled, left = len(deck.ends) * self._pitch, max(1, deck.round_ticks - edges[-1])
        per_tick = min(self._pitch / deck.next_card, (self.width() - _END_LABEL - filled) / left)
        return filled + (min(tick, deck.round_ticks) - edges[-1]) * per_tick

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._make_room()

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        with paint.smooth(self) as painter:
            self._paint_slots(painter)
            self._paint_cards(painter)
            self._paint_ruler(painter)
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
            self.notes.append(Note(self._slot(0), carried.name, words, _TOPIC))
        staying = [index for index in range(len(self.faces)) if index != self.lifted]
        raised = self.current if self.hasFocus() else self.under_pointer
        for place, index in sorted(enumerate(staying), key=lambda entry: entry[1] == raised):
            rect = self.rect_of(place + (self.opening is not None and place >= self.opening))
            end = self.deck.ends[index + self._first]
            late = end > self.deck.round_ticks
            played = self.playhead is not None and end <= self.playhead
            self.paint_face(painter, rect, index)
            if late or played or (self.deck.stale and not (self.underMouse() or self.hasFocus())):
                paint.box(painter, rect.adjusted(-1, -3, 1, 2), theme.colour("panel", 0.55))
        if self.opening is not None:
            accent = theme.colour("accent")
            paint.box(painter, self.rect_of(self.opening), theme.faded(accent, 0.15), accent, 6)

    def _paint_ruler(self, painter: QPainter) -> None:
        deck, y = self.deck, self.height() - self.foot + 5.5
        finish, font = self._x_of(deck.round_ticks), theme.font("small")
        used = self._x_of(min(deck.ends[-1], deck.round_ticks)) if deck.ends else 0
        for end, colour, width in ((finish, "faint", 1), (used, "accent", 2)):
            painter.setPen(paint.pen(theme.colour(colour), width))
            painter.drawLine(QLineF(1, y, max(1, end), y))
        pitch = self._pitch
        for slot, tick in enumerate(deck.ends, 1):
            x, late = slot * pitch - 1, tick > deck.round_ticks
            colour = "warning" if late else "muted"
            painter.setPen(paint.pen(theme.colour(colour)))
            painter.drawLine(QLineF(x, y - 3, x, y + 3))
            skipped = tick == (deck.ends[slot - 2] if slot > 1 else 0)
            if not (skipped or -3 < x - finish < _END_LABEL + 24):
                place = QRectF(x - 40, y + 2, 40, 13)
                paint.text(painter, place, str(tick), font, theme.colour(colour), paint.RIGHT)
        self._paint_mark(painter, finish, "text", dashed=True)
        place = QRectF(finish + 4, y + 2, _END_LABEL, 13)
        bold = theme.font("small", bold=True)
        paint.text(painter, place, f"{deck.round_ticks} ticks", bold, theme.colour("text"))
        if self.playhead is not None:
            self._paint_mark(painter, self._x_of(self.playhead), "accent", dashed=False)
        words = (
            f"Each number is the tick at which a card ends. A round is {deck.round_ticks} ticks, "
            f"and one more card would take {deck.next_card}: the ship's mass plus its rads. "
            "Cards past the dashed line wait for the next round."
        )
        self.notes.append(Note(QRectF(0, y - 4, self.width(), 24), "The clock", words, _TOPIC))

    def _paint_mark(self, painter: QPainter, x: float, colour: str, *, dashed: bool) -> None:
        painter.setPen(paint.pen(theme.colour(colour), 1.5 if dashed else 2.5, dashed=dashed))
        painter.drawLine(QLineF(x, 1, x, self.height() - 2))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.index_at(QPointF(event.pos())) if by_mouse else self.current
        if index is not None and self.faces:
            self.activated.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.faces:
            self.removed.emit(self.current)
        elif event.key() in steps and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if 0 <= (place := self.current + steps[event.key()]) < len(self.faces):
                self.shifted.emit(self.current, place)
        else:
            super().keyPressEvent(event)
