"""A card that is being dragged from a tray onto a design."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.decks.card import Face, paint_card
from battledeck_qt.decks.row import CardRow
from battledeck_qt.look import paint, widgets


class Carried:
    def __init__(self, cards: CardRow) -> None:
        self._cards = cards
        self._picture: widgets.Drawing | None = None

    def __bool__(self) -> bool:
        return self._picture is not None

    def move(self, face: Face, pointer: QPoint) -> None:
        if self._picture is None:
            self._picture = self._cards.carry(partial(_paint, face))
        # It hangs below the pointer, so that what it would land on can be seen.
        self._picture.move(self._cards.window().mapFromGlobal(pointer) + QPoint(6, 10))

    def drop(self) -> None:
        if self._picture:
            self._picture.hide()
            self._picture.deleteLater()
            self._picture = None


def _paint(face: Face, painter: QPainter, rect: QRectF) -> None:
    with paint.saved(painter, 0.9):
        paint_card(painter, rect.adjusted(2, 2, -2, -3), face, lit=True)
