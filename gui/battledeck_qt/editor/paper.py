"""A draft's board as pages for the table. Sizes are millimetres."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from battledeck.lab.editor.draft import Draft, Place
from battledeck.lab.editor.kit import Kit
from battledeck_qt.board.cells import CELL, bounds, centre
from battledeck_qt.editor.renderer import paint_draft
from battledeck_qt.look import paint, theme
from battledeck_qt.printing.lettering import write
from battledeck_qt.printing.pieces import PAPERS, Leaf
from battledeck_qt.printing.posters import Tiling, letter, page_label, tiles, tiling_for

_RIM = QMarginsF(1, 1, 1, 1) * (0.08 * CELL)
_LINE, _FINE_LINE = 0.3, 0.2
_SMALLEST_NAMED = 12
_TITLE, _SIDE_LINE, _RULER = 12, 9, 100
_JOINING = (
    "Print at actual size, and check this bar: it is 100 mm long. Cut each sheet at its crop "
    "marks on the left and at the top, and lay it over its neighbours up to their dashed marks."
)


class BoardOptions(NamedTuple):
    tiled: bool = True
    cell: float = 25
    """Between the middles of neighbours, which for a hex is across its flats."""
    paper: str = "a4"
    overlap: float = 10
    look: str = "light"
    zones: bool = True
    goals: bool = True
    units: bool = True


def size_of(draft: Draft, cell: float) -> QSizeF:
    return (bounds(draft.board) + _RIM).size() * cell / CELL


def tiling_of(draft: Draft, options: BoardOptions) -> Tiling:
    return tiling_for(size_of(draft, options.cell), PAPERS[options.paper], options.overlap)


def fitted_page(draft: Draft, paper: str) -> tuple[Tiling, float]:
    """One page, whichever way up gives the larger cells, and their size."""
    pages = (Tiling(QSizeF(), size, 0) for size in (PAPERS[paper], PAPERS[paper].transposed()))
    return max(((page, _fitting(draft, _room(page, draft))) for page in pages), key=lambda p: p[1])


def _room(page: Tiling, draft: Draft) -> QRectF:
    return page.window.adjusted(0, _TITLE, 0, -_SIDE_LINE * len(draft.sides) - 2)


def _fitting(draft: Draft, room: QRectF) -> float:
    return paint.placing(QRectF(QPointF(), size_of(draft, 1)), room).m11()


def board_leaves(kit: Kit, draft: Draft, options: BoardOptions) -> list[Leaf]:
    shown = _stripped(draft, options)
    if not options.tiled:
        page, _ = fitted_page(draft, options.paper)
        strokes = [partial(_whole, kit, shown, _room(page, draft)), partial(_key, kit, shown, page)]
        return [Leaf(page.paper, options.look, strokes, "The whole board")]
    tiling = tiling_of(draft, options)
    room = _room(tiling, draft).adjusted(0, 0, 0, -18)
    strokes = [
        partial(_whole, kit, shown, room),
        partial(_plan, tiling, room),
        partial(_key, kit, shown, tiling),
    ]
    footer = f"{draft.name} · {options.cell:g} mm cells"
    sheets = tiles(tiling, partial(_paint, kit, shown, options.cell), options.look, footer)
    return [Leaf(tiling.paper, options.look, strokes, "How the sheets join"), *sheets]


def _stripped(draft: Draft, options: BoardOptions) -> Draft:
    sides = (
        replace(
            side,
            cells=side.cells * options.zones,
            goals=side.goals * options.goals,
            units=side.units * options.units,
        )
        for side in draft.sides
    )
    return replace(draft, sides=tuple(sides), locks=draft.locks * options.goals)


def _paint(kit: Kit, draft: Draft, cell: float, painter: QPainter, part: QRectF) -> None:
    """A part of the board, measured from its top left corner."""
    scale, corner = cell / CELL, (bounds(draft.board) + _RIM).topLeft()
    painter.scale(scale, scale)
    painter.translate(-corner)
    visible = QRectF(part.topLeft() / scale + corner, part.size() / scale)
    paint_draft(
        painter, kit, draft, visible, (_LINE if cell >= _SMALLEST_NAMED else _FINE_LINE) / scale
    )
    names, near = kit.names(draft), visible + QMarginsF(CELL, CELL, CELL, CELL)
    for _, piece in draft.pieces() if cell >= _SMALLEST_NAMED else ():
        if near.contains(spot := centre(draft.board.grid, piece.cell)):
            plate = QRectF(-0.42 * CELL, 0.34 * CELL, 0.84 * CELL, 0.15 * CELL).translated(spot)
            paint.box(painter, plate, theme.colour("space"), theme.colour("faint"), 4, 0.6)
            write(painter, plate, names[piece.id], 11, theme.colour("text"), paint.CENTRE, "bold")


def _whole(kit: Kit, draft: Draft, room: QRectF, painter: QPainter) -> None:
    place = QRectF(QPointF(), size_of(draft, cell := _fitting(draft, room)))
    place.moveCenter(room.center())
    painter.setClipRect(place)
    painter.translate(place.topLeft())
    _paint(kit, draft, cell, painter, QRectF(QPointF(), place.size()))


def _plan(tiling: Tiling, room: QRectF, painter: QPainter) -> None:
    """Where each sheet lies, over the small board, and a bar to check the printer's scale by."""
    placing = paint.placing(QRectF(QPointF(), tiling.picture), room)
    for column, row, part in tiling.parts():
        place = placing.mapRect(part)
        paint.box(painter, place, None, theme.colour("accent"), 0, 0.3)
        tag = QRectF(place.topLeft(), QSizeF(2, 1.2) * min(5, place.width() / 2.2))
        with theme.using(theme.INK_SAVING):
            paint.box(painter, tag, theme.colour("panel"), theme.colour("text"), 0, 0.2)
        letter(painter, tag, page_label(column, row), tag.height() * 0.7, "bold", paint.CENTRE)
    left, top = room.left(), room.bottom() + 6
    with theme.using(theme.INK_SAVING):
        painter.setPen(paint.pen(theme.colour("text"), 0.25))
    painter.drawLine(QLineF(left, top, left + _RULER, top))
    painter.drawLines([QLineF(left + x, top - 2, left + x, top) for x in range(0, _RULER + 1, 10)])
    letter(painter, QRectF(left, top + 1, room.width(), 9), _JOINING, 2.8)


def _key(kit: Kit, draft: Draft, page: Tiling, painter: QPainter) -> None:
    """The title, and a line for each side."""
    window = page.window
    letter(painter, QRectF(window.topLeft(), QSizeF(window.width(), 9)), draft.name, 7, "display")
    for seat in range(len(draft.sides)):
        top = window.bottom() - _SIDE_LINE * (len(draft.sides) - seat)
        line = QRectF(window.left() + 6, top, window.width() - 6, _SIDE_LINE - 1)
        with theme.using(theme.INK_SAVING):
            paint.side_mark(painter, QPointF(window.left() + 2, line.center().y()), 1.8, seat)
        letter(painter, line, _about(kit, draft, seat), 3)


def _about(kit: Kit, draft: Draft, seat: int) -> str:
    side, names = draft.sides[seat], kit.names(draft)
    forces = [names[unit.id] for unit in side.units[:12]]
    forces += [f"{len(side.units) - 12} more"] * (len(side.units) > 12)
    forces += [f"{side.keys.get('budget')} {kit.points} in its zone"] * bool(side.cells)
    goals = [_goal(kit, draft, Place("goal", seat, n)) for n in range(len(side.goals))]
    wins = f" Goal: {', or '.join(goals)}." * bool(goals)
    return f"{draft.side_name(seat)}{': ' * bool(forces)}{', '.join(forces)}.{wins}"


def _goal(kit: Kit, draft: Draft, place: Place) -> str:
    aim, keys = kit.aim_of(draft, place), draft[place].keys
    terms = ", ".join(f"{s.label.lower()}: {keys[s.key]}" for s in aim.settings if s.key in keys)
    return f"{aim.name} ({terms})" if terms else aim.name
