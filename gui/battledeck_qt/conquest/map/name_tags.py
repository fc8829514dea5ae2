"""The plate at the foot of a system, which is never much wider than its sector."""

from math import floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter

from battledeck_qt.conquest.map.easel import Easel, paint_plate
from battledeck_qt.conquest.pieces.tokens import lettering, paint_piece
from battledeck_qt.look import paint, theme
from battledeck_qt.look.kept import paint_kept

_WIDEST, _LEAST_EMS = 104, 6.4
"""In hundredths of a sector, unless that would leave too few letters."""
_NARROWEST_LETTERS = 72
"""A long name is condensed to this percentage before it is cut short."""
_MARK, _CARD, _PADDING = 1.0, 0.7, 5
"""The first two are in ems."""


class Tag(NamedTuple):
    name: str
    rank: int
    owner: int | None
    tone: str
    ruled: bool
    """Whether its ownership card has a rule."""


def paint_tag(easel: Easel, middle: QPointF, tag: Tag) -> QRectF:
    em = easel.font.pixelSize()
    width = paint.width_of(tag.name, easel.font) + sum(_ends(tag, em)) + _PADDING
    plate = easel.plate_rect(middle, min(width, max(_WIDEST * easel.unit, _LEAST_EMS * em)))
    paint_kept(easel.painter, plate, round(easel.unit * 12) + 3, _paint, tag, em, easel.unit)
    return plate


def _ends(tag: Tag, em: int) -> tuple[float, float]:
    """The room for its holder's shape before the name, and for a card after it."""
    return em * _MARK * (tag.owner is not None), em * _CARD * tag.ruled


def _paint(painter: QPainter, size: QSizeF, tag: Tag, em: int, unit: float) -> None:
    plate, (before, after) = QRectF(QPointF(), size), _ends(tag, em)
    paint_plate(painter, plate, theme.colour(tag.tone, 0.3 if tag.owner is None else 0.9))
    room, font = plate.adjusted(before + 1, 0, -after - 1, 0), QFont(lettering(em))
    if (share := (room.width() - 1) / max(1, paint.width_of(tag.name, font))) < 1:
        font.setStretch(max(_NARROWEST_LETTERS, floor(100 * share) - 2))
    ink = theme.colour("muted" if tag.owner is None else "text")
    paint.text(painter, room, tag.name, font, ink, paint.CENTRE)
    _paint_pips(painter, plate, tag, max(3, round(4.5 * unit)))
    level = plate.center().y()
    if tag.owner is not None:
        spot = QPointF(1.5 + before / 2, level)
        paint.side_mark(painter, spot, before * 0.33, tag.owner, theme.colour(tag.tone))
    if tag.ruled:
        paint_piece(painter, QPointF(plate.right() - 2, level), 20 * unit, "galaxy/rule")


def _paint_pips(painter: QPainter, plate: QRectF, tag: Tag, side: int) -> None:
    """One for each stage, so that it can be told whatever lies over the system."""
    strip = QRectF(0, plate.bottom() - 1, (side + 2) * tag.rank + 2, side + 2)
    strip.moveLeft(round(plate.center().x() - strip.width() / 2))
    paint.box(painter, strip, theme.colour("plate"), radius=2)
    for pip in range(tag.rank):
        square = QRectF(strip.left() + 2 + (side + 2) * pip, strip.top() + 1, side, side)
        painter.fillRect(square, theme.colour(tag.tone))
