"""The backs of poker cards, and the face that hides one on a virtual table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.scenery import paint_emblem
from battledeck_qt.poker.shapes import chamfered, wash
from battledeck_qt.printing.lettering import write

_BAND = 52


def paint_back(painter: QPainter, rect: QRectF, tint: str, icon: str, pile: str) -> None:
    colour, inner = theme.colour(tint), frame.FRAME.adjusted(1, 1, -1, -1)
    with frame.placed(painter, rect):
        paint.box(painter, frame.WHOLE, theme.colour("rim"), radius=frame.RIM)
        paint.ink(painter, wash(colour, 0.06), None)
        painter.drawPolygon(chamfered(inner, frame.CUT, frame.CUT))
        window = inner.adjusted(0, _BAND, 0, -_BAND)
        paint_emblem(painter, window, tint, icon)
        painter.fillRect(QRectF(window.left(), window.top() - 0.8, window.width(), 0.8), colour)
        for inset, width in ((0, 2), (4.5, 0.6)):
            paint.ink(painter, None, colour, width)
            edge, cut = inner.adjusted(inset, inset, -inset, -inset), frame.CUT - inset / 2
            painter.drawPolygon(chamfered(edge, cut, cut))
        head = QRectF(inner.left(), inner.top() + 4, inner.width(), _BAND - 4)
        write(painter, head, "BATTLEDECK", 28, theme.colour("text"), paint.CENTRE, "display")
        foot = head.translated(0, window.bottom() - head.top())
        write(
            painter, foot.adjusted(40, 0, -40, 0), pile.upper(), 17, colour, paint.CENTRE, "display"
        )
        for side in (-1, 1):
            art.draw_icon(painter, "suggest", foot.center() + QPointF(86 * side, 0), 14, colour)


def paint_hidden(painter: QPainter, rect: QRectF) -> None:
    paint_back(painter, rect, "muted", "curtain", "Hidden")
