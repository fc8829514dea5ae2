"""What will happen, drawn on the board: reach, arcs, paths, ghosts and lines of fire."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from battledeck.board import Cell, Pose
from battledeck.board.paths import Path
from battledeck.fleet import orders
from battledeck.fleet.cards import Fire
from battledeck.fleet.forecast import path_of, volley_of
from battledeck.fleet.modules import BANDS, Band
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Step, Timeline
from battledeck_qt.board.cells import CELL, border, centre, region
from battledeck_qt.board.view import BoardView
from battledeck_qt.fleet.faces import odds_in_brief
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.pointer import HANDLE_RADIUS, Pointer
from battledeck_qt.fleet.tokens import paint_ship
from battledeck_qt.look import art, paint, theme

_BAND_TINT = {"short": 0.22, "medium": 0.14, "long": 0.07}
_DOT_SIZES = {1: 6.5, 2: 3.5}
"""By the impulse cards that a cell takes to reach. Farther cells get no dot."""
_AROUND = ((0, -1.05), (0, 1.05), (1.3, 0), (-1.3, 0))
_LEAST_STEP = 26
"""Pixels. On a small board a chip is larger than a cell, and must go further to be clear."""


class _Shot(NamedTuple):
    origin: Cell
    target: Cell
    words: str
    lands: bool


class _Sketch(NamedTuple):
    """One ship's plan for this round."""

    ship: Ship
    moves: list[tuple[Path, int]]
    """Each with the tick at which it is made."""
    shots: list[_Shot]
    stance: Pose
    """Where it fires from or, if it does not, where it ends."""


def _sketch(plan: Timeline, ship: Ship, round_ticks: int) -> _Sketch:
    moves, shots, pose, stance = [], [], ship.pose, None
    for step in plan.all_steps:
        if step.end > round_ticks:
            break
        if path := path_of(step):
            moves.append((path, step.end))
            pose = path[-1]
        elif volley := volley_of(step):
            target = step.before.ships[volley.fired.target]
            shots.append(_Shot(volley.origin, target.cell, odds_in_brief(volley), lands=True))
            stance = pose
        elif isinstance(step.card, Fire) and step.card.target is not None and not shots:
            target = step.before.ships[step.card.target]
            if target.alive:
                shots.append(_Shot(pose[0], target.cell, "no shot yet", lands=False))
    return _Sketch(ship, moves, [shot for shot in shots if shot.lands] or shots, stance or pose)


class Overlay:
    """Everything is worked out when the plan or the pointer changes, and only drawn in between."""

    def __init__(self, plotter: Plotter, pointer: Pointer, board: BoardView) -> None:
        self._plotter, self._pointer, self._board = plotter, pointer, board
        self._grid = board.board.grid
        self._sketches: dict[int, _Sketch] = {}
        self._previews: list[_Sketch] = []
        self._ghost: tuple[Pose, int] | None = None
        """Where the selected ship will be at some tick."""
        self._reach = QPainterPath()
        """A dot on each cell that is close at hand."""
        self._arcs: dict[Band, tuple[QPainterPath, list[QLineF]]] = {}
        self._threat: dict[Cell, Band] = {}

    def replan(self) -> None:
        plotter, self._ghost = self._plotter, None
        self._sketches = {id: self._sketch(plan) for id, plan in plotter.plans.items()}
        ship = plotter.ship
        reach = orders.reach(plotter.view, ship, plotter.decks.get(ship.id, ())) if ship else {}
        self._reach = QPainterPath()
        for cell, cards in reach.items():
            if size := _DOT_SIZES.get(cards):
                self._reach.addEllipse(centre(self._grid, cell), size, size)
        self.repoint()

    def show_ghost(self, step: Step | None) -> None:
        self._ghost = (step.after.ships[self._plotter.selected].pose, step.end) if step else None
        self.repoint()

    def repoint(self) -> None:
        view, pointer = self._plotter.view, self._pointer
        selected, other = view.ships[self._plotter.selected], pointer.ship
        self._previews = list(map(self._sketch, pointer.previews))
        pose = (
            self._ghost[0] if self._ghost else self._focus.stance if self._focus else selected.pose
        )
        fighting = selected.alive and not view.status.outcome
        covered = orders.coverage(view.setup, selected, pose) if fighting else {}
        for band in BANDS:
            cells = {cell for cell, found in covered.items() if found == band}
            self._arcs[band] = region(self._grid, cells), border(self._grid, cells)
        hostile = other and other.seat != selected.seat
        self._threat = orders.coverage(view.setup, other, other.pose) if other and hostile else {}

    @property
    def _focus(self) -> _Sketch | None:
        """The selected ship's new orders, as they are or as a click would make them."""
        selected = self._plotter.selected
        ordered = selected in self._plotter.decks
        return next(iter(self._previews), self._sketches.get(selected) if ordered else None)

    def _sketch(self, plan: Timeline) -> _Sketch:
        view = self._plotter.view
        return _sketch(plan, view.ships[plan.ship.id], view.setup.tuning.round_ticks)

    def paint_under(self, painter: QPainter) -> None:
        grid, pixel = self._grid, 1 / self._board.zoom
        seat = self._plotter.view.ships[self._plotter.selected].seat
        for band, (area, edge) in self._arcs.items():
            painter.fillPath(area, theme.side(seat, _BAND_TINT[band]))
            painter.setPen(paint.pen(theme.side(seat, 0.45), pixel))
            painter.drawLines(edge)
        if self._pointer.ship:
            colour = theme.side(self._pointer.ship.seat, 0.9)
            painter.setPen(paint.pen(colour, 1.5 * pixel, dashed=True))
            painter.drawLines(border(grid, self._threat))
        painter.fillPath(self._reach, theme.colour("text", 0.4))
        ordered, focus = self._plotter.decks, None if self._ghost else self._focus
        for id, sketch in self._sketches.items():
            if not (sketch.moves or sketch.shots):
                continue
            settled = id in ordered or sketch.ship.seat in self._plotter.view.setup.scripted
            strength = 1 if sketch is focus else 0.55 if settled else 0.22
            with paint.saved(painter, strength):
                self._paint_sketch(painter, sketch)
        for preview in self._previews:
            self._paint_sketch(painter, preview)

    def paint_over(self, painter: QPainter) -> None:
        if self._ghost:
            (cell, facing), ship = self._ghost[0], self._plotter.view.ships[self._plotter.selected]
            spot, glow = centre(self._grid, cell), theme.colour("accent")
            paint.dot(
                painter, spot, CELL * 0.55, theme.colour("space", 0.8), glow, 2.5 / self._board.zoom
            )
            paint_ship(painter, ship, spot, self._grid.angle(facing))

    def _paint_sketch(self, painter: QPainter, sketch: _Sketch) -> None:
        grid, pixel, ship = self._grid, 1 / self._board.zoom, sketch.ship
        for path, _ in sketch.moves:
            line = QPolygonF([centre(grid, cell) for cell, _ in groupby(c for c, _ in path)])
            painter.setPen(paint.pen(theme.side(ship.seat), 3 * pixel))
            painter.drawPolyline(line)
            spot = centre(grid, path[-1][0])
            paint.dot(painter, spot, CELL * 0.44, theme.colour("space", 0.7))
            painter.setPen(paint.pen(theme.side(ship.seat), 1.5 * pixel, dashed=True))
            painter.drawEllipse(spot, CELL * 0.44, CELL * 0.44)
            with paint.saved(painter, 0.7):
                paint_ship(painter, ship, spot, grid.angle(path[-1][1]))
        for shot in sketch.shots:
            colour = theme.colour("weapon" if shot.lands else "muted")
            _arrow(painter, self._line_of(shot), colour, pixel, dashed=not shot.lands)

    def _line_of(self, shot: _Shot) -> QLineF:
        line = QLineF(centre(self._grid, shot.origin), centre(self._grid, shot.target))
        return paint.shortened(line, 0.45 * CELL)

    def _paint_handles(self, painter: QPainter) -> None:
        radius = HANDLE_RADIUS * self._board.zoom
        for facing, point in self._pointer.handles().items():
            spot, lit = self._board.pixel(point), facing == self._pointer.handle
            fill, mark = ("accent", "on-accent") if lit else ("raised", "text")
            paint.dot(painter, spot, radius * 0.9, theme.colour(fill), theme.colour("faint"))
            angle, tint = self._grid.angle(facing), theme.colour(mark)
            art.draw_turned(painter, "icons/chevron-right", spot, radius * 1.2, angle, tint)

    def annotate(self, painter: QPainter, taken: list[QRectF]) -> None:
        """In pixels, for the selected ship. `taken` is where there are words already."""
        self._paint_handles(painter)
        sketch, board, cell = self._focus, self._board, self._board.zoom * CELL
        chips = _Chips(painter, taken)
        if self._ghost:
            spots = [board.pixel_of(self._ghost[0][0]) + QPointF(0, cell * r) for r in (-1.05, 1.2)]
            chips.place(spots, f"at tick {self._ghost[1]}", theme.colour("accent"), "clock")
        if sketch is None or self._ghost:
            return
        for shot in sketch.shots:
            line = self._line_of(shot)
            spots = [board.pixel(line.pointAt(share)) for share in (0.5, 0.3, 0.7)]
            spots += [spots[0] + QPointF(0, cell * rise) for rise in (-0.9, 1.2, -1.5, 1.8)]
            colour = theme.colour("weapon" if shot.lands else "muted")
            chips.place(spots, shot.words, colour, "fire")
        for path, tick in sketch.moves:
            end, step = board.pixel_of(path[-1][0]), max(cell, _LEAST_STEP)
            spots = [end + QPointF(*way) * far for far in (cell, 1.7 * step) for way in _AROUND]
            chips.place(spots, str(tick), theme.colour("text"), "clock")

    def ghosts(self) -> list[Cell]:
        sketch = self._focus
        return [path[-1][0] for path, _ in sketch.moves] if sketch else []


def _arrow(painter: QPainter, line: QLineF, colour: QColor, pixel: float, *, dashed: bool) -> None:
    painter.setPen(paint.pen(colour, 2 * pixel, dashed=dashed))
    painter.drawLine(line)
    barbs = [QLineF.fromPolar(11 * pixel, line.angle() + turn).p2() for turn in (155, -155)]
    paint.ink(painter, colour, None)
    painter.drawPolygon(QPolygonF([line.p2(), *(line.p2() + barb for barb in barbs)]))


class _Chips:
    """Each goes to the first spot that covers least, and on a ship sooner than on another chip."""

    def __init__(self, painter: QPainter, taken: list[QRectF]) -> None:
        self._painter, self._taken, self._placed = painter, taken, list[QRectF]()

    def place(self, spots: list[QPointF], words: str, colour: QColor, icon: str) -> None:
        self._placed.append(min((paint.chip_rect(s, words, icon) for s in spots), key=self._harm))
        paint.chip(self._painter, self._placed[-1], words, colour, icon)

    def _harm(self, rect: QRectF) -> tuple[int, ...]:
        covered = (sum(map(rect.intersects, others)) for others in (self._placed, self._taken))
        return not QRectF(self._painter.window()).contains(rect), *covered
