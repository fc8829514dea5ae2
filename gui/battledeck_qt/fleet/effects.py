"""Moves, shots, shields and explosions in motion."""

from math import pi, sin, tau

from PySide6.QtCore import QEasingCurve, QLineF, QPointF
from PySide6.QtGui import QPainter, QPolygonF

from battledeck.board import Cell, Grid
from battledeck.board.paths import Path
from battledeck.core.dice import Dice
from battledeck.fleet import events as ev
from battledeck.fleet.state import FleetView
from battledeck_qt.board import stills
from battledeck_qt.board.bursts import blast, sparks
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.board.view import BoardView
from battledeck_qt.fleet.beats import IMPACT
from battledeck_qt.fleet.captions import captions
from battledeck_qt.look import art, paint, preferences, theme
from battledeck_qt.sheets.shields import angle_of, arc
from battledeck_qt.shell.captions import paint_captions
from battledeck_qt.shell.playback import Playback

_EASE = QEasingCurve(QEasingCurve.Type.InOutSine)
_STAGGER = 0.4
"""The share of the flight over which a volley's shots leave."""


def along(grid: Grid, path: Path, progress: float) -> tuple[QPointF, float]:
    """A ship's place and angle, part of the way along a path."""
    travelled = _EASE.valueForProgress(progress) * (len(path) - 1)
    index = int(travelled)
    (here, facing), (there, onward) = path[index], path[min(index + 1, len(path) - 1)]
    turn = (onward - facing + 1) % grid.facings - 1
    spot = QLineF(centre(grid, here), centre(grid, there)).pointAt(travelled - index)
    return spot, grid.angle(facing + turn * (travelled - index))


def paint_effects(painter: QPainter, playback: Playback) -> None:
    """In scene units."""
    if preferences.reduced_motion():
        _paint_stills(painter, playback)
    else:
        _paint_motion(painter, playback)


def _paint_stills(painter: QPainter, playback: Playback) -> None:
    view, events = playback.view, playback.events if playback.beat.kind != "wait" else []
    grid = view.setup.board.grid
    origins = {e.ship: e.flight.cell for e in events if isinstance(e, ev.Struck)}
    for event in (event for event in events if isinstance(event, ev.ShipEvent)):
        ship = view.ships[event.ship]
        spot, colour = centre(grid, ship.cell), theme.side(ship.seat)
        if isinstance(event, ev.Moved):
            stills.trail(painter, [centre(grid, cell) for cell, _ in event.path], colour, 5)
        elif isinstance(event, ev.Hit):
            start = centre(grid, origins.get(ship.id, ship.cell)) if event.flown else spot
            end = centre(grid, view.ships[event.target].cell)
            stills.arrow(painter, QLineF(start, end), colour, 5, CELL * 0.6)
            if playback.progress >= IMPACT:
                _shield(painter, view, event, 0)
        elif far := _far_end(view, event):
            line = QLineF(spot, centre(grid, far[0]))
            stills.arrow(painter, line, theme.colour(far[1]), 5, CELL * 0.6)
        elif isinstance(event, ev.Destroyed | ev.Jumped):
            colour = theme.colour("weapon" if isinstance(event, ev.Destroyed) else "warp")
            paint.dot(painter, spot, CELL * 0.7, None, colour, 5)


def _paint_motion(painter: QPainter, playback: Playback) -> None:
    view, progress, events = playback.view, playback.progress, playback.events
    grid = view.setup.board.grid
    hits = [event for event in events if isinstance(event, ev.Hit)]
    origins = {e.ship: e.flight.cell for e in events if isinstance(e, ev.Struck)}
    for number, hit in enumerate(hits):
        flight = (progress / IMPACT - _STAGGER * number / len(hits)) / (1 - _STAGGER)
        if 0 < flight < 1:
            _shot(painter, view, hit, origins.get(hit.ship) if hit.flown else None, number, flight)
        if progress >= IMPACT:
            _impact(painter, view, hit, number, (progress - IMPACT) / (1 - IMPACT))
    for event in events if playback.beat.kind != "wait" else ():
        if isinstance(event, ev.Moved):
            _wake(painter, view, event, progress)
        elif isinstance(event, ev.Destroyed):
            blast(painter, centre(grid, view.ships[event.ship].cell), progress)
        elif isinstance(event, ev.Jumped):
            spot, glow = (
                centre(grid, view.ships[event.ship].cell),
                theme.colour("warp", 1 - progress),
            )
            paint.dot(painter, spot, CELL * 1.3 * (1 - progress), theme.faded(glow, 0.5), glow, 8)
        elif far := _far_end(view, event):
            _link(
                painter,
                centre(grid, view.ships[event.ship].cell),
                centre(grid, far[0]),
                far[1],
                progress,
            )
        elif isinstance(event, ev.ShieldsMended | ev.EmergencyArmed):
            spot, glow = (
                centre(grid, view.ships[event.ship].cell),
                theme.colour("shield", 1 - progress),
            )
            paint.dot(painter, spot, CELL * (0.75 - 0.25 * progress), None, glow, 6)


def _far_end(view: FleetView, event: ev.BaseEvent) -> tuple[Cell, str] | None:
    """What a ship reaches out to, and in which colour."""
    match event:
        case ev.Boarded(target=id):
            return view.ships[id].cell, "troops"
        case ev.Altered(target=id, card=card) if card:
            return view.ships[id].cell, "officer"
        case ev.Intercepted(flight=flight):
            return flight.cell, "weapon"
        case ev.Hacked(lock=lock):
            return view.setup.locks[lock].cell, "sensor"
    return None


def _link(painter: QPainter, start: QPointF, end: QPointF, colour: str, progress: float) -> None:
    glow, reach = theme.colour(colour, 1 - progress**3), min(1, progress / IMPACT)
    painter.setPen(paint.pen(glow, 6, dashed=True))
    painter.drawLine(start, QLineF(start, end).pointAt(reach))
    paint.dot(painter, end, CELL * 0.7 * progress, None, glow, 5)


def _wake(painter: QPainter, view: FleetView, move: ev.Moved, progress: float) -> None:
    grid, seat = view.setup.board.grid, view.ships[move.ship].seat
    for age in range(3, 16):
        spot = along(grid, move.path, max(0, progress - age * 0.025))[0]
        paint.dot(
            painter, spot, 11 - age / 2, theme.side(seat, (1 - age / 16) * (1 - progress**4) / 2)
        )


def _shot(
    painter: QPainter, view: FleetView, hit: ev.Hit, origin: Cell | None, number: int, flight: float
) -> None:
    grid, ship = view.setup.board.grid, view.ships[hit.ship]
    module, colour = ship.modules[hit.module], theme.side(ship.seat)
    line = QLineF(centre(grid, origin or ship.cell), centre(grid, view.ships[hit.target].cell))
    if not line.length():
        return
    across = QPointF(-line.dy(), line.dx()) / line.length()
    bow = (Dice(0, hit.tick, number).fraction() - 0.5) * CELL
    family = module.family

    def at(share: float) -> QPointF:
        weave = sin(share * tau * 2) * 14 if family in ("fighter", "tunneller") else 0
        return line.pointAt(share) + across * (sin(share * pi) * bow * 1.4 + weave)

    if family == "beam":
        ray = QLineF(line.pointAt(0.3 * CELL / line.length()), line.p2() + across * bow / 4)
        for tint, width in (
            (theme.faded(colour, 0.45), 10 + 4 * module.tech),
            (theme.colour("text"), 3),
        ):
            painter.setPen(paint.pen(theme.faded(tint, sin(flight * pi)), width))
            painter.drawLine(ray)
        return
    trail = [at(max(0, flight - age * 0.03)) for age in range(9)]
    painter.setPen(paint.pen(theme.faded(colour, 0.55), 5, dashed=family == "tunneller"))
    painter.drawPolyline(QPolygonF(trail))
    if family == "fighter":
        heading = 90 - QLineF(trail[1], trail[0]).angle()
        art.draw_turned(painter, "icons/fighter", trail[0], 30, heading, colour)
    else:
        paint.dot(painter, trail[0], 6 + module.tech, theme.colour("text"), colour, 4)


def _impact(painter: QPainter, view: FleetView, hit: ev.Hit, number: int, age: float) -> None:
    spot = centre(view.setup.board.grid, view.ships[hit.target].cell)
    _shield(painter, view, hit, age)
    sparks(painter, spot, Dice(0, hit.tick, number), min(8, hit.through), age, CELL * 0.7)


def _shield(painter: QPainter, view: FleetView, hit: ev.Hit, age: float) -> None:
    grid, target = view.setup.board.grid, view.ships[hit.target]
    spot, fade = centre(grid, target.cell), (1 - age) ** 2
    if sum(hit.shots) > hit.through:
        middle = angle_of(hit.quadrant, grid.angle(target.facing))
        colour = theme.colour("shield" if hit.shielded else "defence", fade)
        arc(
            painter, spot, CELL * (0.52 + 0.12 * age * (1 + 2 * hit.popped)), middle, 95, colour, 10
        )


def annotate_effects(painter: QPainter, board: BoardView, playback: Playback) -> None:
    """In pixels."""
    rise = QPointF(0, board.zoom * CELL * 0.5 + 12)
    paint_captions(
        painter,
        playback,
        captions(playback),
        lambda id: board.pixel_of(playback.view.ships[id].cell) - rise,
    )
