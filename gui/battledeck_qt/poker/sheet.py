"""A ship's full-page sheet, to play from on a table."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from battledeck.fleet import legends, paperwork
from battledeck.fleet.contest import Terms
from battledeck.fleet.design import Design
from battledeck.fleet.points import price
from battledeck.fleet.ship import Ship, commission
from battledeck_qt.look import paint, theme
from battledeck_qt.poker.figures import tint_of
from battledeck_qt.poker.fittings import deck_blocks, module_blocks, weapon_blocks
from battledeck_qt.poker.ship import paint_window
from battledeck_qt.poker.strips import banner, headed
from battledeck_qt.poker.ticks import hull_blocks, paint_track, rads_blocks, shield_blocks
from battledeck_qt.printing.lettering import write
from battledeck_qt.printing.pieces import Block
from battledeck_qt.sheets.sheet import Page

_TOP = 176
_WINDOW, _ENLARGED = QRectF(0, 0, 226, 132), 4 / 3
"""A card's window, and how much larger it is on a sheet."""
_ROUND, _LEAST_ROUNDS = 20, 2


def ship_blocks(terms: Terms, design: Design, picture: bytes) -> list[Block]:
    ship = commission(design, terms.catalogue)
    points = price(design, terms.catalogue).points
    log = Block(16 + _ROUND * _LEAST_ROUNDS, _log, filler=True)
    return [
        banner(design.colour, design.name, legends.kind(design), design.text, points, "points"),
        Block(_TOP + 2, partial(_top, ship, picture)),
        *shield_blocks(design),
        *hull_blocks(ship),
        *rads_blocks(ship, terms.tuning),
        *module_blocks(terms, ship),
        *weapon_blocks(terms, ship),
        *deck_blocks(terms, design),
        *headed("clock", "Rounds", "What it played, and what came of it.", [log]),
    ]


def _top(ship: Ship, picture: bytes, painter: QPainter, rect: QRectF) -> None:
    window = QRectF(rect.topLeft(), _WINDOW.size() * _ENLARGED)
    with paint.saved(painter):
        painter.setTransform(paint.placing(_WINDOW, window), combine=True)
        paint_window(Page(painter, _WINDOW), _WINDOW, ship, picture)
    paint.box(painter, window, None, theme.colour(ship.design.colour), 0, 2)

    side, tracks = rect.adjusted(window.width() + 14, 2, 0, -2), paperwork.tracks(ship)
    pitch = (side.height() - 26) / len(tracks)
    for index, track in enumerate(tracks):
        line = QRectF(side.left(), 0, side.width(), min(40, pitch - 5))
        line.moveTop(side.top() + (index + 0.5) * pitch - line.height() / 2)
        paint_track(painter, line, track, tint_of(track.icon))
    rule = side.adjusted(0, side.height() - 26, 0, 0)
    write(painter, rule, paperwork.DAMAGE_CHECK, 9, theme.colour("muted"))


def _log(painter: QPainter, rect: QRectF) -> None:
    muted, rounds = theme.colour("muted"), int((rect.height() - 16) // _ROUND)
    table = QRectF(rect.left(), rect.top() + 14, rect.width(), rounds * _ROUND)
    paint.box(painter, table, theme.colour("card"), theme.colour("border"), 3, 0.8)
    columns = {"Round": 0, "Deck": 44, "Target": 600, "Damage": 696}
    lines = [QLineF(table.topLeft(), table.bottomLeft()).translated(x, 0) for x in columns.values()]
    rows = [
        QLineF(table.topLeft(), table.topRight()).translated(0, n * _ROUND) for n in range(rounds)
    ]
    painter.drawLines(lines[1:] + rows[1:])
    for name, x in columns.items():
        write(
            painter,
            QRectF(rect.left() + x + 5, rect.top(), 56, 12),
            name,
            8,
            muted,
            style="capitals",
        )
    for number, row in enumerate(rows, 1):
        cell = QRectF(row.x1(), row.y1(), 44, _ROUND)
        write(painter, cell, str(number), 11, muted, paint.CENTRE, "display")
