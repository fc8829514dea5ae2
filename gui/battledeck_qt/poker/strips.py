"""Banners, headings and rows of tiles, from which paper sheets are stacked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.shapes import spread
from battledeck_qt.printing.lettering import excerpt, write
from battledeck_qt.printing.pieces import SHEET_WIDTH, UNITS, Block, Paint

WIDTH = SHEET_WIDTH * UNITS
_BANNER, _HEADING = 58, 26
_GAP = 4


def banner(tint: str, name: str, kind: str, text: str, points: int, unit: str) -> Block:
    def paint_banner(painter: QPainter, rect: QRectF) -> None:
        band, ink = rect.adjusted(0, 0, 0, -8), frame.on_banner()
        frame.paint_banner(painter, band, theme.colour(tint))
        write(painter, band.adjusted(16, 3, -410, -18), name, 30, ink, style="display")
        write(painter, band.adjusted(17, 39, -410, -5), kind, 10, ink, style="capitals")
        prose = band.adjusted(364, 4, -76, -4)
        words = excerpt(text, prose.width(), prose.height(), 10, "italic")
        write(painter, prose, words, 10, ink, paint.RIGHT, "italic")
        medal = QRectF(band.right() - 66, band.top() + 3, 60, 60)
        frame.paint_medal(painter, medal, tint, str(points), unit)

    return Block(_BANNER + 8, paint_banner)


def headed(icon: str, title: str, note: str, blocks: Sequence[Block]) -> list[Block]:
    """The heading joins the first block, so that a page never ends with it."""
    if not blocks:
        return []
    first = blocks[0]

    def paint_first(painter: QPainter, rect: QRectF) -> None:
        line, text = QRectF(rect.left(), rect.top() + 5, WIDTH, 18), theme.colour("text")
        art.draw_icon(painter, icon, QPointF(line.left() + 8, line.center().y()), 14, text)
        write(painter, line.adjusted(21, 0, -WIDTH * 0.6, 0), title, 14, text, style="display")
        write(
            painter,
            line.adjusted(WIDTH * 0.41, 0, 0, 0),
            note,
            9,
            theme.colour("muted"),
            paint.RIGHT,
        )
        first.paint(painter, rect.adjusted(0, _HEADING, 0, 0))

    return [Block(first.height + _HEADING, paint_first, first.filler), *blocks[1:]]


def tiled(tiles: Sequence[Paint], across: int, height: float) -> list[Block]:
    def paint_row(start: int, painter: QPainter, rect: QRectF) -> None:
        cells = spread(rect.adjusted(0, 0, 0, -_GAP), across, _GAP)
        for tile, cell in zip(tiles[start : start + across], cells, strict=False):
            tile(painter, cell)

    starts = range(0, len(tiles), across)
    return [Block(height + _GAP, partial(paint_row, start)) for start in starts]
