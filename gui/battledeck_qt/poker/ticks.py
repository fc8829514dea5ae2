"""The parts of a paper sheet that a player marks: hull, shields and tracks."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.board import QUADRANTS
from battledeck.fleet import legends, paperwork
from battledeck.fleet.design import Design
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Tuning
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.shapes import plate, spread, wash
from battledeck_qt.poker.strips import WIDTH, headed
from battledeck_qt.printing.lettering import write
from battledeck_qt.printing.pieces import Block

_PITCH, _GROUP = 15.2, 5
_FATE = 96
_ACROSS = 40
_MOST_BOXES, _MOST_WEAR = 8 * _ACROSS, 36
"""In a third and in a layer. Past these, a number to write in stands for the boxes."""
_WEAR_ACROSS = 9


def tick_box(painter: QPainter, rect: QRectF, colour: QColor, *, round: bool = False) -> None:
    """Bare inside, to take a pencil."""
    paint.box(painter, rect, theme.colour("card"), colour, rect.width() / 2 if round else 2, 1)


def hull_blocks(ship: Ship) -> list[Block]:
    name, rows = ship.design.name_of("armour"), paperwork.hull_rows(ship)
    title = f"Hull {ship.full_hull}" + f" · {name} {ship.design.armour}" * bool(ship.design.armour)
    note = "Mark each row in turn. Each point also gives a rad."
    blocks = [
        Block(
            _lines(row.armour + row.hull, _ACROSS, _MOST_BOXES) * _PITCH + 11,
            partial(_third, name, row),
        )
        for row in rows
    ]
    return headed("hull", title, note, blocks)


def _lines(boxes: int, across: int, most: int) -> int:
    return ceil(boxes / across) if boxes <= most else 2


def _third(name: str, row: paperwork.HullRow, painter: QPainter, rect: QRectF) -> None:
    rect, warning = rect.adjusted(0, 0, 0, -3), theme.colour("warning")
    plate(painter, rect, theme.colour("hull"), 0.04)
    fate = rect.adjusted(WIDTH - _FATE, 0, -4, 0)
    art.draw_icon(painter, row.icon, QPointF(fate.left() + 8, fate.center().y()), 13, warning)
    write(painter, fate.adjusted(19, 0, 0, 0), row.fate, 10, warning, style="bold")
    if row.armour + row.hull > _MOST_BOXES:
        parts = [(name, row.armour)] * bool(row.armour) + [("Hull", row.hull)]
        for cell, (what, boxes) in zip(
            spread(rect.adjusted(5, 5, -_FATE - 8, -5), len(parts)), parts, strict=True
        ):
            paint_tally(painter, cell, f"{what}: {boxes}, less")
        return
    for index in range(row.armour + row.hull):
        line, column = divmod(index, _ACROSS)
        corner = rect.topLeft() + QPointF(
            6 + column * _PITCH + column // _GROUP * 6.5, 5.5 + line * _PITCH
        )
        armour = index < row.armour
        box = QRectF(corner.x(), corner.y(), _PITCH - 2.4, _PITCH - 2.4)
        tick_box(painter, box, theme.colour("armour" if armour else "hull"), round=armour)


def paint_tally(painter: QPainter, rect: QRectF, words: str) -> None:
    paint.box(painter, rect, theme.colour("card"), theme.colour("border"))
    write(painter, rect.adjusted(4, 0, -rect.width() * 0.3, 0), words, 9, theme.colour("muted"))


def shield_blocks(design: Design) -> list[Block]:
    if not legends.shield_layers(design):
        return []
    value, most = design.shield.value, max(map(design.shield.layers_in, QUADRANTS))
    pitch = (ceil(value / _WEAR_ACROSS) if value <= _MOST_WEAR else 1) * 15 + 3
    title = f"{design.name_of('shield')} {value} × {legends.shield_layers(design)}"
    note = "A full layer pops at the next point: mark its burnout, and start on the next."
    return headed(
        "shield", title, note, [Block(most * pitch + 24, partial(_shield, design, pitch))]
    )


def _shield(design: Design, pitch: float, painter: QPainter, rect: QRectF) -> None:
    colour, value = theme.colour("shield"), design.shield.value
    cells = spread(rect.adjusted(0, 0, 0, -3), len(QUADRANTS), 5)
    for cell, quadrant in zip(cells, QUADRANTS, strict=True):
        plate(painter, cell, colour, 0.06)
        layers, top = design.shield.layers_in(quadrant), cell.top() + 19
        name = QRectF(cell.left() + 6, cell.top() + 2, cell.width() - 12, 15)
        write(painter, name, quadrant + ": none" * (not layers), 9, colour, style="capitals")
        for layer in range(layers):
            line = QRectF(name.left(), top + layer * pitch, name.width(), 13)
            burnout = line.adjusted(line.width() - 13, 0, 0, 0)
            tick_box(painter, burnout, theme.colour("warning"), round=True)
            art.draw_icon(painter, "burnout", burnout.center(), 9, theme.colour("warning", 0.35))
            if value > _MOST_WEAR:
                paint_tally(painter, line.adjusted(0, 0, -18, 0), f"{value}, less")
                continue
            for index in range(value):
                row, column = divmod(index, _WEAR_ACROSS)
                box = QRectF(line.left() + column * 16, line.top() + row * 15, 13, 13)
                tick_box(painter, box, colour)


def paint_track(painter: QPainter, rect: QRectF, track: paperwork.Track, tint: str) -> None:
    colour, text = theme.colour(tint), theme.colour("text")
    art.draw_icon(painter, track.icon, QPointF(rect.left() + 11, rect.center().y()), 20, colour)
    name = QRectF(rect.left() + 28, rect.top(), 184, rect.height() * 0.56)
    write(painter, name, track.name, 13, text, style="display")
    note = QRectF(name.left(), name.bottom(), name.width(), rect.height() - name.height())
    write(painter, note, track.note, 8.5, theme.colour("muted"), paint.LEFT | paint.Align.AlignTop)
    cells = spread(rect.adjusted(218, 0, 0, 0), len(track.steps), 4)
    for index, (cell, step) in enumerate(zip(cells, track.steps, strict=True)):
        fill = theme.colour("card") if index else wash(colour, 0.2)
        paint.box(painter, cell, fill, colour, 4, 0.8 if index else 1.8)
        write(painter, cell, step, 16, text, paint.CENTRE, "display")


def rads_blocks(ship: Ship, tuning: Tuning) -> list[Block]:
    note = (
        f"Each card takes {ship.mass} ticks plus rads, of {tuning.round_ticks} a round. "
        f"Upkeep leaves {tuning.rads_kept}% of them."
    )
    return headed("rads", "Rads", note, [Block(23, _rads)])


def _rads(painter: QPainter, rect: QRectF) -> None:
    """For two tokens: one on the tens, and one on the units."""
    halves = spread(rect.adjusted(0, 0, 0, -3), 2, 14)
    for half, step in zip(halves, (10, 1), strict=True):
        for index, cell in enumerate(spread(half, 10)):
            tick_box(painter, cell, theme.colour("life-support"))
            write(
                painter, cell, str(index * step), 11, theme.colour("text"), paint.CENTRE, "display"
            )
