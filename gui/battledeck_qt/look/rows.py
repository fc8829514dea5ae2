"""Rows of a list that are drawn, not laid out."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from battledeck_qt.look import paint, theme

Index = QModelIndex | QPersistentModelIndex


class PaintedRows(QStyledItemDelegate):
    """Paints each row only when it is in view."""

    def __init__(
        self, owner: QWidget, paint_row: Callable[[QPainter, QRectF, int], object], height: int
    ) -> None:
        super().__init__(owner)
        self._paint_row, self._height = paint_row, height

    def sizeHint(self, _: QStyleOptionViewItem, __: Index) -> QSize:
        return QSize(0, self._height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect = QRectF(option.rect).adjusted(0, 1, 0, -1)
        with paint.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if option.state & QStyle.StateFlag.State_Selected:
                edge = (
                    theme.colour("text") if option.state & QStyle.StateFlag.State_HasFocus else None
                )
                paint.box(painter, rect.adjusted(0.5, 0, -0.5, 0), theme.colour("hover"), edge, 5)
            self._paint_row(painter, rect, index.row())
