"""Runs a sheet's blocks down as many pages as they need."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from battledeck_qt.look import paint, theme
from battledeck_qt.printing.lettering import write
from battledeck_qt.printing.pieces import SHEET_WIDTH, UNITS, Block, Leaf, Paint, Sheet

_MARGIN, _FOOTER = 10 * UNITS, 12
_Placed = tuple[Paint, QRectF]


def sheet_pages(sheet: Sheet, paper: QSizeF, look: str) -> Iterator[Leaf]:
    left, height = (paper.width() - SHEET_WIDTH) / 2 * UNITS, paper.height() * UNITS
    area = QRectF(left, _MARGIN, SHEET_WIDTH * UNITS, height - 2 * _MARGIN)
    pages = _paginated(sheet.blocks(), area)
    footer = QRectF(left, area.bottom() + 2, area.width(), _FOOTER)
    for number, page in enumerate(pages, 1):
        caption = sheet.name + f", {number} of {len(pages)}" * (len(pages) > 1)
        parts: list[_Placed] = [*page, (partial(_footer, caption), footer)]
        yield Leaf(paper, look, [partial(_in_units, *part) for part in parts], caption)


def _paginated(blocks: Sequence[Block], area: QRectF) -> list[list[_Placed]]:
    pages: list[list[_Placed]] = [[]]
    top = area.top()
    for block in blocks:
        if top + block.height > area.bottom():
            if block.filler:
                continue
            pages.append([])
            top = area.top()
        height = area.bottom() - top if block.filler else block.height
        pages[-1].append((block.paint, QRectF(area.left(), top, area.width(), height)))
        top += height
    return pages


def _in_units(draw: Paint, rect: QRectF, painter: QPainter) -> None:
    painter.scale(1 / UNITS, 1 / UNITS)
    draw(painter, rect)


def _footer(caption: str, painter: QPainter, rect: QRectF) -> None:
    write(painter, rect, "Battledeck", 9, theme.colour("faint"), style="display")
    write(painter, rect.adjusted(80, 0, 0, 0), caption, 8, theme.colour("faint"), paint.RIGHT)
