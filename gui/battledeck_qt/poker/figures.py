"""A design's numbers, each on a small plate with its icon."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.fleet.legends import Figure
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.shapes import plate
from battledeck_qt.poker.stamps import stamped
from battledeck_qt.printing.lettering import write
from battledeck_qt.sheets.sheet import Page

_WIDE = 100
_TINTS = {
    **{icon: icon for icon in ("armour", "shield", "stress", "fatigue", "injury")},
    "ecm": "yellow",
    "deflector": "green",
    "vest": "armour",
}


def tint_of(icon: str) -> str:
    return _TINTS.get(icon, "hull")


@stamped
def paint_figure(painter: QPainter, cell: QRectF, figure: Figure) -> None:
    """On one line if the cell is wide, and otherwise with the name under the value."""
    colour, text = theme.colour(tint_of(figure.icon)), theme.colour("text")
    plate(painter, cell, colour, 0.12)
    if cell.width() > _WIDE:
        split = cell.width() * 0.62
        art.draw_icon(
            painter, figure.icon, QPointF(cell.left() + 14, cell.center().y()), 17, colour
        )
        name = cell.adjusted(27, 1, split - cell.width(), -1)
        write(painter, name, figure.name, 11, colour, style="bold")
        write(
            painter, cell.adjusted(split, 1, -7, -1), figure.value, 18, text, paint.RIGHT, "display"
        )
        return
    value, name = cell.adjusted(17, 1, -2, -10), cell.adjusted(2, cell.height() - 11.5, -2, -1)
    art.draw_icon(painter, figure.icon, QPointF(cell.left() + 10, value.center().y()), 12, colour)
    write(painter, value, figure.value, 15, text, paint.CENTRE, "display")
    write(painter, name, figure.name, 8.5, colour, paint.CENTRE, "bold")


@stamped
def paint_officer(painter: QPainter, cell: QRectF, icon: str, skill: str) -> None:
    colour = theme.colour("officer")
    plate(painter, cell, colour, 0.08)
    art.draw_icon(painter, icon, QPointF(cell.left() + 9.5, cell.center().y()), 12, colour)
    write(
        painter,
        cell.adjusted(16, 0, -1, 0),
        skill,
        12,
        theme.colour("text"),
        paint.CENTRE,
        "display",
    )


def place_figure(page: Page, cell: QRectF, figure: Figure) -> None:
    paint_figure(page.painter, cell, figure)
    page.explain(cell, figure.name, figure.help, figure.topic)
