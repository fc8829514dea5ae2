"""The battle's board: tokens, with the plan under them or the round in motion over them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMarginsF, QPoint, QPointF, QRectF, SignalInstance
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QWidget

from battledeck.board import Cell
from battledeck.fleet.events import Flew, Moved
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.timeline import Step
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.board.layer import Layer
from battledeck_qt.board.view import BoardView
from battledeck_qt.fleet.effects import along, annotate_effects, paint_effects
from battledeck_qt.fleet.landmarks import annotate_landmarks, paint_flights, paint_landmarks
from battledeck_qt.fleet.overlay import Overlay
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.pointer import Pointer
from battledeck_qt.fleet.tokens import ShipToken, paint_labels
from battledeck_qt.look import theme
from battledeck_qt.look.actions import action
from battledeck_qt.sheets.shields import arc
from battledeck_qt.shell.playback import Playback

_SHIP_ROOM, _NAME_ROOM = QMarginsF(1, 1, 1, 1) * (0.6 * CELL), QMarginsF(120, 22, 120, 10)
"""How far from its centre a ship may reach in the scene, and its name in pixels beyond that."""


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

    @property
    def widget(self) -> QWidget:
        return self

    @property
    def repointed(self) -> SignalInstance:
        return self.pointer.changed

    @property
    def hovered(self) -> Ship | None:
        return self.pointer.ship

    @property
    def hint(self) -> str:
        return self.pointer.hint

    @property
    def _view(self) -> FleetView:
        view: FleetView = self._playback.view if self._playback.running else self._plotter.view
        return view

    def menus(self) -> dict[str, list[QAction]]:
        turns = (("Turn to port", -1, "turn-left"), ("Turn to starboard", 1, "turn-right"))
        return {
            "Orders": [
                action(self, words, partial(self.pointer.turn, by), key) for words, by, key in turns
            ],
            "View": self.view_actions(),
        }

    def show_ghost(self, step: Step | None) -> None:
        self._overlay.show_ghost(step)
        self.redraw()

    def reveal_ship(self, id: int) -> None:
        self.reveal(self._view.ships[id].cell)

    def ship_under(self, spot: QPoint) -> Ship | None:
        return self.pointer.ship_in(self.cell_under(spot))

    def ask_cell(self, answer: Callable[[Cell], object]) -> None:
        self.setFocus()
        self.pointer.ask_cell(answer)

    def show_plotting(self) -> None:
        self.home_cell = self._plotter.view.ships[self._plotter.selected].cell
        self._overlay.replan()
        self._place(self._plotter.view, {})

    def show_playback(self) -> None:
        playback, grid = self._playback, self.board.grid
        if self.cursor_cell and not self.underMouse():
            self.drop_cursor()
        moves = [event for event in playback.events if isinstance(event, Moved)]
        self._place(playback.view, {m.ship: along(grid, m.path, playback.travel) for m in moves})

    def _place(self, view: FleetView, moving: dict[int, tuple[QPointF, float]]) -> None:
        grid = self.board.grid
        for token, ship in zip(self.tokens, view.ships, strict=True):
            resting = centre(grid, ship.cell), grid.angle(ship.facing)
            token.show_ship(ship, *moving.get(ship.id, resting))
        self.redraw()

    def _repoint(self) -> None:
        if not self._playback.running:
            self._overlay.repoint()
        self.redraw()

    def _paint_under(self, painter: QPainter) -> None:
        paint_landmarks(painter, self._view, 1 / self.zoom)
        if not self._playback.running:
            self._overlay.paint_under(painter)

    def _paint_over(self, painter: QPainter) -> None:
        playback, colour = self._playback, theme.colour("text")
        for token in (self.tokens[id] for id in (self._plotter.selected, *self._plotter.others)):
            for corner in range(45, 360, 90) if token.ship.alive else ():
                arc(painter, token.pos(), CELL * 0.62, corner, 34, colour, 2 / self.zoom)
        events = playback.events if playback.running else []
        steps = dict(step for event in events if isinstance(event, Flew) for step in event.steps)
        paint_flights(painter, self._view, steps, playback.travel if steps else 0, 1 / self.zoom)
        if playback.running:
            paint_effects(painter, playback)
        else:
            self._overlay.paint_over(painter)

    def _annotate(self, painter: QPainter) -> None:
        cell, window = self.zoom * CELL, painter.clipBoundingRect()
        footprint = QRectF(-cell / 2, -cell / 2, cell, cell + 18)
        near = self.viewportTransform().inverted()[0].mapRect(window + _NAME_ROOM) + _SHIP_ROOM
        shown = [
            (token.ship, self.pixel(token.spot))
            for token in self.tokens
            if near.contains(token.spot) and token.ship.alive
        ]
        named = [self._plotter.selected, *([self.pointer.ship.id] if self.pointer.ship else [])]
        paint_labels(painter, shown, cell, named)
        annotate_landmarks(painter, self._view, self.pixel_of, cell)
        taken = [footprint.translated(spot) for _, spot in shown]
        if self._playback.running:
            annotate_effects(painter, self, self._playback)
        else:
            ghosts = [footprint.translated(self.pixel_of(c)) for c in self._overlay.ghosts()]
            self._overlay.annotate(painter, [*taken, *ghosts])
