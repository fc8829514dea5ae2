"""The galaxy, to look at and to give orders on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.conquest.state import ConquestView
from battledeck_qt.board.view import BoardView
from battledeck_qt.conquest.orders import Orders


class StarMap(BoardView):
    def __init__(self, orders: Orders) -> None:
        super().__init__(orders.view.setup.board)


def paint_galaxy(painter: QPainter, rect: QRectF, view: ConquestView) -> None:
    """A still of it, for a tile or a save."""
