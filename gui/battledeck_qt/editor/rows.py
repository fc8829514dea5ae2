"""A list whose rows have a picture, a name, a note and a figure."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QPointF,
    QRectF,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
)

from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.rows import PaintedRows
from battledeck_qt.look.widgets import tip

_HEIGHT = 42


class Row(NamedTuple):
    name: str
    note: str
    figure: str
    art: str
    colour: str
    help: str = ""


class Rows(QListWidget):
    chosen = Signal(int)
    """The number of a row that the user has gone to."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setItemDelegate(PaintedRows(self, self._paint_row, theme.scaled(_HEIGHT)))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._tell)

    def _tell(self) -> None:
        if self.selectedItems():
            self.chosen.emit(self.row(self.selectedItems()[0]))

    def show_rows(self, rows: Sequence[Row]) -> None:
        before, self.rows = self.rows, rows
        if [(r.name, r.help) for r in rows] != [(r.name, r.help) for r in before]:
            with QSignalBlocker(self):
                self.clear()
                for row in rows:
                    QListWidgetItem(row.name, self).setToolTip(tip(row.help, row.name))
        self.viewport().update()

    def mark(self, number: int | None) -> None:
        with QSignalBlocker(self):
            if number is None:
                self.clearSelection()
            else:
                self.setCurrentRow(number)

    def _paint_row(self, painter: QPainter, rect: QRectF, number: int) -> None:
        row, side = self.rows[number], rect.height()
        small, muted = theme.font("small"), theme.colour("muted")
        spot = QPointF(rect.left() + side / 2 + 2, rect.center().y())
        size = side * (0.55 if row.art.startswith("icons/") else 0.92)
        art.draw_turned(painter, row.art, spot, size, 0, theme.colour(row.colour))
        line = rect.adjusted(side + 8, 2, -6, -side / 2 + 1)
        paint.text(painter, line, row.figure, small, muted, paint.RIGHT)
        name = line.adjusted(0, 0, -paint.width_of(row.figure, small) - 4, 0)
        paint.text(painter, name, row.name, theme.font(bold=True), theme.colour("text"))
        paint.text(painter, line.translated(0, line.height() - 2), row.note, small, muted)
