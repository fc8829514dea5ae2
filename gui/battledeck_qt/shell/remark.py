"""A sentence that floats over the foot of a stage: who is thinking, or why a move is advised."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QRectF, QSizeF, Qt
from PySide6.QtGui import QHoverEvent, QPainter
from PySide6.QtWidgets import QFrame, QWidget

from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.tips import clearest

UNSEARCHED = "The search was cut short, so this is only the usual plan."
_MARGIN, _ICON, _PADDING, _NARROW = 6, 16, 5, 200


class Remark(QFrame):
    """It takes no clicks, and steps aside for the pointer. The stage keeps its size."""

    def __init__(self, stage: QWidget, foot: int = 0, *, centred: bool = False) -> None:
        super().__init__(stage)
        self._stage, self._foot, self._icon = stage, foot, ""
        self._centred = centred
        self.keep_clear: Callable[[], Sequence[QRectF]] = tuple
        """The parts of the stage that it should not hide."""
        self._words = widgets.label(wrap=True)
        icon = widgets.Drawing(self._paint_icon, (_ICON, _ICON))
        self.setLayout(widgets.row(3, icon, self._words, 3, margin=_PADDING, gap=7))
        self.setProperty("look", "box")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        stage.setAttribute(Qt.WidgetAttribute.WA_Hover)
        stage.installEventFilter(self)

    def say(self, words: str = "", icon: str = "") -> None:
        """With no words, it goes away."""
        if (words, icon) != (self._words.text(), self._icon):
            self._icon = icon
            self._words.setText(words)
            self._place()
            self.setVisible(bool(words))
            self.update()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        elif isinstance(event, QHoverEvent) and self._words.text():
            self.setHidden(self.geometry().contains(event.position().toPoint()))
        return False

    def _place(self) -> None:
        """In the middle of the foot, unless it would hide less in a corner."""
        room = QRectF(self._stage.rect()).adjusted(
            _MARGIN, _MARGIN, -_MARGIN, -_MARGIN - self._foot
        )
        line = self._words.fontMetrics().horizontalAdvance(self._words.text())
        widest = min(line + 3 * _ICON + 2 * _PADDING, int(room.width()))
        middle = room.center().x() - widest / 2
        places = [QRectF(middle, room.bottom(), widest, self.heightForWidth(widest))]
        if self._centred:
            places[0].moveCenter(room.center())
        if taken := self.keep_clear():
            for width in (widest, min(widest, theme.scaled(_NARROW))):
                corners = room.bottomLeft(), room.bottomRight(), room.topLeft(), room.topRight()
                places += [QRectF(at, QSizeF(width, self.heightForWidth(width))) for at in corners]
        self.setGeometry(clearest(places, room, taken).toRect())

    def _paint_icon(self, painter: QPainter, rect: QRectF) -> None:
        art.draw(painter, f"icons/{self._icon}", rect, theme.colour("accent"))
