"""A picture that is larger than the paper, over pages that overlap. Sizes are millimetres.

Each page is cut at its crop marks on the left and at the top, and laid over its neighbours up to
their dashed marks. So every seam has paper under it to take glue.
"""

from collections.abc import Iterator
from functools import partial
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen

from battledeck_qt.look import paint, theme
from battledeck_qt.printing.lettering import Style, write
from battledeck_qt.printing.pieces import UNITS, Leaf, Paint

MARGIN = 12.0
_HAIR, _CLEAR, _MARK = 0.2, 1.0, 6.0
_SLACK = 0.01


class Tiling(NamedTuple):
    picture: QSizeF
    paper: QSizeF
    overlap: float

    @property
    def window(self) -> QRectF:
        """The part of a page that is printed on."""
        return QRectF(QPointF(), self.paper) - QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN)

    def _count(self, length: float, room: float) -> int:
        return max(1, ceil((length - self.overlap - _SLACK) / (room - self.overlap)))

    @property
    def columns(self) -> int:
        return self._count(self.picture.width(), self.window.width())

    @property
    def rows(self) -> int:
        return self._count(self.picture.height(), self.window.height())

    def parts(self) -> Iterator[tuple[int, int, QRectF]]:
        """Each page's column and row, and its part of the picture."""
        size, whole = self.window.size(), QRectF(QPointF(), self.picture)
        across, down = size.width() - self.overlap, size.height() - self.overlap
        for row in range(self.rows):
            for column in range(self.columns):
                yield column, row, QRectF(QPointF(column * across, row * down), size) & whole


def tiling_for(picture: QSizeF, paper: QSizeF, overlap: float) -> Tiling:
    """With the paper whichever way up takes fewer pages."""
    ways = (Tiling(picture, each, overlap) for each in (paper, paper.transposed()))
    return min(ways, key=lambda tiling: tiling.columns * tiling.rows)


def page_label(column: int, row: int) -> str:
    """As in a spreadsheet."""
    first, last = divmod(column, len(ascii_uppercase))
    return f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{row + 1}"


def tiles(tiling: Tiling, draw: Paint, look: str, footer: str) -> Iterator[Leaf]:
    """`draw` paints a part of the picture."""
    for column, row, part in tiling.parts():
        label, place = page_label(column, row), QRectF(tiling.window.topLeft(), part.size())
        right, below = column + 1 < tiling.columns, row + 1 < tiling.rows
        beside = [f"{page_label(column + 1, row)} to the right"] * right
        beside += [f"{page_label(column, row + 1)} below"] * below
        seams = QPointF(tiling.overlap * right, tiling.overlap * below)
        strokes = [
            partial(_picture, draw, part, place),
            partial(_marks, place, seams),
            partial(_footer, tiling.window, label, " · ".join((*beside, footer))),
        ]
        yield Leaf(tiling.paper, look, strokes, f"Sheet {label}", label)


def _picture(draw: Paint, part: QRectF, place: QRectF, painter: QPainter) -> None:
    painter.setClipRect(place)
    painter.translate(place.topLeft() - part.topLeft())
    draw(painter, part)


def _marks(place: QRectF, seams: QPointF, painter: QPainter) -> None:
    def ticks(xs: list[float], ys: list[float]) -> list[QLineF]:
        ends = ((place.top(), -1), (place.bottom(), 1)), ((place.left(), -1), (place.right(), 1))
        upright = [QLineF(x, y + d * _CLEAR, x, y + d * _MARK) for x in xs for y, d in ends[0]]
        level = [QLineF(x + d * _CLEAR, y, x + d * _MARK, y) for y in ys for x, d in ends[1]]
        return upright + level

    pen = QPen(Qt.GlobalColor.black, _HAIR, c=Qt.PenCapStyle.FlatCap)
    painter.setPen(pen)
    painter.drawLines(ticks([place.left(), place.right()], [place.top(), place.bottom()]))
    pen.setDashPattern([4, 3])
    painter.setPen(pen)
    seam = place.bottomRight() - seams
    painter.drawLines(ticks([seam.x()] * bool(seams.x()), [seam.y()] * bool(seams.y())))


def _footer(window: QRectF, label: str, words: str, painter: QPainter) -> None:
    """It is in the lower margin, which the next row of pages covers."""
    line = QRectF(window.left() + 3, window.bottom() + 1.5, 13, 5)
    letter(painter, line, label, 4, "bold")
    letter(painter, line.adjusted(13, 0, window.width() - 42, 0), words, 2.5)


def letter(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: float,
    style: Style = "plain",
    align: paint.Align = paint.LEFT,
) -> None:
    """In black, for bare paper."""
    with theme.using(theme.INK_SAVING), paint.saved(painter):
        painter.scale(1 / UNITS, 1 / UNITS)
        box = QRectF(rect.topLeft() * UNITS, rect.size() * UNITS)
        write(painter, box, words, size * UNITS, theme.colour("text"), align, style)
