"""A ship's four quadrants, to be set by pointing: a weapon's arcs, and a shield's layers."""

from math import atan2, ceil, degrees, hypot

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from battledeck.board import QUADRANTS, Quadrant
from battledeck.fleet.design import Design
from battledeck.fleet.modules import BANDS, Band
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.poker.portrait import UP
from battledeck_qt.sheets.shields import angle_of, arc

_HUB = 0.42
"""The share of the radius that the ship takes."""
_RINGS = 6
_SMALLEST_WITH_SHIP = 60


class _Dial(Explained):
    """Left and Right choose a quadrant for the keyboard."""

    released = Signal()
    help, topic = "", ""

    def __init__(self, name: str, size: int) -> None:
        super().__init__()
        self.design: Design | None = None
        self.current: Quadrant = "fore"
        self.setAccessibleName(name)
        self.setFixedSize(size, size)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def _radius(self) -> float:
        return self.width() / 2 - 3

    def point(self, event: QMouseEvent) -> tuple[Quadrant, float]:
        """The quadrant under the pointer, and how far out it is: 0 at the hub, and 1 at the rim."""
        offset = event.position() - QRectF(self.rect()).center()
        quarter = round((degrees(atan2(offset.y(), offset.x())) - UP) / 90)
        return QUADRANTS[quarter % 4], (hypot(offset.x(), offset.y()) / self._radius - _HUB) / (
            1 - _HUB
        )

    def ring(
        self, painter: QPainter, quadrant: Quadrant, place: int, rings: int, colour: str | None
    ) -> None:
        pitch = self._radius * (1 - _HUB) / rings
        radius, centre = self._radius * _HUB + (place + 0.5) * pitch, QRectF(self.rect()).center()
        tint = theme.colour(colour) if colour else theme.colour("border", 0.6)
        arc(
            painter, centre, radius, angle_of(quadrant, UP), 82, tint, max(pitch - 2.5, pitch * 0.7)
        )

    def paintEvent(self, _: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        self.notes = [Note(rect, self.accessibleName(), self.help, self.topic)]
        with paint.smooth(self) as painter:
            for quadrant in QUADRANTS:
                self.paint_quadrant(painter, quadrant)
            if self.design and self.width() >= _SMALLEST_WITH_SHIP:
                tint, size = theme.colour(self.design.colour), 2 * _HUB * self._radius
                art.draw_turned(
                    painter, f"ships/{self.design.outline}", rect.center(), size, UP, tint
                )
            if self.hasFocus():
                angle = angle_of(self.current, UP)
                arc(painter, rect.center(), self._radius + 1.5, angle, 82, theme.colour("text"), 2)

    def paint_quadrant(self, painter: QPainter, quadrant: Quadrant) -> None:
        raise NotImplementedError

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self.released.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        turns: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if event.key() in turns:
            self.current = QUADRANTS[(QUADRANTS.index(self.current) + turns[event.key()]) % 4]
            self.update()
        elif self.press(event.key()):
            self.released.emit()
        else:
            super().keyPressEvent(event)

    def press(self, key: int) -> bool:
        """Whether the key means anything here."""
        raise NotImplementedError


class Rose(_Dial):
    turned = Signal(object)
    """The arcs that are wanted."""
    help = "Click a quadrant to cover it or not, or drag round. By keyboard: Left, Right and Space."
    topic = "Fitting out"

    def __init__(self, name: str, size: int) -> None:
        super().__init__(name, size)
        self.arcs: set[Quadrant] = set()
        self.bands: tuple[Band, ...] = ()
        self._covering = True

    def paint_quadrant(self, painter: QPainter, quadrant: Quadrant) -> None:
        covered = quadrant in self.arcs
        if self.width() < _SMALLEST_WITH_SHIP:
            self.ring(painter, quadrant, 0, 1, "weapon" if covered else None)
            return
        for place, band in enumerate(BANDS):
            self.ring(
                painter,
                quadrant,
                place,
                len(BANDS),
                "weapon" if covered and band in self.bands else None,
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._covering = self.point(event)[0] not in self.arcs
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.current = self.point(event)[0]
        if (self.current in self.arcs) != self._covering:
            self.turned.emit(self.arcs ^ {self.current})

    def press(self, key: int) -> bool:
        if key == Qt.Key.Key_Space:
            self.turned.emit(self.arcs ^ {self.current})
        return key == Qt.Key.Key_Space


class ShieldDial(_Dial):
    turned = Signal(str, int)
    """A quadrant and its layers."""
    help = "Drag a quadrant out or in to set its layers. By keyboard: Left, Right, Up and Down."
    topic = "Shields"

    def __init__(self, size: int) -> None:
        super().__init__("Shield layers", size)
        self._held_rings = 0

    def _layers(self, quadrant: Quadrant) -> int:
        return self.design.shield.layers_in(quadrant) if self.design else 0

    @property
    def _rings(self) -> int:
        return max(_RINGS, *map(self._layers, QUADRANTS))

    def paint_quadrant(self, painter: QPainter, quadrant: Quadrant) -> None:
        for place in range(rings := self._rings):
            self.ring(
                painter,
                quadrant,
                place,
                rings,
                "shield" if place < self._layers(quadrant) else None,
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.current, self._held_rings = self.point(event)[0], self._rings
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        quadrant, out = self.point(event)
        layers = min(self._held_rings, ceil(max(0, out) * self._held_rings))
        if (layers := layers * (quadrant == self.current)) != self._layers(self.current):
            self.turned.emit(self.current, layers)

    def press(self, key: int) -> bool:
        steps: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
        if key in steps:
            self.turned.emit(self.current, max(0, self._layers(self.current) + steps[key]))
        return key in steps
