"""A slider that goes where it is clicked."""

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QSlider,
)

_HANDLE = 16


class Slider(QSlider):
    """A click goes straight to its place. Unless it has the focus, the wheel scrolls the page."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along, span = round(event.position().x()) - _HANDLE // 2, self.width() - _HANDLE
            ends = self.minimum(), self.maximum()
            self.setValue(
                self.style().sliderValueFromPosition(*ends, along, span, self.invertedAppearance())
            )

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()
