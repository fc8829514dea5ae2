"""A sentence that floats over the foot of a stage: who is thinking, or why a move is advised."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QHoverEvent, QPainter
from PySide6.QtWidgets import QFrame, QWidget

from battledeck_qt.look import art, theme, widgets

UNSEARCHED = "The search was cut short, so this is only the usual plan."
_MARGIN, _ICON, _PADDING = 6, 16, 5


class Remark(QFrame):
    """It takes no clicks, and steps aside for the pointer. The stage keeps its size."""

    def __init__(self, stage: QWidget, foot: int = 0) -> None:
        super().__init__(stage)
        self._stage, self._foot, self._icon = stage, foot, ""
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
        room = self._stage.size()
        line = self._words.fontMetrics().horizontalAdvance(self._words.text())
        width = min(line + 3 * _ICON + 2 * _PADDING, room.width() - 2 * _MARGIN)
        height = self.heightForWidth(width)
        top = room.height() - self._foot - height - _MARGIN
        self.setGeometry((room.width() - width) // 2, top, width, height)

    def _paint_icon(self, painter: QPainter, rect: QRectF) -> None:
        art.draw(painter, f"icons/{self._icon}", rect, theme.colour("accent"))
