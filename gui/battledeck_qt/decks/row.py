"""A row of cards that can be clicked, dragged, or walked along with the arrow keys."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from battledeck_qt.decks.card import Face, card_size, stamp_card
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.look.widgets import Drawing

ENTERS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
GAP = 4
NARROWEST = 0.6
"""The share of its width that a card keeps in a crowded row."""
TOP = 3
"""Room above the cards, for the one that is lifted."""


class CardRow(Explained):
    activated = Signal(int)
    """A click, or Enter."""
    dragged = Signal(int, QPoint)
    dropped = Signal(int, QPoint)
    """Both give the pointer's place on the screen."""
    hovered = Signal(object)
    """A card's index, or None."""

    foot = 2
    """Room below the cards."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.faces: Sequence[Face] = ()
        self.current = 0
        """Where the keyboard is."""
        self.under_pointer: int | None = None
        self._pressed: tuple[int, QPoint] | None = None
        self._dragging = False
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(round(card_size().height()) + TOP + self.foot)

    def show_faces(self, faces: Sequence[Face]) -> None:
        self.faces = faces
        self.under_pointer = None
        self.go_to(self.current)

    def go_to(self, index: int) -> None:
        self.current = max(0, min(index, len(self.faces) - 1))
        self.setAccessibleDescription(
            " ".join(
                f"{face.name}, {face.line}. {face.condition}"
                for face in self.faces[self.current :][:1]
            )
        )
        if self.hasFocus() and self.faces:
            self.hovered.emit(self.current)
        self.update()

    @property
    def card(self) -> QSizeF:
        """Cards grow with the row."""
        return card_size(max(1, (self.height() - TOP - self.foot) / card_size().height()))

    def rect_of(self, index: int) -> QRectF:
        raise NotImplementedError

    def index_at(self, point: QPointF) -> int | None:
        found = (i for i in reversed(range(len(self.faces))) if self.rect_of(i).contains(point))
        return next(found, None)

    def paint_face(self, painter: QPainter, rect: QRectF, index: int) -> None:
        face = self.faces[index]
        lit = index == self.under_pointer or (self.hasFocus() and index == self.current)
        stamp_card(painter, rect.translated(0, -2 if lit else 0), face, lit=lit)
        first = face.barred or face.unready or face.warning
        self.notes.append(Note(rect, face.name, f"{first}\n{face.help}".strip(), face.topic))

    def _hover(self, index: int | None) -> None:
        if index != self.under_pointer:
            self.under_pointer = index
            shape = Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.OpenHandCursor
            self.setCursor(shape)
            self.hovered.emit(index)
            self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.hovered.emit(self.under_pointer)

    def leaveEvent(self, _: QEvent) -> None:
        self._hover(None)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position())
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragging = (index, event.position().toPoint()), False
            self.go_to(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            self._hover(self.index_at(event.position()))
            return
        index, origin = self._pressed
        travel = (event.position().toPoint() - origin).manhattanLength()
        self._dragging |= travel > QApplication.startDragDistance()
        if self._dragging:
            self.dragged.emit(index, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        index, self._pressed = self._pressed[0], None
        if self._dragging:
            self.dropped.emit(index, event.globalPosition().toPoint())
        else:
            self.click(index, event.modifiers())

    def click(self, index: int, _: Qt.KeyboardModifier) -> None:
        self.activated.emit(index)

    def carry(self, draw: Callable[[QPainter, QRectF], object]) -> Drawing:
        """A picture of a dragged card, over the whole window, for the caller to move and delete."""
        size = (self.card * 1.08).toSize()
        carried = Drawing(draw, (size.width(), size.height()))
        carried.setParent(self.window())
        carried.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        carried.show()
        return carried

    def cancel_drag(self) -> None:
        self._pressed = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places: dict[int, int] = {
            Qt.Key.Key_Left: self.current - 1,
            Qt.Key.Key_Right: self.current + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self.faces),
        }
        if event.key() in places:
            self.go_to(places[event.key()])
        elif event.key() in ENTERS and self.faces:
            self.activated.emit(self.current)
        else:
            super().keyPressEvent(event)
