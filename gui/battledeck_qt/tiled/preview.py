"""The board that a map makes, with its zones, and the cells of the tiles in hand."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from battledeck.board import Board, Cell
from battledeck.files.tiled.zones import Zone
from battledeck_qt.board.cells import CELL, border, centre, fitted, region
from battledeck_qt.board.terrain import SMALLEST_DETAIL, paint_board
from battledeck_qt.look import paint, theme
from battledeck_qt.skirmish.ground import paint_ground

_PAINTERS: dict[str, Callable[[QPainter, Board, QRectF], None]] = {
    "fleet": paint_board,
    "skirmish": partial(paint_ground, look="deck"),
}
_MARGIN = 12


class Preview(QWidget):
    def __init__(self, board: Board, ruleset: str) -> None:
        super().__init__()
        self.setAccessibleName("The board")
        self.setMinimumSize(320, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.lit: Collection[Cell] = ()
        self.present(board, ruleset, ())

    def present(self, board: Board, ruleset: str, zones: Sequence[Zone]) -> None:
        self.board, self._ruleset, self._zones = board, ruleset, zones
        self._picture: QPixmap | None = None
        self.update()

    def light(self, cells: Collection[Cell]) -> None:
        self.lit = cells
        self.update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._picture = None

    def paintEvent(self, _: QPaintEvent) -> None:
        self._picture = self._picture or self._draw()
        with paint.smooth(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            self._fit(painter)
            self._outline(painter, self.lit, "text", 0.12)

    def _fit(self, painter: QPainter) -> QRectF:
        """Maps the board into the widget, and gives what is then visible."""
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        painter.setTransform(transform := fitted(self.board, room))
        return transform.inverted()[0].mapRect(QRectF(self.rect()))

    def _draw(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatio())
        picture.setDevicePixelRatio(self.devicePixelRatio())
        picture.fill(Qt.GlobalColor.transparent)
        with paint.smooth(picture) as painter:
            _PAINTERS[self._ruleset](painter, self.board, self._fit(painter))
            radius = min(0.3 * CELL, 7 / painter.transform().m11())
            for seat, zone in enumerate(self._zones):
                self._outline(painter, set(zone.cells), f"side{seat}", 0.25)
                paint.side_mark(painter, centre(self.board.grid, zone.cells[0]), radius, seat)
        return picture

    def _outline(
        self, painter: QPainter, cells: Collection[Cell], colour: str, alpha: float
    ) -> None:
        grid, scale = self.board.grid, painter.transform().m11()
        if detailed := scale * CELL >= SMALLEST_DETAIL:
            painter.setPen(paint.pen(theme.colour(colour), 1.5 / scale))
            painter.drawLines(border(grid, cells))
        with paint.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, detailed)
            painter.fillPath(
                region(grid, cells), theme.colour(colour, alpha * (1 if detailed else 3))
            )
