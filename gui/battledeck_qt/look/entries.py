"""Boxes to type in, which leave Undo to the document."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QSpinBox

from battledeck_qt.look import shortcuts


class Entry(QLineEdit):
    """Once what was typed has been entered, Undo and Redo are the document's again."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            travels = shortcuts.pressed(event, "undo") or shortcuts.pressed(event, "redo")
            if travels and not self.isModified():
                return False
        return super().event(event)


class Number(QSpinBox):
    def __init__(self, name: str, low: int, high: int, value: int = 0) -> None:
        super().__init__()
        self.setLineEdit(entry := Entry())
        self.editingFinished.connect(lambda: entry.setModified(False))
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setValue(value)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(max(self.minimum(), min(self.maximum(), value)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """So that typing replaces the number, or the word for none. A click would undo that."""
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def enter_typing() -> None:
    """Many clicks take no focus, so a number being typed is entered before its subject changes."""
    if isinstance(typing := QApplication.focusWidget(), QAbstractSpinBox):
        typing.interpretText()
