"""The cards that can go into a deck."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent

from battledeck_qt.decks.card import card_size
from battledeck_qt.decks.row import ENTERS, GAP, NARROWEST, TOP, CardRow
from battledeck_qt.look import paint, theme

_BETWEEN_KINDS = 14


class Hand(CardRow):
    """Modules, a gap, and then actions. If there are many, they narrow and then overlap."""

    singled = Signal(int)
    """A click, or Enter, with Shift."""

    def __init__(self, *, two_rows: bool = False) -> None:
        """Where there is little width, the actions can have a row of their own."""
        super().__init__("Hand")
        self._two_rows = two_rows
        if two_rows:
            self.setFixedHeight(2 * self.minimumHeight())

    @property
    def card(self) -> QSizeF:
        return card_size() if self._two_rows else super().card

    def rect_of(self, index: int) -> QRectF:
        later = self.faces[index].solid > self.faces[0].solid
        cards, top, gap = len(self.faces), TOP, _BETWEEN_KINDS
        if self._two_rows:
            first = sum(face.solid == self.faces[0].solid for face in self.faces)
            index, cards = (index - first, cards - first) if later else (index, first)
            top, gap = TOP + later * self.height() // 2, 0
        elif self.faces[0].solid == self.faces[-1].solid:
            gap = 0
        room, card = self.width() - gap - 2, self.card
        width = min(card.width(), int(max(card.width() * NARROWEST, room / cards - 1)))
        pitch = min(width + GAP, (room - width) / max(1, cards - 1))
        return QRectF(1 + index * pitch + gap * later, top, width, card.height())

    def click(self, index: int, modifiers: Qt.KeyboardModifier) -> None:
        shifted = modifiers & Qt.KeyboardModifier.ShiftModifier
        (self.singled if shifted else self.activated).emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTERS and self.faces:
            self.click(self.current, event.modifiers())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        raised = self.current if self.hasFocus() else self.under_pointer
        with paint.smooth(self) as painter:
            for index in sorted(range(len(self.faces)), key=lambda index: index == raised):
                face = self.faces[index]
                self.paint_face(painter, self.rect_of(index), index)
                if face.barred or face.unready or not self.isEnabled():
                    veil = self.rect_of(index).adjusted(-1, -3, 1, 2)
                    paint.box(painter, veil, theme.colour("panel", 0.6))
