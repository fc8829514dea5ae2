"""The ring round a target and the arrow at it, drawn over a whole window."""

from math import cos, pi
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from battledeck_qt.look import paint, preferences, theme
from battledeck_qt.tutorial.advice import COLOUR
from battledeck_qt.tutorial.placing import ARROW, span_of

_FRAME_MS, _FRAMES_A_BEAT, _BEATS = 33, 20, 3
"""It beckons and then rests, since the board under it is drawn again for every frame."""
_SWING = 9
_OUTLINE = ((0, 0), (22, -18), (22, -7), (ARROW, -7), (ARROW, 7), (22, 7), (22, 18))


class Marking(NamedTuple):
    """In the screen's coordinates, since it may lie across several windows."""

    ring: QRect | None = None
    round: bool = False
    arrow: QLineF | None = None
    sight: QRect | None = None


class Marks(QWidget):
    """It takes no clicks."""

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host, self.marking, self._frames_left = host, Marking(), 0
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._beckon)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def moving(self) -> bool:
        return self._timer.isActive()

    def mark(self, marking: Marking) -> None:
        self.marking = marking
        self._frames_left = 0 if preferences.reduced_motion() else _BEATS * _FRAMES_A_BEAT
        if self._frames_left and marking.ring:
            self._timer.start()
        else:
            self._timer.stop()
        self.setGeometry(self._host.rect())
        self.show()
        self.raise_()
        self.update()

    def _beckon(self) -> None:
        ring, _, arrow, _ = self.marking
        self._frames_left -= 1
        if self._frames_left <= 0:
            self._timer.stop()
        if ring and arrow:
            moving = ring.united(span_of(arrow)).adjusted(-24, -24, 24, 24)
            self.update(moving.translated(self.mapFromGlobal(QPoint())))

    def paintEvent(self, _: QPaintEvent) -> None:
        ring, round, arrow, sight = self.marking
        swing = _SWING * (1 - cos(2 * pi * self._frames_left / _FRAMES_A_BEAT)) / 2
        with paint.smooth(self) as painter:
            painter.translate(self.mapFromGlobal(QPoint()))
            if sight:
                painter.setPen(paint.pen(theme.colour(COLOUR), 2, dashed=True))
                painter.drawRoundedRect(QRectF(sight).adjusted(1, 1, -1, -1), 7, 7)
            if ring:
                _paint_ring(painter, QRectF(ring), round, swing)
            if arrow:
                _paint_arrow(painter, arrow, swing)


def _paint_ring(painter: QPainter, rect: QRectF, round: bool, swing: float) -> None:
    """The dark line sets it off from whatever is behind."""
    for grown, width, colour in (
        (5 + swing / 3, 9 + swing / 2, theme.colour(COLOUR, 0.3)),
        (1.5, 6, theme.colour("window")),
        (1.5, 3.5, theme.colour(COLOUR)),
    ):
        ring = rect.adjusted(-grown, -grown, grown, grown)
        paint.box(painter, ring, None, colour, ring.width() / 2 if round else 6 + grown, width)


def _paint_arrow(painter: QPainter, arrow: QLineF, swing: float) -> None:
    painter.translate(arrow.p1())
    painter.rotate(-arrow.angle())
    paint.ink(painter, theme.colour(COLOUR), theme.colour("window"), 2.5)
    painter.drawPolygon(QPolygonF([QPointF(x + swing, y) for x, y in _OUTLINE]))
