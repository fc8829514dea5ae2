"""What the reports of battles and skirmishes share: a chart beside a table of who did what."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QWidget

from battledeck_qt.look import paint, theme, widgets

LINE = 32
_FIGURE = 52


def key_to(sides: Sequence[str]) -> QBoxLayout:
    """Which mark is whose."""
    parts: list[widgets.Part] = []
    for seat, side in enumerate(sides):
        parts += [widgets.side_mark(seat), widgets.label(side), 8]
    return widgets.row(None, *parts, None)


def table_of(name: str, units: int, draw: paint.Draw) -> QWidget:
    """With a line for its headings, and one for each unit."""
    table = widgets.Drawing(paint.enlarging(draw))
    widgets.fit_text(table, height=LINE * (units + 1))
    table.setAccessibleName(name)
    return widgets.scrolling(table)


def paint_figures(
    painter: QPainter, line: QRectF, values: Sequence[object], *, heading: bool = False
) -> None:
    """In columns, at the right of a line."""
    font = theme.font("small", bold=True) if heading else theme.font()
    ink = theme.colour("muted" if heading else "text")
    for place, value in enumerate(reversed(values)):
        cell = line.adjusted(0, 0, -6 - place * _FIGURE, 0)
        paint.text(painter, cell, str(value), font, ink, paint.RIGHT)
