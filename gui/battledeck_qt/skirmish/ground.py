"""Paints the ground that a skirmish is fought on: floor, walls, doors and cover."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import ceil, log2

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from battledeck.board import Board, Cell, Grid, Terrain
from battledeck.board.terrain import ENTRY_COST
from battledeck.core.dice import Dice
from battledeck.skirmish.state import Look
from battledeck_qt.board.cells import CELL, bounds, cells_in, centre, outline, region
from battledeck_qt.board.terrain import SMALLEST_DETAIL, paint_grid
from battledeck_qt.look import art, paint, theme

_VARIANTS = 3
_DOORS = (Terrain.DOOR, Terrain.DOORWAY)
_TILE = 2 * CELL
"""The side of a repeating texture."""
_TILE_PIXELS = (32, 1024)
_RISE = QPointF(0, -0.17 * CELL)
"""From the foot of a wall to its top."""
_SHADOW = QPointF(0.07, 0.1) * CELL

GROUND_HELP: dict[Terrain, tuple[str, str]] = {
    Terrain.ROUGH: (
        "Rough ground",
        f"{ENTRY_COST[Terrain.ROUGH]} cells of movement to enter. It gives no cover.",
    ),
    Terrain.COVER: (
        "Low cover",
        f"{ENTRY_COST[Terrain.COVER]} cells of movement to enter. Whoever is in it or just behind "
        "it can be seen, but has cover from anyone who is not adjacent.",
    ),
    Terrain.WALL: ("Wall", "Blocks movement and sight. Its corner covers whoever is beside it."),
    Terrain.DOOR: ("Shut door", "Blocks movement and sight, like a wall, until it is opened."),
    Terrain.DOORWAY: ("Open door", "Blocks nothing and gives no cover, until it is shut."),
}


def paint_ground(painter: QPainter, board: Board, visible: QRectF, look: Look) -> None:
    """`visible` is in scene units, which the painter already maps."""
    grid, cells = board.grid, list(cells_in(board, visible))
    found: dict[Terrain, list[Cell]] = defaultdict(list)
    for cell in cells:
        found[board.terrain(cell)].append(cell)
    painter.fillRect(visible, theme.colour("space"))
    if painter.transform().m11() * CELL < SMALLEST_DETAIL:
        painter.fillRect(bounds(board), theme.colour(f"{look}_floor"))
        for terrain in GROUND_HELP:
            painter.fillPath(region(grid, found[terrain]), _flat(terrain, look))
        return
    _floor(painter, board, visible, look)
    for terrain in (Terrain.ROUGH, Terrain.COVER):
        kind = terrain.name.lower()
        tint = theme.colour(f"{look}_{kind}")
        painter.fillPath(region(grid, found[terrain]), theme.faded(tint, 0.14))
        for cell in found[terrain]:
            name = f"ground/{look}-{kind}-{Dice(0, *cell).below(_VARIANTS) + 1}"
            art.draw_turned(painter, name, centre(grid, cell), CELL, 0, tint)
    for terrain in _DOORS:
        name = f"ground/{look}-{terrain.name.lower()}"
        for cell in found[terrain]:
            span = door_span(board, cell)
            art.draw_turned(painter, name, span.center(), CELL, -span.angle(), theme.colour("door"))
    _walls(painter, board, found[Terrain.WALL], look)


def paint_terminal(painter: QPainter, centre: QPointF, look: Look, colour: QColor) -> None:
    """Whatever is hacked in this look, glowing in a colour."""
    paint.dot(painter, centre, 0.46 * CELL, theme.faded(colour, 0.14))
    # Its screen is dark in every theme, so a dark colour would not show.
    glow = QColor.fromHslF(
        colour.hslHueF(), colour.hslSaturationF(), max(0.65, colour.lightnessF())
    )
    art.draw_turned(painter, f"ground/{look}-terminal", centre, CELL, 0, glow)


def door_span(board: Board, cell: Cell) -> QLineF:
    """Between the two sides of its cell on which a door best meets a wall."""
    grid = board.grid
    beside = [grid.step(cell, facing) for facing in range(grid.facings)]
    solid = [board.terrain(other) in (Terrain.WALL, *_DOORS) for other in beside]

    def fit(ends: tuple[int, int]) -> tuple[bool, int, int, int]:
        first, last = ends
        ways = solid[first + 1 : last], solid[last + 1 :] + solid[:first]
        return (
            not any(map(all, ways)),
            solid[first] + solid[last],
            sum(beside[end] not in board for end in ends),
            min(map(len, ways)),
        )

    first, last = max(combinations(range(grid.facings), 2), key=fit)
    return QLineF(_edge(grid, cell, first).center(), _edge(grid, cell, last).center())


def _edge(grid: Grid, cell: Cell, facing: int) -> QLineF:
    corners = outline(grid, cell)
    return QLineF(corners[facing], corners[(facing + 1) % grid.facings])


def _flat(terrain: Terrain, look: Look) -> QColor:
    if terrain in _DOORS:
        return theme.colour("door", 1 if terrain == Terrain.DOOR else 0.3)
    return theme.colour(f"{look}_{terrain.name.lower()}", 0.5 if terrain == Terrain.ROUGH else 1)


def _floor(painter: QPainter, board: Board, visible: QRectF, look: Look) -> None:
    floor, area = theme.colour(f"{look}_floor"), region(board.grid, cells_in(board, visible))
    _cover_with(painter, area, f"ground/{look}-floor", floor)
    line = theme.blend(floor, theme.colour("text"), 0.17)
    painter.setPen(paint.pen(line, 1 / painter.transform().m11()))
    paint_grid(painter, board, visible)


def _walls(painter: QPainter, board: Board, cells: list[Cell], look: Look) -> None:
    """One mass, seen a little from the south, so that those sides show a face."""
    grid, top, shade = board.grid, theme.colour(f"{look}_wall"), theme.colour("shade")
    mass, faces = region(grid, cells), QPainterPath()
    rim: list[QLineF] = []
    brow: list[QLineF] = []
    for cell in cells:
        for facing, (_, south) in enumerate(grid.headings):
            if board.terrain(grid.step(cell, facing)) == Terrain.WALL:
                continue
            rim.append(edge := _edge(grid, cell, facing))
            if south > 0:
                brow.append(upper := edge.translated(_RISE))
                faces.addPolygon(QPolygonF([edge.p1(), edge.p2(), upper.p2(), upper.p1()]))
                faces.closeSubpath()
    painter.fillPath(mass.translated(_SHADOW), theme.faded(shade, 0.3))
    _cover_with(painter, mass, f"ground/{look}-wall", top)
    painter.fillPath(faces, theme.faded(top.darker(210), 0.8))
    for lines, colour in ((brow, top.lighter(135)), (rim, top.darker(280))):
        painter.setPen(paint.pen(colour, 0.025 * CELL))
        painter.drawLines(lines)


def _cover_with(painter: QPainter, area: QPainterPath, name: str, tint: QColor) -> None:
    # Sizes go in powers of two, so that zooming does not draw the texture afresh at each step.
    wanted, (fewest, most) = _TILE * painter.deviceTransform().m11(), _TILE_PIXELS
    pixels = min(most, 2 ** ceil(log2(max(fewest, wanted))))
    brush = QBrush(_texture(name, tint.name(), pixels))
    brush.setTransform(QTransform.fromScale(_TILE / pixels, _TILE / pixels))
    with paint.saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # Smooth edges are slow on so many cells, and a line is drawn over them anyway.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        painter.fillPath(area, brush)


@lru_cache(maxsize=12)
def _texture(name: str, tint: str, pixels: int) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_RGB32)
    image.fill(QColor(tint))
    with paint.smooth(image) as painter:
        art.draw(painter, name, QRectF(image.rect()), QColor(tint))
    return image
