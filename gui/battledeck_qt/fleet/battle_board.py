"""The battle's board: tokens, with the plan under them or the round in motion over them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.fleet.events import Moved
from battledeck.fleet.state import FleetView
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.board.layer import Layer
from battledeck_qt.board.view import BoardView
from battledeck_qt.fleet.effects import along, annotate_effects, paint_effects
from battledeck_qt.fleet.overlay import Overlay
from battledeck_qt.fleet.playback import Playback
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.pointer import Pointer
from battledeck_qt.fleet.tokens import ShipToken, paint_labels
from battledeck_qt.look import theme
from battledeck_qt.sheets.shields import arc


class BattleBoard(BoardView):
    def __init__(self, plotter: Plotter, playback: Playback) -> None:
        super().__init__(plotter.view.setup.board)
        self._plotter, self._playback = plotter, playback
        self.pointer = Pointer(plotter, self)
        self._overlay = Overlay(plotter, self.pointer, self)
        self.tokens = [ShipToken(ship) for ship in plotter.view.ships]
        for token in self.tokens:
            self.scene().addItem(token)
        self._layers = Layer(self, -1, self._paint_under), Layer(self, 1, self._paint_over)
        self.annotate = self._annotate
        self.pointer.changed.connect(self._repoint)

    def show_plotting(self) -> None:
        self.home_cell = self._plotter.view.ships[self._plotter.selected].cell
        self._overlay.replan()
        self._place(self._plotter.view, {})

    def show_playback(self) -> None:
        playback, grid = self._playback, self.board.grid
        moves = [event for event in playback.events if isinstance(event, Moved)]
        self._place(playback.view, {m.ship: along(grid, m.path, playback.progress) for m in moves})

    def _place(self, view: FleetView, moving: dict[int, tuple[QPointF, float]]) -> None:
        grid = self.board.grid
        for token, ship in zip(self.tokens, view.ships, strict=True):
            resting = centre(grid, ship.cell), grid.angle(ship.facing)
            token.show_ship(ship, *moving.get(ship.id, resting))
        self.viewport().update()

    def _repoint(self) -> None:
        self._overlay.repoint()
        self.viewport().update()

    def _paint_under(self, painter: QPainter) -> None:
        if not self._playback.running:
            self._overlay.paint_under(painter)

    def _paint_over(self, painter: QPainter) -> None:
        selected = self.tokens[self._plotter.selected]
        for corner in range(45, 360, 90) if selected.ship.alive else ():
            arc(
                painter,
                selected.pos(),
                CELL * 0.62,
                corner,
                34,
                theme.colour("text"),
                2 / self.zoom,
            )
        if self._playback.running:
            paint_effects(painter, self._playback)

    def _annotate(self, painter: QPainter) -> None:
        cell, window = self.zoom * CELL, QRectF(self.viewport().rect())
        footprint = QRectF(-cell / 2, -cell / 2, cell, cell + 18)
        afloat = (
            (token.ship, self.pixel(token.pos())) for token in self.tokens if token.ship.alive
        )
        shown = [(ship, at) for ship, at in afloat if window.intersects(footprint.translated(at))]
        named = [self._plotter.selected, *([self.pointer.ship.id] if self.pointer.ship else [])]
        paint_labels(painter, shown, cell, named)
        taken = [footprint.translated(spot) for _, spot in shown]
        if self._playback.running:
            annotate_effects(painter, self, self._playback)
        else:
            ghosts = [footprint.translated(self.pixel_of(c)) for c in self._overlay.ghosts()]
            self._overlay.annotate(painter, [*taken, *ghosts])
