"""A drawing whose parts explain themselves when hovered, and name their page of the rulebook."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRectF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip, QWidget

from battledeck_qt.look.tips import show_tip
from battledeck_qt.look.widgets import tip


class Note(NamedTuple):
    rect: QRectF
    title: str
    text: str
    topic: str
    """A heading of the rulebook."""


class Explained(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notes: list[Note] = []
        """Rewritten by each paint. Later ones lie on top."""

    def note_at(self, point: QPoint) -> Note | None:
        return next((note for note in reversed(self.notes) if note.rect.contains(point)), None)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().event(event)
        if note := self.note_at(event.pos()):
            show_tip(event.globalPos(), tip(note.text, note.title), self, note.rect.toRect())
        else:
            QToolTip.hideText()
        return True


def topic_at(widget: QWidget | None, point: QPoint) -> str:
    """The rulebook's heading for a point on the screen. Plain widgets give a `topic` property."""
    while widget is not None:
        if isinstance(widget, Explained) and (note := widget.note_at(widget.mapFromGlobal(point))):
            return note.topic
        if topic := widget.property("topic"):
            return str(topic)
        widget = widget.parentWidget()
    return ""
