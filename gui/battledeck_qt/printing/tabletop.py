"""Sheets of cards for Tabletop Simulator's custom decks."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from battledeck_qt.look import theme
from battledeck_qt.printing.pieces import CARD, DPI, INCH, Card, Grid, Leaf, Paint, placed

_COLUMNS, _ROWS, _LEAST = 10, 7, 2
_MOST_PIXELS = 4096
_PER_SHEET = _COLUMNS * _ROWS - 1
_ASPECT = CARD.height() / CARD.width()
_DPI_STEP = 2
"""A card is 2.5 by 3.5 inches, so at any even resolution its sides are whole pixels."""


def grid_for(cards: int) -> Grid:
    """About square, so that each card gets as many pixels as it can, with one slot to spare."""
    columns = min(_COLUMNS, ceil(sqrt((cards + 1) * _ASPECT)))
    return Grid(columns, max(_LEAST, ceil((cards + 1) / columns)), cards)


def deck_sheets(cards: Sequence[Card], cover: Card, look: str) -> Iterator[Leaf]:
    for start in range(0, len(cards), _PER_SHEET):
        yield _sheet([card.face for card in cards[start : start + _PER_SHEET]], cover.face, look)
    whole = QRectF(QPointF(), CARD)
    yield Leaf(CARD, look, [placed(_rim, whole), placed(cover.back, whole)], "The back", "back")


def _sheet(faces: Sequence[Paint], hidden: Paint, look: str) -> Leaf:
    grid = grid_for(len(faces))
    size = QSizeF(grid.columns * CARD.width(), grid.rows * CARD.height())
    finest = _MOST_PIXELS * INCH / max(size.width(), size.height())
    places = [
        QRectF(QPointF(column * CARD.width(), row * CARD.height()), CARD)
        for row in range(grid.rows)
        for column in range(grid.columns)
    ]
    strokes = [placed(_rim, QRectF(QPointF(), size)), *map(placed, faces, places)]
    strokes.append(placed(hidden, places[-1]))
    caption = f"Width {grid.columns}, height {grid.rows}, number {grid.cards}"
    dpi = min(DPI, finest // _DPI_STEP * _DPI_STEP)
    return Leaf(size, look, strokes, caption, dpi=dpi, grid=grid)


def _rim(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, theme.colour("rim"))
