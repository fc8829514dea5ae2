"""The cards that can go into a deck."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from battledeck_qt.decks.row import GAP, TOP, CardRow
from battledeck_qt.look import paint, theme

_BETWEEN_KINDS = 14


class Hand(CardRow):
    """Modules, a gap, and then actions. Cards overlap if there are many."""

    def __init__(self) -> None:
        super().__init__("Hand")

    def rect_of(self, index: int) -> QRectF:
        room = self.width() - self.card.width() - _BETWEEN_KINDS - 2
        pitch = min(self.card.width() + GAP, room / max(1, len(self.faces) - 1))
        gap = _BETWEEN_KINDS if self.faces[index].solid > self.faces[0].solid else 0
        return QRectF(QPointF(1 + index * pitch + gap, TOP), self.card)

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        raised = self.current if self.hasFocus() else self.under_pointer
        with paint.smooth(self) as painter:
            for index in sorted(range(len(self.faces)), key=lambda index: index == raised):
                usable = self.isEnabled() and not self.faces[index].barred
                self.paint_face(painter, self.rect_of(index), index)
                if not usable:
                    veil = self.rect_of(index).adjusted(-1, -3, 1, 2)
                    paint.box(painter, veil, theme.colour("panel", 0.6))
