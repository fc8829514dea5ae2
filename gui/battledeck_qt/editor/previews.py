"""A dialog with controls beside a picture of the scenario that they would give."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QPushButton, QSizePolicy, QWidget

from battledeck.lab.editor.draft import Draft
from battledeck.lab.editor.kit import Kit
from battledeck_qt.editor.renderer import paint_whole
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import button, column, label, row


class PreviewDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(900, 520)
        self.shown: tuple[Kit, Draft] | None = None
        self.go = button(verb, self.accept, look="primary")
        self._picture = widgets.Drawing(self._paint)
        self._picture.setAccessibleName("Preview")
        self._picture.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def lay_out(self, *parts: widgets.Part) -> None:
        ends = row(self.go, button("Cancel", self.reject))
        side = widgets.frame(column(label(self.windowTitle(), "title"), 4, *parts, ends))
        widgets.fit_text(side, 290)
        self.setLayout(row(side, self._picture, margin=14, gap=16))
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
        self.go.setDefault(True)

    def preview(self, kit: Kit, draft: Draft) -> None:
        self.shown = kit, draft
        self._picture.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, theme.colour("space"))
        if self.shown:
            paint_whole(painter, rect, *self.shown)
