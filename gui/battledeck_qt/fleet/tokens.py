"""Ships on the board."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from battledeck.fleet.contest import on_show
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck_qt.board.cells import CELL, centre, fitted
from battledeck_qt.board.terrain import paint_board
from battledeck_qt.fleet.landmarks import annotate_landmarks, paint_landmarks
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.shields import paint_rings
from battledeck_qt.sheets.ship import silhouette

_SMALLEST_LABELLED = 28
"""The cell width, in pixels, below which names would hide the ships."""
_SMALLEST_SHIP = 26
_SHIP_SIZE = 1.16 * CELL
"""The art has a margin, so that only the largest ships really fill a cell."""
_SHIP_RECT = QRectF(-_SHIP_SIZE / 2, -_SHIP_SIZE / 2, _SHIP_SIZE, _SHIP_SIZE)


def paint_ship(painter: QPainter, ship: Ship, spot: QPointF, angle: float) -> None:
    """In scene units."""
    art.draw_turned(painter, silhouette(ship), spot, _SHIP_SIZE, angle, theme.side(ship.seat))


class ShipToken(QGraphicsItem):
    def __init__(self, ship: Ship) -> None:
        super().__init__()
        self.ship, self.spot = ship, QPointF()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def show_ship(self, ship: Ship, spot: QPointF, angle: float) -> None:
        self.spot = spot
        self.setPos(spot)
        self.setRotation(angle)
        self.setZValue(0 if ship.alive else -0.5)
        if ship != self.ship:
            self.ship = ship
            self.update()

    def boundingRect(self) -> QRectF:
        return _SHIP_RECT

    def paint(
        self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None
    ) -> None:
        ship, origin = self.ship, QPointF()
        if ship.alive:
            paint.dot(painter, origin, CELL * 0.46, theme.colour("space", 0.6))
            paint_rings(painter, origin, CELL * 0.42, CELL * 0.53, 0, ship)
            if cloaked := ship.primed_cards("cloak"):
                painter.setPen(paint.pen(theme.colour("cloak"), 3, dashed=True))
                painter.drawEllipse(origin, CELL * 0.46, CELL * 0.46)
            with paint.saved(painter, 0.45 if cloaked else 1):
                paint_ship(painter, ship, origin, 0)
        elif ship.fate == "jumped":
            art.draw_icon(painter, "jump-out", origin, CELL * 0.5, theme.side(ship.seat, 0.3))
        elif ship.fate == "destroyed":
            art.draw_icon(painter, "destroyed", origin, CELL * 0.5, theme.side(ship.seat, 0.3))


def paint_labels(
    painter: QPainter, ships: Sequence[tuple[Ship, QPointF]], cell: float, always: Container[int]
) -> None:
    """In pixels. A name goes below its ship or beside it, or is left out if it would hide one."""
    for ship, spot in ships:
        _paint_state(painter, ship, spot, cell)
    font = theme.font("small" if cell > 42 else "tiny", bold=True)
    body = QRectF(-cell / 4, -cell / 4, cell / 2, cell / 2)
    taken = [body.translated(spot) for _, spot in ships]
    named = [entry for entry in ships if cell >= _SMALLEST_LABELLED or entry[0].id in always]
    for ship, spot in sorted(named, key=lambda entry: entry[0].id not in always):
        name = QRectF(0, 0, min(120, paint.width_of(ship.name, font) + 6), font.pixelSize() + 2)
        aside = cell * 0.55 + name.width() / 2
        name.moveCenter(spot)
        offsets = ((0, cell * 0.45 + 6 + name.height() / 2), (-aside, 0), (aside, 0))
        places = [name.translated(*offset) for offset in offsets]
        free = [place for place in places if not any(map(place.intersects, taken))]
        if ship.id in always or free:
            name = (free or places)[0]
            taken.append(name)
            paint.box(painter, name, theme.colour("space", 0.75))
            paint.text(painter, name, ship.name, font, theme.colour("text"), paint.CENTRE)


def _paint_state(painter: QPainter, ship: Ship, spot: QPointF, cell: float) -> None:
    """The side's mark, health, and any weapon cards that are primed."""
    width = min(56, max(18, cell * 0.7))
    bar = QRectF(spot.x() - width / 2 + 4, spot.y() + cell * 0.45, width - 4, 4)
    paint.box(painter, bar.adjusted(-10, -2, 2, 2), theme.colour("space", 0.75))
    paint.side_mark(painter, QPointF(bar.left() - 5.5, bar.center().y()), 3.2, ship.seat)
    paint.meter(painter, bar, 1 - ship.damage / ship.boxes, theme.side(ship.seat))
    primed = sum(len(module.primed) for module in ship.modules if module.type.weapon)
    if primed and cell >= _SMALLEST_LABELLED:
        corner = spot + QPointF(cell * 0.42, -cell * 0.42)
        rect = paint.chip_rect(corner, str(primed), "primed", "tiny").adjusted(2, 1, -2, -1)
        paint.chip(painter, rect, str(primed), theme.colour("weapon"), "primed", "tiny")


def paint_map(painter: QPainter, rect: QRectF, view: FleetView) -> None:
    """A still picture of a battle, as large as fits."""
    board, transform = view.setup.board, fitted(view.setup.board, rect.adjusted(8, 8, -8, -14))
    cell, ships = transform.m11() * CELL, [ship for ship in on_show(view) if ship.alive]
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        with paint.saved(painter):
            painter.setTransform(transform, combine=True)
            paint_board(painter, board, transform.inverted()[0].mapRect(rect))
            paint_landmarks(painter, view, CELL / cell)
        for ship in ships:
            spot, angle = (
                transform.map(centre(board.grid, ship.cell)),
                board.grid.angle(ship.facing),
            )
            size = max(cell * _SHIP_SIZE / CELL, min(_SMALLEST_SHIP, cell * 2))
            art.draw_turned(painter, silhouette(ship), spot, size, angle, theme.side(ship.seat))
        if cell >= _SMALLEST_LABELLED:
            spots = [(ship, transform.map(centre(board.grid, ship.cell))) for ship in ships]
            paint_labels(painter, spots, cell, always=())
            annotate_landmarks(
                painter, view, lambda at: transform.map(centre(board.grid, at)), cell
            )
