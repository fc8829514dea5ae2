"""What the wheel, a trackpad and the arrow keys mean to anything that pans and zooms."""

from typing import Protocol

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QWheelEvent

from battledeck.board import Cell

_ZOOM_PER_NOTCH = 1.2
ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Steered(Protocol):
    def pan_by(self, shift: QPoint) -> None: ...

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None: ...


def roll(view: Steered, event: QWheelEvent) -> None:
    """Two fingers pan. A wheel zooms, and so do they with Ctrl."""
    fingers = (
        event.deviceType() == QInputDevice.DeviceType.TouchPad
        or event.phase() != Qt.ScrollPhase.NoScrollPhase
        or event.angleDelta().x() != 0
    )
    if fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        pixels = event.pixelDelta()
        view.pan_by(event.angleDelta() / 2 if pixels.isNull() else pixels)
    else:
        view.zoom_by(_ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120), event.position())


def pinch(view: Steered, event: QNativeGestureEvent) -> None:
    if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
        view.zoom_by(1 + event.value(), event.position())
