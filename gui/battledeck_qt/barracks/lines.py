"""A list of what a design is made of, a line to each."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QToolButton, QWidget

from battledeck_qt.decks.card import Face
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.widgets import row

_PRICE, _GAP = 84, 2


class Line(QWidget):
    """A picture, a name, a note and a price, and then some buttons."""

    def __init__(self, height: int, *buttons: QWidget) -> None:
        super().__init__()
        self.face, self.note, self._note_colour = Face("", "", "text", ""), "", "muted"
        self._buttons = buttons
        self.setFixedHeight(height)
        self.setLayout(row(None, *buttons, gap=_GAP))

    def show_face(self, face: Face, note: str = "", note_colour: str = "muted") -> None:
        self.face, self.note, self._note_colour = face, note, note_colour
        self.setAccessibleName(face.name)
        self.setAccessibleDescription(f"{note} {face.line}".strip())
        self.setToolTip(widgets.tip(face.help, face.name))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        face, small, high = self.face, theme.font("small"), self.height()
        kept = (b for b in self._buttons if b.isVisible() or b.sizePolicy().retainSizeWhenHidden())
        room = QRectF(
            high + 8, 0, self.width() - sum(b.width() + _GAP for b in kept) - high - 12, high
        )
        with paint.smooth(self) as painter:
            paint.box(painter, QRectF(self.rect()), theme.colour("panel"), radius=5)
            middle, tint = QPointF(high / 2 + 2, high / 2), theme.colour(face.family)
            art.draw_icon(painter, face.icon, middle, high - 6, tint)
            paint.text(painter, room, face.line, small, theme.colour("muted"), paint.RIGHT)
            room.adjust(0, 0, -min(_PRICE, paint.width_of(face.line, small) + 8), 0)
            if high > 2 * theme.size("body") + 6:
                name, note = room.adjusted(0, 0, 0, -15), room.adjusted(0, 17, 0, 0)
            else:
                name, note = (
                    room,
                    room.adjusted(paint.width_of(face.name, theme.font()) + 8, 1, 0, 0),
                )
            paint.text(painter, name, face.name, theme.font(), theme.colour("text"))
            paint.text(painter, note, self.note, small, theme.colour(self._note_colour))


def control(icon: str, slot: Callable[[], object]) -> QToolButton:
    """A button that keeps its room while it is hidden, so that the lines stay in columns."""
    result = QToolButton()
    result.setProperty("look", "quiet")
    result.setDefaultAction(action(result, "", slot, icon=icon))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    policy = result.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    result.setSizePolicy(policy)
    result.setFixedWidth(26)
    return result


def offer(control: QToolButton, words: str, *, shown: bool = True) -> None:
    control.defaultAction().setToolTip(widgets.tip(words))
    control.setAccessibleName(words)
    control.setVisible(shown)


AnyLine = TypeVar("AnyLine", bound=Line)


class Lines(Generic[AnyLine]):
    """Lines are kept and used again, since making them could not keep up with a drag."""

    def __init__(self, make: Callable[[int], AnyLine]) -> None:
        self._make, self.layout = make, widgets.column(gap=2)
        self._made: list[AnyLine] = []

    def first(self, count: int) -> list[AnyLine]:
        """Shows so many, and hides the rest."""
        while len(self._made) < count:
            self._made.append(self._make(len(self._made)))
            self.layout.addWidget(self._made[-1])
        for place, line in enumerate(self._made):
            line.setVisible(place < count)
        return self._made[:count]
