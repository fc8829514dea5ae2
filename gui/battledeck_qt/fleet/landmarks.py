"""What is on the board besides ships: zones, goals, locks and counters."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.board import Cell
from battledeck.fleet.contest import mustering, on_show
from battledeck.fleet.goals import Escort, Hold, Seize, Survive, Unlock
from battledeck.fleet.locks import points_to_open
from battledeck.fleet.ordnance import family_of
from battledeck.fleet.state import FleetView
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.board.shading import shade
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.shields import arc

GOAL_ICONS = {Hold: "beacon", Unlock: "lock", Seize: "capture", Escort: "exit", Survive: "survive"}


def paint_landmarks(painter: QPainter, view: FleetView, pixel: float) -> None:
    """In scene units, under the ships."""
    setup, grid = view.setup, view.setup.board.grid
    for seat, zone in enumerate(setup.muster.zones if setup.muster and mustering(view) else ()):
        shade(painter, grid, zone, theme.side(seat), 2 * pixel, 0.14)
    areas = {goal.cells: type(goal) for goal in setup.goals if isinstance(goal, Hold | Escort)}
    for cells, kind in areas.items():
        shade(painter, grid, cells, theme.colour("accent"), 2 * pixel, 0.14)
        for cell in cells:
            art.draw_icon(
                painter,
                GOAL_ICONS[kind],
                centre(grid, cell),
                CELL / 2,
                theme.colour("accent", 0.55),
            )
    for index, lock in enumerate(setup.locks):
        spot, whole = centre(grid, lock.cell), lock.value * lock.layers + 1
        left = min(points_to_open(view, index, seat) for seat in range(len(setup.sides)))
        paint.dot(painter, spot, CELL * 0.45, theme.colour("space", 0.8), theme.colour("border"), 8)
        arc(painter, spot, CELL * 0.45, -90, 360 * left / whole, theme.colour("accent"), 8)
        art.draw_icon(
            painter, "lock" if left else "unlocked", spot, CELL * 0.55, theme.colour("accent")
        )


def paint_flights(
    painter: QPainter, view: FleetView, steps: Mapping[int, Cell], progress: float, pixel: float
) -> None:
    """In scene units, each part of the way to its next cell, with a pip for each card in it."""
    grid = view.setup.board.grid
    for flight in view.arena.flights:
        here, onward = (
            centre(grid, cell) for cell in (flight.cell, steps.get(flight.id, flight.cell))
        )
        # Counters often share a cell, so each keeps to a corner of its own.
        spot = (
            QLineF(here, onward).pointAt(progress)
            + QLineF.fromPolar(CELL * 0.2, flight.id * 137).p2()
        )
        course = QLineF(spot, centre(grid, view.ships[flight.target].cell))
        colour = theme.side(view.ships[flight.ship].seat)
        painter.setPen(paint.pen(theme.faded(colour, 0.45), pixel, dashed=True))
        painter.drawLine(course)
        paint.dot(painter, spot, CELL * 0.27, theme.colour("space", 0.9), colour, 1.5 * pixel)
        family = family_of(view, flight)
        upright = 45 if family == "missile" else 90
        art.draw_turned(
            painter, f"icons/{family}", spot, CELL * 0.38, upright - course.angle(), colour
        )
        for pip in range(len(flight.warheads)):
            place = (
                spot
                + QLineF.fromPolar(
                    CELL * 0.33, course.angle() + 180 + 24 * (pip - len(flight.warheads) / 2 + 0.5)
                ).p2()
            )
            paint.dot(painter, place, 5, theme.colour("weapon"))


def annotate_landmarks(
    painter: QPainter, view: FleetView, pixel_of: Callable[[Cell], QPointF], cell: float
) -> None:
    """In pixels: each lock's name, and a mark on each ship that a goal hangs on."""
    accent, ships = theme.colour("accent"), on_show(view)
    for lock in view.setup.locks:
        spot = pixel_of(lock.cell) + QPointF(0, cell * 0.55 + 9)
        paint.chip(
            painter, paint.chip_rect(spot, lock.name, size="tiny"), lock.name, accent, size="tiny"
        )
    for goal in view.setup.goals:
        if isinstance(goal, Seize | Escort) and ships[goal.ship].alive:
            spot = pixel_of(ships[goal.ship].cell) - QPointF(cell, cell) * 0.42
            paint.dot(painter, spot, 9, theme.colour("panel"), accent)
            art.draw_icon(painter, GOAL_ICONS[type(goal)], spot, 12, accent)
