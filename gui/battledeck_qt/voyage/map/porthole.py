"""A widget that looks onto the endless plane, and can be panned and zoomed."""

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
    QVariantAnimation,
)
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from battledeck_qt.board.steering import pinch, roll
from battledeck_qt.look import preferences
from battledeck_qt.look.explained import Explained
from battledeck_qt.voyage.map.lens import FURTHEST, NEAREST, Lens

_GLIDE_MS = 380
_LONGEST_GLIDE = 2500
"""Pixels. Anything further off is simply shown."""


class Porthole(Explained):
    """A subclass paints the part of the plane that is `seen`, and answers the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.lens = Lens()
        self._middle = QPoint()
        self._pressed: QPoint | None = None
        self._dragging = False
        self._glide = QVariantAnimation(self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._glide_to)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def point_at(self, pixel: QPointF | None) -> None:
        raise NotImplementedError

    def pick(self, pixel: QPointF) -> None:
        raise NotImplementedError

    @property
    def corner(self) -> QPoint:
        """Where the widget begins in the plane."""
        return self._middle - self.rect().center()

    @property
    def seen(self) -> QRect:
        return self.rect().translated(self.corner)

    def look_at(self, x: float, y: float, scale: float) -> None:
        """Puts a place in the middle, at once."""
        self._glide.stop()
        self.lens, self._middle = Lens(x, y, max(FURTHEST, min(NEAREST, scale))), QPoint()
        self.update()

    def travel_to(self, point: QPointF) -> None:
        """Brings a point of the plane to the middle."""
        far = (point - QPointF(self._middle)).manhattanLength() > _LONGEST_GLIDE
        if far or preferences.reduced_motion() or not self.isVisible():
            self.look_at(*self.lens.place(point), self.lens.scale)
        else:
            self._glide.stop()
            self._glide.setKeyValues([(0, QPointF(self._middle)), (1, point)])
            self._glide.start()

    def _glide_to(self, point: QPointF) -> None:
        if self.gliding:
            self._middle = point.toPoint()
            self.update()

    def pan_by(self, shift: QPoint) -> None:
        self._glide.stop()
        self._middle -= shift
        self.update()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        offset = about - QPointF(self.rect().center()) if about else QPointF()
        scale = max(FURTHEST, min(NEAREST, self.lens.scale * factor))
        if scale != self.lens.scale:
            x, y = self.lens.place(QPointF(self._middle) + offset)
            self.look_at(x - offset.x() / scale, y - offset.y() / scale, scale)

    @property
    def gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    def shows(self, point: QPointF, margin: float = 0) -> bool:
        return QRectF(self.seen).adjusted(margin, margin, -margin, -margin).contains(point)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            pinch(self, event)
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        roll(self, event)
        self.point_at(event.position())

    def leaveEvent(self, _: QEvent) -> None:
        self.point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._dragging = event.position().toPoint(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position().toPoint()
        if self._pressed is None or not event.buttons():
            self.point_at(event.position())
        elif self._dragging or (
            (pixel - self._pressed).manhattanLength() > QApplication.startDragDistance()
        ):
            self.pan_by(pixel - self._pressed)
            self._pressed, self._dragging = pixel, True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        left = event.button() == Qt.MouseButton.LeftButton
        if pressed is not None and left and not self._dragging:
            self.pick(event.position())
