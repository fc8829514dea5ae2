"""A sheet with parts that can be clicked, dragged, or reached with the arrow keys."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QSizePolicy

from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.sheet import Page, Sheet

Deed = Callable[[], object]
_Key = Qt.Key
_STEPS: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Up: -1, _Key.Key_Right: 1, _Key.Key_Down: 1}


class Spot(NamedTuple):
    rect: QRectF
    name: str
    act: Deed
    hint: str = ""
    drag: Deed | None = None
    inspect: Deed | None = None
    """For the right button, or the menu key."""


class Touchable(Sheet):
    """A subclass draws its page, and adds a `Spot` for each part that does something."""

    pointed = Signal()
    """The pointer or the keyboard has come to another spot, or its hint has changed."""
    grew = Signal()

    def __init__(self, name: str, topic: str, least_width: int = 0) -> None:
        super().__init__(least_width)
        self.spots: list[Spot] = []
        """Rewritten by each paint, in the page's units. Later ones lie on top."""
        self._pointer: QPointF | None = None
        self._pressed: QPointF | None = None
        self._cursor = 0
        self._facts: tuple[object, ...] = ()
        self._draw = self._draw_page
        self.setAccessibleName(name)
        self.setProperty("topic", topic)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def follow(self, *facts: object) -> bool:
        """Repaints it only if what it is drawn from has changed, and says whether that is so."""
        if changed := facts != self._facts:
            self._facts = facts
            self.update()
        return changed

    @property
    def hint(self) -> str:
        """Of the spot under the pointer, or else the keyboard's."""
        spot = self._spot_at(self._pointer) or self._keyed
        return spot.hint if spot else ""

    @property
    def _keyed(self) -> Spot | None:
        return (
            self.spots[self._cursor % len(self.spots)] if self.spots and self.hasFocus() else None
        )

    def _spot_at(self, point: QPointF | None) -> Spot | None:
        if point is None:
            return None
        point = self.placing.inverted()[0].map(point)
        return next((spot for spot in reversed(self.spots) if spot.rect.contains(point)), None)

    def _draw_page(self, page: Page) -> None:
        self.spots = []
        self.draw(page)
        for spot, colour in ((self._spot_at(self._pointer), "muted"), (self._keyed, "text")):
            if spot:
                paint.box(page.painter, spot.rect, None, theme.colour(colour), 5, 1.4)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, hint = self.minimumHeight(), self.hint
        super().paintEvent(event)
        if self.minimumHeight() != height:
            self.grew.emit()
        if self.hint != hint:
            QTimer.singleShot(0, self, self.pointed.emit)

    def _point(self, point: QPointF | None) -> None:
        before, spot, self._pointer = self._spot_at(self._pointer), self._spot_at(point), point
        if spot is not before:
            shapes = Qt.CursorShape
            hand = shapes.OpenHandCursor if spot and spot.drag else shapes.PointingHandCursor
            self.setCursor(hand if spot else shapes.ArrowCursor)
            self.update()
            self.pointed.emit()

    def leaveEvent(self, _: QEvent) -> None:
        self._point(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._walk(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.position())
        if self._pressed and (spot := self._spot_at(self._pressed)) and spot.drag:
            travel = (event.position() - self._pressed).manhattanLength()
            if travel > QApplication.startDragDistance():
                self._pressed = None
                spot.drag()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed, spot = self._pressed, None, self._spot_at(event.position())
        if spot and event.button() == Qt.MouseButton.RightButton and spot.inspect:
            spot.inspect()
        elif spot and spot is self._spot_at(pressed):
            spot.act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        spot = self._keyed
        if spot and event.key() in _STEPS:
            self._walk(_STEPS[event.key()])
        elif spot and event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            spot.act()
        elif spot and event.key() == _Key.Key_Menu and spot.inspect:
            spot.inspect()
        else:
            super().keyPressEvent(event)

    def _walk(self, step: int) -> None:
        if not self.spots:
            return
        self._cursor, self._pointer = (self._cursor + step) % len(self.spots), None
        spot = self.spots[self._cursor]
        self.setAccessibleDescription(f"{spot.name}. {spot.hint}")
        viewport = self.parentWidget()
        if viewport and isinstance(area := viewport.parentWidget(), QScrollArea):
            rect = self.placing.mapRect(spot.rect).toRect()
            area.ensureVisible(rect.center().x(), rect.center().y(), 0, rect.height() // 2 + 4)
        self.update()
        self.pointed.emit()


class Snug(QScrollArea):
    """Just as high as its sheet, which scrolls only if there is not the room."""

    def __init__(self, sheet: Touchable, most: int) -> None:
        super().__init__(widgetResizable=True)
        self._sheet, self._most = sheet, most
        self.setWidget(sheet)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        sheet.grew.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        # A sheet learns its height by being painted, so it needs some to begin with.
        return QSize(0, min(theme.scaled(self._most), max(1, self._sheet.minimumHeight())))
