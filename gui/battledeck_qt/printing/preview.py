"""One page, as it will print."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from battledeck_qt.look import paint, theme
from battledeck_qt.printing import press
from battledeck_qt.printing.pieces import Leaf
from battledeck_qt.printing.runner import Runner

_MARGIN = 12
_FINE = 2
"""Pixels painted for each one shown, since tiny type looks better shrunk than set."""


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Print preview")
        self.setMinimumSize(320, 320)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.leaf: Leaf | None = None
        self.picture = QImage()
        self.runner = Runner(self)
        self.runner.advanced.connect(lambda: self.update())

    def show_leaf(self, leaf: Leaf | None) -> None:
        self.runner.stop()
        self.leaf = leaf
        self.setAccessibleDescription(leaf.caption if leaf else "")
        if leaf and self.isVisible():
            size = self._place(leaf).size() * max(_FINE, self.devicePixelRatioF())
            self.picture = press.blank(size.toSize())
            self.runner.start(press.picturing(leaf, self.picture))
        self.update()

    def _place(self, leaf: Leaf) -> QRectF:
        page = QRectF(QPointF(), leaf.size)
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return QRectF(paint.placing(page, room).mapRect(page).toRect())

    def showEvent(self, _: QShowEvent) -> None:
        self.show_leaf(self.leaf)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.show_leaf(self.leaf)

    def hideEvent(self, _: QHideEvent) -> None:
        self.runner.stop()

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            paint.box(painter, QRectF(self.rect()), theme.colour("hover"), radius=6)
            if self.leaf:
                place = self._place(self.leaf)
                painter.fillRect(place.translated(2, 3), theme.colour("shade", 0.35))
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(place, self.picture)
