"""What a loaded board, and whatever stands on it, must meet."""

from collections.abc import Sequence

from battledeck.board.grids import Cell
from battledeck.board.maps import MapFile, draw_board
from battledeck.board.terrain import Board, Terrain
from battledeck.core.soundness import need


def check_board(board: Board, allowed: Sequence[Terrain]) -> None:
    drawn = draw_board(MapFile(board.shape, "\n".join(board.rows)), allowed)
    need(drawn == board, "the board has a row that is not made of terrain")


def check_cells(board: Board, *cells: Cell) -> None:
    for cell in cells:
        need(cell in board, f"{list(cell)} is off the board")
