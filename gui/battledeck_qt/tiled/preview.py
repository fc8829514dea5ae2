"""The board that a map makes, with its zones, and the cells of the tiles in hand."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from battledeck.board import Board, Cell
from battledeck.files.library import built_in_library
from battledeck.files.tiled.zones import Zone
from battledeck.lab.editor.draft import Draft, Side
from battledeck.lab.editor.kits import KITS
from battledeck_qt.board import mosaic
from battledeck_qt.board.cells import CELL, fitted
from battledeck_qt.board.shading import shade
from battledeck_qt.board.terrain import SMALLEST_DETAIL
from battledeck_qt.editor.renderer import paint_draft
from battledeck_qt.look import paint, theme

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
        sides = tuple(Side(cells=tuple(zone.cells)) for zone in zones)
        self.board, self._draft = board, Draft(ruleset=ruleset, board=board, sides=sides)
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
            if (scale := painter.transform().m11()) * CELL >= SMALLEST_DETAIL:
                shade(painter, self.board.grid, self.lit, theme.colour("text"), 1.5 / scale, 0.12)
            else:
                mosaic.paint_cells(painter, self.board, self.lit, theme.colour("text", 0.36))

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
            kit = KITS[self._draft.ruleset](built_in_library())
            paint_draft(painter, kit, self._draft, self._fit(painter))
        return picture
