"""An overlay that spans the board."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from battledeck_qt.board.cells import CELL, bounds
from battledeck_qt.board.view import BoardView


class Layer(QGraphicsItem):
    """Paints in scene units. Units are at depth 0, so a layer lies under or over them."""

    def __init__(self, view: BoardView, depth: int, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._rect = bounds(view.board).adjusted(-CELL, -CELL, CELL, CELL)
        self._draw = draw
        self.setZValue(depth)
        view.scene().addItem(self)

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None
    ) -> None:
        self._draw(painter)
