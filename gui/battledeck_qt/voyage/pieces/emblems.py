"""A people's emblem: its device on a roundel, in the colour of its speciality."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from battledeck.voyage.peoples.cultures import Culture
from battledeck.voyage.specialities import Speciality
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.kept import paint_kept
from battledeck_qt.voyage.pieces.portraits import TONES

_DEVICE = 0.68
"""Its share of the roundel's width."""


def paint_emblem(painter: QPainter, rect: QRectF, culture: Culture) -> None:
    """As the largest circle that fits."""
    square = QRectF(0, 0, side := min(rect.width(), rect.height()), side)
    square.moveCenter(rect.center())
    paint_kept(painter, square, 1, _paint_roundel, culture.emblem, culture.speciality)


def _paint_roundel(painter: QPainter, size: QSizeF, emblem: str, speciality: Speciality) -> None:
    side, tone = size.width(), theme.colour(TONES[speciality])
    centre, rim = QPointF(side, side) / 2, max(1, side / 26)
    paint.dot(
        painter, centre, (side - rim) / 2, theme.blend(theme.colour("card"), tone, 0.14), tone, rim
    )
    art.draw_turned(painter, f"peoples/{emblem}", centre, side * _DEVICE, 0, tone)
