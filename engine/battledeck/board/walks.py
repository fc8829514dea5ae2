"""Paths on foot, where turning is free."""

from collections.abc import Container
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from battledeck.board.grids import GRIDS, Cell, Pose, Shape
from battledeck.board.terrain import Board


class Walk(NamedTuple):
    cost: int
    path: tuple[Cell, ...]
    """The start included."""


@lru_cache(maxsize=16)
def neighbours(shape: Shape, width: int, height: int) -> dict[Cell, tuple[Cell, ...]]:
    """Of each cell, by facing. Some lie beyond the rim."""
    grid = GRIDS[shape]
    return {
        (column, row): tuple(grid.step((column, row), facing) for facing in range(grid.facings))
        for column in range(width)
        for row in range(height)
    }


@lru_cache(maxsize=64)
def _prices(board: Board) -> dict[Cell, int | None]:
    return {cell: board.entry_cost(cell) for cell in board.cells()}


def walks(board: Board, start: Pose, points: int, barred: Container[Cell] = ()) -> dict[Cell, Walk]:
    """The cheapest to each cell within so many points. Ties go by the facing, not the compass."""
    grid, (origin, facing) = board.grid, start
    turns = sorted(range(grid.facings), key=lambda turn: min(turn, grid.facings - turn))
    headings = [(facing + turn) % grid.facings for turn in turns]
    found: dict[Cell, Walk] = {origin: Walk(0, (origin,))}
    waiting = [(0, 0, origin)]
    beside, prices = neighbours(board.shape, board.width, board.height), _prices(board)
    while waiting:
        cost, _, cell = heappop(waiting)
        if cost >= points:
            break
        for heading in headings:
            step = beside[cell][heading]
            # A cell costs the same from every side, so the first way into it is the cheapest.
            if step in found or step in barred or (price := prices.get(step)) is None:
                continue
            if cost + price <= points:
                found[step] = Walk(cost + price, (*found[cell].path, step))
                heappush(waiting, (cost + price, len(found), step))
    return found
