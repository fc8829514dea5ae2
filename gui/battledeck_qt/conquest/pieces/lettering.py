"""Figures and prices, as the galaxy's panels write them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.conquest.pieces.tokens import paint_coin, paint_figure
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of

_ICON = 13


def figure(
    painter: QPainter, rect: QRectF, icon: str, words: str, tone: str = "text", *, bold: bool = True
) -> None:
    """A number after its icon. With no icon, it is of tokens."""
    spot = start_of(rect, _ICON / 2)
    if icon:
        art.draw_icon(painter, icon, spot, _ICON, theme.colour("muted"))
    else:
        paint_coin(painter, spot, _ICON / 2 - 1)
    small(painter, rect.adjusted(_ICON + 3, 0, 0, 0), words, tone, bold=bold)


def price_tag(painter: QPainter, corner: QPointF, price: int, *, barred: bool) -> None:
    """Inside a top right corner. It is hollow if the thing cannot be had."""
    centre = corner + QPointF(-10, 10)
    if barred:
        paint.dot(painter, centre, 8.5, theme.colour("panel"), theme.colour("faint"))
        paint_figure(painter, centre, 10 if price < 100 else 8, str(price), "muted")
    else:
        paint_coin(painter, centre, 8.5, str(price))


def figure_width(words: str) -> float:
    return _ICON + 3 + paint.width_of(words, theme.font("small", bold=True))
