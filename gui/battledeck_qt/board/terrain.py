"""Paints the board itself: stars, the grid and terrain."""

from math import floor

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.board import Board, Cell, Terrain
from battledeck.core.dice import Dice
from battledeck_qt.board.cells import CELL, bounds, cells_in, centre, outline, region
from battledeck_qt.look import art, paint, theme

# In the order drawn: each terrain's art, and its width in cells.
_ART = {Terrain.NEBULA: 1.6, Terrain.ASTEROIDS: 0.98, Terrain.PLANET: 1.12}
_VARIANTS = 3
SMALLEST_DETAIL = 9
"""Cells narrower than this, in pixels, get flat colours and no grid."""
_STAR_TILE = 4 * CELL
_STARS_PER_TILE = 9

TERRAIN_HELP = {
    Terrain.ASTEROIDS: "2 movement points to enter. Fire into or through them is at +1 shift.",
    Terrain.NEBULA: "Sight reaches only into its first cell.",
    Terrain.PLANET: "Blocks movement and sight.",
}


def paint_board(painter: QPainter, board: Board, visible: QRectF) -> None:
    """`visible` is in scene units, which the painter already maps."""
    scale = painter.transform().m11()
    cells = list(cells_in(board, visible))
    painter.fillRect(visible, theme.colour("space"))
    if scale * CELL < SMALLEST_DETAIL:
        painter.fillRect(bounds(board), theme.colour("board"))
        for terrain in _ART:
            _tint(painter, board, [c for c in cells if board.terrain(c) == terrain], terrain, 0.8)
        return
    painter.fillPath(region(board.grid, cells), theme.colour("board"))
    _stars(painter, visible, scale)
    painter.setPen(paint.pen(theme.colour("grid"), 1 / scale))
    painter.drawLines(grid_lines(board, cells))
    for terrain, width in _ART.items():
        found = [cell for cell in cells if board.terrain(cell) == terrain]
        _tint(painter, board, found, terrain, 0.1)
        for cell in found:
            name = f"terrain/{terrain.name.lower()}-{Dice(0, *cell).below(_VARIANTS) + 1}"
            tint = theme.colour(terrain.name.lower())
            art.draw_turned(painter, name, centre(board.grid, cell), CELL * width, 0, tint)


def _tint(
    painter: QPainter, board: Board, cells: list[Cell], terrain: Terrain, alpha: float
) -> None:
    painter.fillPath(region(board.grid, cells), theme.colour(terrain.name.lower(), alpha))


def grid_lines(board: Board, cells: list[Cell]) -> list[QLineF]:
    grid, lines = board.grid, []
    for cell in cells:
        corners = outline(grid, cell)
        for facing in range(grid.facings):
            # A shared edge is drawn by one of its two cells.
            if facing < grid.facings // 2 or grid.step(cell, facing) not in board:
                lines.append(QLineF(corners[facing], corners[(facing + 1) % grid.facings]))
    return lines


def _stars(painter: QPainter, visible: QRectF, scale: float) -> None:
    # Stars belong to tiles of the scene, so that they stay put as the board pans.
    columns = range(floor(visible.left() / _STAR_TILE), floor(visible.right() / _STAR_TILE) + 1)
    rows = range(floor(visible.top() / _STAR_TILE), floor(visible.bottom() / _STAR_TILE) + 1)
    for column, row in ((column, row) for column in columns for row in rows):
        dice = Dice(0, "stars", column, row)
        for _ in range(min(_STARS_PER_TILE, round(scale * 20))):
            spot = QPointF(column + dice.fraction(), row + dice.fraction()) * _STAR_TILE
            glow = dice.fraction()
            paint.dot(painter, spot, (0.4 + glow / 2) / scale, theme.colour("star", glow * 0.45))
