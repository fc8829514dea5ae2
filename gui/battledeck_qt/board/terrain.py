"""Paints the board itself: stars, the grid and terrain."""

from functools import lru_cache
from itertools import product
from math import floor

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPainter

from battledeck.board import Board, Cell, Terrain
from battledeck.core.dice import Dice
from battledeck_qt.board.cells import CELL, bounds, cells_in, centre, edges, region, span_of
from battledeck_qt.board.stamps import stamp
from battledeck_qt.look import art, paint, theme

# In the order drawn: each terrain's art, and its width in cells.
_ART = {Terrain.NEBULA: 1.6, Terrain.ASTEROIDS: 0.98, Terrain.PLANET: 1.12}
_VARIANTS = 3
SMALLEST_DETAIL = 9
"""Cells narrower than this, in pixels, get flat colours and no grid."""
MANY_CELLS = 1200
"""A board of more is painted in quicker ways."""
_RIM = QMarginsF(1, 1, 1, 1) * (0.6 * CELL)
"""Within this much of its bounds, a board's outline may be jagged."""
_STAR_TILE = 4 * CELL
_STARS_PER_TILE = 9

TERRAIN_HELP = {
    Terrain.ASTEROIDS: "2 movement points to enter. Fire into or through them is at +1 shift.",
    Terrain.NEBULA: "Sight reaches only into its first cell.",
    Terrain.PLANET: "Blocks movement and sight.",
}


def paint_board(painter: QPainter, board: Board, visible: QRectF) -> None:
    """`visible` is in scene units, which the painter already maps."""
    scale, (columns, rows) = painter.transform().m11(), span_of(board, visible)
    found = {
        terrain: [(c, r) for r in rows for c in columns if board.rows[r][c] == terrain]
        for terrain in _ART
    }
    painter.fillRect(visible, theme.colour("space"))
    if scale * CELL < SMALLEST_DETAIL:
        painter.fillRect(bounds(board), theme.colour("board"))
        for terrain, cells in found.items():
            _tint(painter, board, cells, terrain, 0.8)
        return
    painter.fillPath(region(board.grid, _rim(board, visible)), theme.colour("board"))
    painter.fillRect((bounds(board) - _RIM) & visible, theme.colour("board"))
    paint_stars(painter, visible, scale)
    painter.setPen(paint.pen(theme.colour("grid"), 1 / scale))
    paint_grid(painter, board, visible)
    on_paper = isinstance(painter.device(), QPagedPaintDevice)
    crowded = board.width * board.height > MANY_CELLS and scale < 1 and not on_paper
    for terrain, cells in found.items():
        _tint(painter, board, cells, terrain, 0.1)
        with paint.saved(painter):
            if on_paper and terrain is Terrain.NEBULA:  # It has no soft edge there to fade out by.
                painter.setClipPath(region(board.grid, cells), Qt.ClipOperation.IntersectClip)
            paint_art(painter, board, cells, terrain, stamped=crowded)


def paint_art(
    painter: QPainter, board: Board, cells: list[Cell], terrain: Terrain, *, stamped: bool
) -> None:
    tint, size = theme.colour(terrain.name.lower()), CELL * _ART[terrain]
    for cell in cells:
        name, spot = f"terrain/{terrain.name.lower()}-{_variant(cell)}", centre(board.grid, cell)
        if stamped:
            stamp(painter, name, spot, size, tint)
        else:
            art.draw_turned(painter, name, spot, size, 0, tint)


@lru_cache(maxsize=8192)
def _variant(cell: Cell) -> int:
    return Dice(0, *cell).below(_VARIANTS) + 1


def _rim(board: Board, visible: QRectF) -> list[Cell]:
    ends = (0, board.width - 1), (0, board.height - 1)
    return [(c, r) for c, r in cells_in(board, visible) if c in ends[0] or r in ends[1]]


def _tint(
    painter: QPainter, board: Board, cells: list[Cell], terrain: Terrain, alpha: float
) -> None:
    painter.fillPath(region(board.grid, cells), theme.colour(terrain.name.lower(), alpha))


def paint_grid(painter: QPainter, board: Board, visible: QRectF) -> None:
    """Each cell draws half its edges, and the rim the rest. One row's lines serve for every row."""
    grid, (columns, rows) = board.grid, span_of(board, visible)
    half = grid.facings // 2
    lines = [edge.translated(CELL * c, 0) for c in columns for edge in edges(grid)[:half]]
    for row in rows if lines else ():
        painter.translate(start := centre(grid, (0, row)))
        painter.drawLines(lines)
        painter.translate(-start)
    outer = [
        edges(grid)[facing].translated(centre(grid, cell))
        for cell in _rim(board, visible)
        for facing in range(half, grid.facings)
        if grid.step(cell, facing) not in board
    ]
    painter.drawLines(outer)


def paint_stars(painter: QPainter, visible: QRectF, scale: float) -> None:
    # Stars belong to tiles of the scene, so that they stay put as the board pans.
    near = visible + QMarginsF(2, 2, 2, 2) / scale
    painter.setPen(paint.pen(None))
    columns = range(floor(near.left() / _STAR_TILE), floor(near.right() / _STAR_TILE) + 1)
    rows = range(floor(near.top() / _STAR_TILE), floor(near.bottom() / _STAR_TILE) + 1)
    for column, row in product(columns, rows):
        for spot, glow in _stars_of(column, row)[: round(scale * 20)]:
            if near.contains(spot):
                painter.setBrush(theme.colour("star", glow * 0.45))
                painter.drawEllipse(spot, *[(0.4 + glow / 2) / scale] * 2)


@lru_cache(maxsize=4096)
def _stars_of(column: int, row: int) -> list[tuple[QPointF, float]]:
    draws = Dice(0, "stars", column, row).fractions(3 * _STARS_PER_TILE)
    return [
        (QPointF((column + x) * _STAR_TILE, (row + y) * _STAR_TILE), round(glow, 1))
        for x, y, glow in zip(draws[::3], draws[1::3], draws[2::3], strict=True)
    ]
