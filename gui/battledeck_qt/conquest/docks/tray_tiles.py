"""How a ware is drawn in the tray."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from battledeck_qt.conquest.pieces.lettering import price_tag
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.kept import paint_kept
from battledeck_qt.sheets.lettering import small, start_of

State = Literal["barred", "offered", "here", "held"]
"""It is "here" if a click would buy it for the selected system."""
_FILLS: dict[State, str] = {"barred": "panel", "held": "hover"}


class Look(NamedTuple):
    state: State
    tone: str
    art: str
    art_size: int
    price: int
    key: str
    name: str
    line: str
    figures: tuple[tuple[str, int], ...]


def paint_look(painter: QPainter, rect: QRectF, look: Look) -> None:
    paint_kept(painter, rect, 2, _paint_tile, look)


def _paint_tile(painter: QPainter, size: QSizeF, look: Look) -> None:
    rect, barred, held = QRectF(QPointF(), size), look.state == "barred", look.state == "held"
    edge = "accent" if held else look.tone if look.state == "here" else "border"
    fill = theme.colour(_FILLS.get(look.state, "card"))
    paint.box(painter, rect, fill, theme.colour(edge), 6, 2 if held else 1)
    tint = theme.colour(look.tone, 0.3 if barred else 1)
    art.draw_turned(painter, look.art, QPointF(rect.center().x(), 33), look.art_size, 0, tint)
    price_tag(painter, rect.topRight(), look.price, barred=barred)
    _paint_words(painter, rect, look)


def _paint_words(painter: QPainter, rect: QRectF, look: Look) -> None:
    tiny, muted = theme.font("tiny"), theme.colour("muted")
    paint.text(painter, QRectF(5, 3, rect.width() - 25, 12), look.key, tiny, muted)
    line = QRectF(1, rect.bottom() - 29, rect.width() - 2, 14)
    fits = paint.width_of(look.name, theme.font("small", bold=True)) < line.width() - 2
    font = theme.font("small" if fits else "tiny", bold=True)
    ink = muted if look.state == "barred" else theme.colour("text")
    paint.text(painter, line, look.name, font, ink, paint.CENTRE)
    line.translate(0, 13)
    paint.text(painter, line, look.line, tiny, muted, paint.CENTRE)
    for index, (icon, number) in enumerate(look.figures):
        cell = QRectF(line.center().x() - 22 + 23 * index, line.top(), 25, line.height())
        art.draw_icon(painter, icon, start_of(cell, 5), 10, muted)
        small(painter, cell.adjusted(11, 0, 0, 0), str(number))
