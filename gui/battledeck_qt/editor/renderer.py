"""Paints a draft: for the editor's board, for a preview and for paper."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from battledeck.board import Cell
from battledeck.lab.editor.draft import Draft, Place, Unit
from battledeck.lab.editor.kit import Kit
from battledeck.lab.editor.placing import facing_of
from battledeck_qt.board import mosaic
from battledeck_qt.board.cells import CELL, centre, fitted, span_of
from battledeck_qt.board.shading import shade
from battledeck_qt.board.terrain import MANY_CELLS, paint_grid
from battledeck_qt.editor.skins import SKINS
from battledeck_qt.look import art, paint, theme

_FINEST_MOSAIC = 18
"""A board of many cells is a mosaic while they are narrower than so many pixels."""
_FINEST_GRID = 8
SMALLEST_MARK = 4


def paint_draft(
    painter: QPainter, kit: Kit, draft: Draft, visible: QRectF, pixel: float = 0
) -> None:
    """In scene units. For paper, `pixel` is how many of them a thin line is wide."""
    board, skin, on_paper = draft.board, SKINS[draft.ruleset], bool(pixel)
    pixel = pixel or 1 / painter.transform().m11()
    far = CELL / pixel < _FINEST_MOSAIC and board.width * board.height > MANY_CELLS
    columns, rows = span_of(board, visible)
    if far:
        _paint_mosaic(painter, draft, visible, pixel)
    else:
        skin.ground(painter, draft, visible)
        if on_paper:  # The ground's own lines are too fine to print.
            painter.setPen(paint.pen(theme.colour("muted"), pixel * 0.7))
            paint_grid(painter, board, visible)
        for place, area in draft.areas():
            cells = {cell for cell in area.cells if cell[0] in columns and cell[1] in rows}
            _paint_area(painter, kit, draft, place, cells, pixel)
    reach = max(CELL, 2 * SMALLEST_MARK * pixel)
    near = visible.adjusted(-reach, -reach, reach, reach)
    for place, piece in reversed(list(draft.pieces())):
        if piece.cell in board and near.contains(spot := centre(board.grid, piece.cell)):
            if far:
                _paint_mark(painter, place, spot, max(CELL * 0.4, SMALLEST_MARK * pixel))
            elif isinstance(piece, Unit):
                paint_unit(painter, kit, draft, place.seat, piece)
            else:
                skin.lock(painter, draft, piece.cell)


def _paint_mosaic(painter: QPainter, draft: Draft, visible: QRectF, pixel: float) -> None:
    painter.fillRect(visible, theme.colour("space"))
    mosaic.paint_terrain(painter, draft.board, SKINS[draft.ruleset].colours(draft))
    for place, area in draft.areas():
        if area.cells:
            colour = theme.side(place.seat, 0.4 if place.part == "side" else 0.7)
            mosaic.paint_cells(painter, draft.board, area.cells, colour)
    if CELL / pixel >= _FINEST_GRID:
        painter.setPen(paint.pen(theme.colour("text", 0.1), pixel))
        paint_grid(painter, draft.board, visible)


def _paint_mark(painter: QPainter, place: Place, spot: QPointF, radius: float) -> None:
    if place.part == "unit":
        paint.side_mark(painter, spot, radius, place.seat)
    else:
        art.draw_icon(painter, "lock", spot, 2.4 * radius, theme.colour("accent"))


def _paint_area(
    painter: QPainter, kit: Kit, draft: Draft, place: Place, cells: set[Cell], pixel: float
) -> None:
    """A zone bears its side's mark in each cell, and a goal its icon."""
    grid, colour, zone = draft.board.grid, theme.side(place.seat), place.part == "side"
    shade(
        painter,
        grid,
        cells,
        colour,
        2 * pixel,
        0.06 if theme.saving_ink() else 0.14,
        dashed=not zone,
    )
    for cell in cells:
        if zone:
            with paint.saved(painter, 0.4):
                paint.side_mark(painter, centre(grid, cell), CELL * 0.08, place.seat)
        else:
            # Rivals often want the same cells, so each side keeps to a corner.
            corner = QPointF(place.seat % 2 - 0.5, (place.seat + place.seat // 2) % 2 - 0.5)
            spot, icon = centre(grid, cell) + corner * CELL * 0.3, kit.aim_of(draft, place).icon
            art.draw_icon(painter, icon, spot, CELL * 0.32, theme.faded(colour, 0.8))


def paint_unit(painter: QPainter, kit: Kit, draft: Draft, seat: int, unit: Unit) -> None:
    grid, offer = draft.board.grid, kit.offer_for(unit)
    spot, angle = centre(grid, unit.cell), grid.angle(facing_of(draft.board, unit))
    if offer:
        SKINS[draft.ruleset].unit(painter, offer.art, spot, angle, seat)
    else:
        paint.dot(painter, spot, CELL * 0.4, theme.colour("panel"), theme.side(seat), 4)
        art.draw_icon(painter, "warning", spot, CELL * 0.45, theme.colour("warning"))
    corner = spot + QPointF(-0.3, 0.3) * CELL
    paint.dot(painter, corner, CELL * 0.12, theme.colour("space"))
    paint.side_mark(painter, corner, CELL * 0.07, seat)


def paint_whole(painter: QPainter, rect: QRectF, kit: Kit, draft: Draft) -> None:
    """As large as fits."""
    transform = fitted(draft.board, rect.adjusted(8, 8, -8, -8))
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setTransform(transform, combine=True)
        paint_draft(painter, kit, draft, transform.inverted()[0].mapRect(rect))
