"""The skirmish's board: characters, with the options under them or an event in motion over them."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from battledeck.skirmish import events as ev
from battledeck.skirmish.fighter import NOWHERE
from battledeck.skirmish.state import SkirmishView
from battledeck_qt.board.cells import CELL, cell_at, centre
from battledeck_qt.board.layer import Layer
from battledeck_qt.board.view import BoardView
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.shields import arc
from battledeck_qt.shell.captions import paint_captions
from battledeck_qt.shell.playback import Playback
from battledeck_qt.skirmish import effects, tokens
from battledeck_qt.skirmish.commander import Commander
from battledeck_qt.skirmish.ground import paint_ground
from battledeck_qt.skirmish.overlay import Overlay


class SkirmishBoard(BoardView):
    def __init__(self, commander: Commander, playback: Playback) -> None:
        super().__init__(commander.scene.board)
        self._commander, self._playback = commander, playback
        self.overlay = Overlay(commander, self)
        self._layer = Layer(self, 0, self._paint)
        self.paint_ground = partial(paint_ground, look=commander.scene.setup.look)
        self.annotate = self._annotate
        self.setProperty("topic", "Cover and facing")
        self.pointed.connect(
            lambda at: commander.point(None if at is None else cell_at(self.board, at))
        )
        self.picked.connect(self._pick)

    @property
    def view(self) -> SkirmishView:
        """The one on show, which lags behind the game while something is being watched."""
        view: SkirmishView = self._playback.view if self._playback.running else self._commander.view
        return view

    @property
    def _event(self) -> ev.Event | None:
        return next(iter(self._playback.events), None) if self._playback.running else None

    def _pick(self, point: QPointF) -> None:
        if self._playback.running and not self._playback.lingers:
            self._playback.skip()
        elif not self._playback.running and (cell := cell_at(self.board, point)):
            self._commander.pick(cell)

    def refresh(self) -> None:
        if (board := self.view.scene.board) != self.board:
            self.board = board  # A door has moved.
            self.redraw(ground=True)
        if not self._playback.running:
            self.overlay.refresh()
            cell = self._commander.fighter.cell
            self.home_cell = self.home_cell if cell == NOWHERE else cell
        self.redraw()

    def _places(self) -> dict[int, tuple[QPointF, int]]:
        scene, event = self.view.scene, self._event
        places = {f.id: (centre(self.board.grid, f.cell), f.facing) for f in scene.on_board()}
        if event and (moving := effects.displaced(scene, event, self._playback.travel)):
            places[moving[0]] = moving[1:]
        return places

    def _paint(self, painter: QPainter) -> None:
        scene, showing, places = self.view.scene, self._playback.running, self._places()
        if not showing:
            self.overlay.paint_under(painter)
        tokens.paint_landmarks(painter, scene, 1 / self.zoom)
        tokens.paint_fallen(painter, scene)
        marked = scene.active if showing else self._commander.selected
        for id in sorted(places, key=lambda id: id == marked):
            tokens.paint_token(painter, scene, scene.fighters[id], *places[id])
            for corner in range(45, 360, 90) if id == marked else ():
                arc(
                    painter,
                    places[id][0],
                    CELL * 0.56,
                    corner,
                    34,
                    theme.colour("text"),
                    2 / self.zoom,
                )
        if showing:
            effects.paint_event(painter, scene, self._event, self._playback.progress)
        else:
            self.overlay.paint_over(painter)

    def _annotate(self, painter: QPainter) -> None:
        view, cell, playback = self.view, self.zoom * CELL, self._playback
        scene = view.scene
        for id, (spot, _) in self._places().items():
            tokens.paint_state(painter, scene, scene.fighters[id], self.pixel(spot), cell)
        tokens.annotate_locks(painter, scene, view.seat, self.pixel_of, cell)
        if not playback.running:
            self.overlay.annotate(painter)
        elif isinstance(event := self._event, ev.RoundBegan):
            words = f"Round {event.round} · {scene.setup.sides[event.throws[0][0]]} first"
            rect = paint.chip_rect(QPointF(self.viewport().width() / 2, 30), words, size="heading")
            paint.chip(
                painter,
                rect.adjusted(-10, -4, 10, 4),
                words,
                theme.side(event.throws[0][0]),
                size="heading",
            )
        elif event and playback.progress >= playback.beat.lands:
            said = (
                c for c in effects.captions(scene, event) if scene.fighters[c[0]].cell != NOWHERE
            )
            paint_captions(painter, playback, said, self._above)

    def _above(self, id: int) -> QPointF:
        return self.pixel_of(self.view.scene.fighters[id].cell) - QPointF(
            0, self.zoom * CELL * 0.5 + 8
        )
