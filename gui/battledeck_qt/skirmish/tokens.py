"""Characters and landmarks on the board."""

from collections.abc import Callable
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from battledeck.board import Cell
from battledeck.skirmish import stats
from battledeck.skirmish.compendium import EVERYONE
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.locks import is_door, is_shut, points_to_open
from battledeck.skirmish.state import Scene, SkirmishView
from battledeck_qt.board.cells import CELL, border, centre, fitted, region
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.character import portrait
from battledeck_qt.skirmish.ground import paint_ground, paint_terminal

_BASE = 0.4 * CELL
_SMALLEST_LABELLED = 30
"""The cell width, in pixels, below which tokens would hide the characters."""
_MOST_ASPECTS = 3

Pixel = Callable[[Cell], QPointF]


def paint_token(
    painter: QPainter, scene: Scene, fighter: Fighter, spot: QPointF, facing: int
) -> None:
    """In scene units. One that has had its turn is dimmed, and one that is hidden is dashed."""
    figure, angle = portrait(scene, fighter), scene.board.grid.angle(facing)
    paint_figure(
        painter, figure, spot, angle, fighter.seat, done=fighter.done, hidden=fighter.hidden
    )


def paint_figure(
    painter: QPainter,
    figure: str,
    spot: QPointF,
    angle: float,
    seat: int,
    *,
    done: bool = False,
    hidden: bool = False,
) -> None:
    colour = theme.side(seat)

    def rim(turn: float, reach: float) -> QPointF:
        return spot + QPointF(cos(radians(angle + turn)), sin(radians(angle + turn))) * reach

    paint.dot(painter, spot + QPointF(3, 5), _BASE, theme.colour("shade", 0.35))
    with paint.saved(painter, 0.6 if hidden else 1):
        rested = theme.faded(colour, 0.45 if done else 1)
        paint.ink(painter, rested, theme.colour("space"), 2)
        painter.drawPolygon(QPolygonF([rim(-26, _BASE), rim(0, _BASE * 1.42), rim(26, _BASE)]))
        painter.setBrush(theme.colour("panel"))
        painter.setPen(paint.pen(rested, 4, dashed=hidden))
        painter.drawEllipse(spot, _BASE, _BASE)
        tint = theme.faded(colour, 0.55 if done else 1)
        art.draw_turned(painter, figure, spot, _BASE * 1.6, 0, tint)


def paint_fallen(painter: QPainter, scene: Scene) -> None:
    for fighter in scene.fighters:
        if fighter.fate in ("dead", "out") and fighter.cell != NOWHERE:
            spot, tint = centre(scene.board.grid, fighter.cell), theme.side(fighter.seat, 0.4)
            art.draw_icon(
                painter, "skull" if fighter.fate == "dead" else "prone", spot, CELL * 0.45, tint
            )


def paint_landmarks(painter: QPainter, scene: Scene, pixel: float) -> None:
    """In scene units, of which a pixel is so many."""
    grid = scene.board.grid
    for goal in scene.setup.goals:
        if goal.cells:
            painter.fillPath(region(grid, goal.cells), theme.side(goal.seat, 0.16))
            painter.setPen(paint.pen(theme.side(goal.seat), 2 * pixel, dashed=True))
            painter.drawLines(border(grid, goal.cells))
            art.draw_icon(
                painter, "flag", centre(grid, goal.cells[0]), CELL * 0.4, theme.side(goal.seat, 0.7)
            )
    for number, lock in enumerate(scene.setup.locks):
        if not is_door(scene, number):
            paint_terminal(
                painter, centre(grid, lock.cell), scene.setup.look, theme.colour("accent")
            )


def annotate_locks(
    painter: QPainter, scene: Scene, seat: int, pixel_of: Pixel, cell: float
) -> None:
    """An onlooker is shown how near the nearest side is."""
    seats = [seat] if seat >= 0 else range(len(scene.setup.sides))
    for number, lock in enumerate(scene.setup.locks):
        if all(is_shut(scene, number, each) for each in seats):
            words = str(min(points_to_open(scene, number, each) for each in seats))
            rect = paint.chip_rect(
                pixel_of(lock.cell) + QPointF(0, cell * 0.42), words, "lock", "tiny"
            )
            paint.chip(painter, rect, words, theme.colour("accent"), "lock", "tiny")


def paint_vitals(painter: QPainter, scene: Scene, fighter: Fighter, bar: QRectF) -> None:
    """Stress over what is left of its body."""
    full = stats.stat(scene, fighter, "stress")
    rows = [("stress", stats.stress(scene, fighter) / full)] if full > 0 else []
    rows.append(("injury" if fighter.health < 1 else "hull", fighter.health))
    pitch = bar.height() / 2
    for place, (colour, share) in enumerate(rows):
        line = QRectF(
            bar.left(),
            bar.top() + place * pitch + (2 - len(rows)) * pitch / 2,
            bar.width(),
            pitch - 1,
        )
        paint.box(painter, line, theme.colour("faint", 0.45), radius=1)
        if share:
            line.setWidth(max(1.5, line.width() * share))
            paint.box(painter, line, theme.colour(colour), radius=1)


def paint_state(
    painter: QPainter, scene: Scene, fighter: Fighter, spot: QPointF, cell: float
) -> None:
    """In pixels: its side's mark and its bars below, and its tokens round the top."""
    width = min(48, max(18, cell * 0.72))
    bar = QRectF(spot.x() - width / 2 + 5, spot.y() + cell * 0.34, width - 4, 8)
    paint.box(painter, bar.adjusted(-10, -2, 2, 1), theme.colour("space", 0.85))
    paint.side_mark(painter, QPointF(bar.left() - 5, bar.center().y() - 0.5), 3, fighter.seat)
    paint_vitals(painter, scene, fighter, bar)
    if cell < _SMALLEST_LABELLED:
        return
    passing = [
        scene.book.aspects[h.id]
        for h in fighter.aspects
        if h.id in scene.book.aspects and h.id != EVERYONE
    ]
    for place, aspect in enumerate(sorted(passing, key=lambda each: not each.bad)[:_MOST_ASPECTS]):
        corner = spot + QPointF(-cell * 0.38, -cell * 0.36 + 14 * place)
        paint.dot(painter, corner, 7.5, theme.colour("space", 0.9))
        art.draw_icon(
            painter, aspect.icon, corner, 11, theme.colour("warning" if aspect.bad else "good")
        )
    counts = (
        (fighter.heads * (fighter.character.tier == "crowd"), "×", "text"),
        (fighter.advantages, "+", "good"),
        (fighter.disadvantages, "−", "warning"),
    )
    for place, (number, sign, colour) in enumerate(entry for entry in counts if entry[0]):
        corner = spot + QPointF(cell * 0.36, -cell * 0.36 + 15 * place)
        rect = paint.chip_rect(corner, words := f"{sign}{number}", size="tiny").adjusted(
            3, 1.5, -3, -1.5
        )
        paint.chip(painter, rect, words, theme.colour(colour), size="tiny")


def paint_map(painter: QPainter, rect: QRectF, view: SkirmishView) -> None:
    """A still picture of a skirmish, as large as fits."""
    scene = view.scene
    transform, grid = fitted(scene.board, rect.adjusted(8, 8, -8, -8)), scene.board.grid
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        with paint.saved(painter):
            painter.setTransform(transform, combine=True)
            paint_ground(
                painter, scene.board, transform.inverted()[0].mapRect(rect), scene.setup.look
            )
            paint_landmarks(painter, scene, 1 / transform.m11())
            paint_fallen(painter, scene)
            for fighter in scene.on_board():
                paint_token(painter, scene, fighter, centre(grid, fighter.cell), fighter.facing)
        if (cell := transform.m11() * CELL) >= _SMALLEST_LABELLED:
            annotate_locks(
                painter, scene, view.seat, lambda at: transform.map(centre(grid, at)), cell
            )
