"""Cells that are joined. Going by runs along the rows is many times quicker than cell by cell."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from operator import itemgetter

from battledeck.board.grids import Cell
from battledeck.board.terrain import ENTRY_COST, Board, Terrain

Run = tuple[int, int, int]
"""A row, the first column, and the one after the last."""
_Spans = list[list[tuple[int, int]]]

PASSABLE = "".join((*ENTRY_COST, Terrain.DOOR))
"""The marks of all that can be crossed, if only by opening it."""


def patch(board: Board, start: Cell, marks: str = "") -> set[Cell]:
    """All that is joined to a cell through some terrain marks, or else through its own."""
    return set(cells_of(patch_runs(board, start, marks)))


def patch_runs(board: Board, start: Cell, marks: str = "") -> list[Run]:
    return _take(board, _spans(board, marks or board.terrain(start)), start)


def patches(board: Board, marks: str) -> Iterator[list[Run]]:
    """Every one that these terrains make."""
    left = _spans(board, marks)
    for row, spans in enumerate(left):
        while spans:
            yield _take(board, left, (spans[0][0], row))


def cells_of(runs: Iterable[Run]) -> list[Cell]:
    return [(column, row) for row, first, end in runs for column in range(first, end)]


def _spans(board: Board, marks: str) -> _Spans:
    pattern = re.compile(f"[{re.escape(marks)}]+")
    return [[found.span() for found in pattern.finditer(row)] for row in board.rows]


def _take(board: Board, left: _Spans, start: Cell) -> list[Run]:
    """Takes the runs that are joined to a cell out of those that are left."""
    runs, reached = [], [(start[1], start[0], start[0] + 1)]
    while reached:
        row, first, end = reached.pop()
        spans = left[row]
        met = slice(bisect_right(spans, first, key=itemgetter(1)), bisect_left(spans, (end, 0)))
        for span in spans[met]:
            runs.append(run := (row, *span))
            reached += _touching(board, run)
        del spans[met]
    return runs


def _touching(board: Board, run: Run) -> Iterator[Run]:
    row, first, end = run
    if board.shape == "hex":
        first, end = (first, end + 1) if row % 2 else (first - 1, end)
    return ((other, first, end) for other in (row - 1, row + 1) if 0 <= other < board.height)
