"""A board as a scenario file draws it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.board.grids import Cell, Shape
from battledeck.board.terrain import IN_SPACE, Board, Terrain
from battledeck.core.errors import Invalid
from battledeck.core.limits import BOARD_SIDE
from battledeck.core.value import Value

Side = Annotated[int, Meta(ge=1, le=BOARD_SIDE)]


class MapFile(Value, frozen=True):
    shape: Shape
    map: str | None = None
    """Rows of terrain marks. Spaces are ignored, so hex rows may be staggered."""
    width: Side | None = None
    height: Side | None = None


def draw_board(file: MapFile, allowed: Sequence[Terrain] = IN_SPACE) -> Board:
    if file.map is None:
        if file.width is None or file.height is None:
            raise Invalid("board", "give a map, or a width and a height")
        return Board(file.shape, (Terrain.SPACE * file.width,) * file.height)
    rows = tuple(row for line in file.map.splitlines() if (row := "".join(line.upper().split())))
    if not rows:
        raise Invalid("board.map", "the map is empty")
    width, height = len(rows[0]), len(rows)
    if max(width, height) > BOARD_SIDE:
        raise Invalid(
            "board.map", f"it is {width} x {height}, and the limit is {BOARD_SIDE} x {BOARD_SIDE}"
        )
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise Invalid("board.map", f"row {number} has {len(row)} cells, but row 1 has {width}")
        if strange := sorted(set(row) - set(allowed)):
            marks = ", ".join(f"{terrain} {terrain.name.lower()}" for terrain in allowed)
            raise Invalid("board.map", f'row {number} has "{strange[0]}". The marks are: {marks}')
    if (file.width or width, file.height or height) != (width, height):
        raise Invalid("board", f"the map is {width} x {height}, which width and height contradict")
    return Board(file.shape, rows)


def drawn(board: Board) -> str:
    """With hex rows staggered, so that the file looks like the board."""
    stagger = board.shape == "hex"
    rows = (" " * (stagger and n % 2) + " ".join(row) for n, row in enumerate(board.rows))
    return "".join(f"{row}\n" for row in rows)


def facing_on(board: Board, place: str, cell: Cell, point: str | None) -> int:
    """For a point of the compass. With none, a piece faces the middle of the board."""
    grid = board.grid
    if point is None:
        return grid.facing_toward(cell, (board.width // 2, board.height // 2))
    if (facing := "".join(filter(str.isalpha, point.lower()))) not in grid.compass:
        choices = ", ".join(grid.compass)
        raise Invalid(
            place, f'a {board.shape} board has no facing "{point}". Choose from: {choices}.'
        )
    return grid.compass.index(facing)
