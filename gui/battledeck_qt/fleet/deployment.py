"""A fleet that is being mustered: in its zone on the board or, with no board, in order of rank."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck_qt.board.cells import CELL, cell_at, centre
from battledeck_qt.board.layer import Layer
from battledeck_qt.board.view import BoardView
from battledeck_qt.fleet.landmarks import annotate_landmarks, paint_landmarks
from battledeck_qt.fleet.tokens import paint_labels, paint_ship
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.ship import silhouette


class Deployment(BoardView):
    ship_picked = Signal(int)
    cell_picked = Signal(tuple)

    def __init__(self, view: FleetView) -> None:
        super().__init__(view.setup.board)
        self._view = view
        self._ships: Sequence[Ship] = ()
        self._current = -1
        self._layer = Layer(self, 0, self._paint)
        self.annotate = self._annotate
        self.traces_from = lambda cell: any(ship.cell == cell for ship in self._ships)
        self.picked.connect(self._pick)
        self.traced.connect(self._drag)

    def show_ships(self, ships: Sequence[Ship], current: int) -> None:
        self._ships, self._current = ships, ships[current].id if ships else -1
        self.home_cell = ships[current].cell if ships else (0, 0)
        self.redraw()

    @property
    def _all(self) -> Sequence[Ship]:
        return (*self._view.setup.ships, *self._ships)

    def _pick(self, point: QPointF) -> None:
        cell = cell_at(self.board, point)
        if there := [n for n, ship in enumerate(self._ships) if ship.cell == cell]:
            self.ship_picked.emit(there[0])
        elif cell:
            self.cell_picked.emit(cell)

    def _drag(self, cells: list[tuple[int, int]]) -> None:
        for cell in (cells[0], cells[-1]):
            self._pick(centre(self.board.grid, cell))

    def _paint(self, painter: QPainter) -> None:
        grid = self.board.grid
        paint_landmarks(painter, self._view, 1 / self.zoom)
        for ship in self._all:
            spot = centre(grid, ship.cell)
            if ship.id == self._current:
                paint.dot(painter, spot, CELL * 0.55, None, theme.colour("text"), 2 / self.zoom)
            paint_ship(painter, ship, spot, grid.angle(ship.facing))

    def _annotate(self, painter: QPainter) -> None:
        spots = [(ship, self.pixel_of(ship.cell)) for ship in self._all]
        paint_labels(painter, spots, self.zoom * CELL, [self._current])
        annotate_landmarks(painter, self._view, self.pixel_of, self.zoom * CELL)


class Ranks(QWidget):
    ship_picked = Signal(int)
    cell_picked = Signal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self._ships: Sequence[Ship] = ()
        self._current = -1

    def show_ships(self, ships: Sequence[Ship], current: int) -> None:
        self._ships, self._current = ships, current
        self.update()

    def _line(self, rank: int) -> QRectF:
        height = min(130, (self.height() - 20) / max(1, len(self._ships)))
        top = (self.height() - height * len(self._ships)) / 2
        return QRectF(self.width() / 2 - 290, top + rank * height, 580, height - 6)

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            for ship in self._ships:
                line, font = self._line(ship.id), theme.font("heading", display=True)
                edge = theme.colour("text" if ship.id == self._current else "border")
                paint.box(painter, line, theme.colour("panel"), edge, 8)
                paint.text(
                    painter,
                    line.adjusted(18, 0, 0, 0),
                    f"{ship.id + 1}   {ship.name}",
                    font,
                    theme.colour("text"),
                )
                art.draw_turned(
                    painter,
                    silhouette(ship),
                    line.center(),
                    line.height(),
                    0,
                    theme.side(ship.seat),
                )
                words = f"meets their number {ship.id + 1}"
                paint.text(
                    painter,
                    line.adjusted(0, 0, -18, 0),
                    words,
                    theme.font(),
                    theme.colour("muted"),
                    paint.RIGHT,
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for ship in self._ships:
            if self._line(ship.id).contains(event.position()):
                self.ship_picked.emit(ship.id)
