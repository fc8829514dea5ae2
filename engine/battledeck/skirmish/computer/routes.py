"""How far every cell is from somewhere, on foot: round walls, and through doors."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush

from battledeck.board import Board, Cell, Terrain
from battledeck.board.walks import neighbours
from battledeck.skirmish.locks import is_door, is_shut
from battledeck.skirmish.state import Scene

DOOR, LOCKED_DOOR = 3, 10
"""The steps that could be taken in the Time that it takes to pass one."""
NO_WAY = 60
"""Added to the range of a cell from which there is no way."""

Route = Mapping[Cell, int]
_Tolls = tuple[tuple[Cell, int | None], ...]


def route(scene: Scene, ends: frozenset[Cell], seat: int, *, opens: bool, hacks: bool) -> Route:
    """For a character that can or cannot open doors and hack locks."""
    tolls = tuple(
        (lock.cell, LOCKED_DOOR if hacks and is_door(scene, number) else None)
        for number, lock in enumerate(scene.setup.locks)
        if not is_door(scene, number) or is_shut(scene, number, seat)
    )
    return _route(scene.board, ends, tolls, opens)


@lru_cache(maxsize=256)
def _route(board: Board, ends: frozenset[Cell], tolls: _Tolls, opens: bool) -> Route:
    costs, beside = _costs(board, tolls, opens), neighbours(board.shape, board.width, board.height)
    found = dict.fromkeys(ends, 0)
    waiting = [(0, cell) for cell in sorted(ends)]
    while waiting:
        far, cell = heappop(waiting)
        for step in beside[cell]:
            if step not in found and step in costs:
                found[step] = far + costs[step]
                heappush(waiting, (found[step], step))
    for cell in costs.keys() - found.keys():
        found[cell] = NO_WAY + min(board.grid.range(cell, end) for end in ends)
    return found


@lru_cache(maxsize=32)
def _costs(board: Board, tolls: _Tolls, opens: bool) -> dict[Cell, int]:
    costs = {
        cell: DOOR if opens and board.terrain(cell) == Terrain.DOOR else board.entry_cost(cell)
        for cell in board.cells()
    }
    return {cell: cost for cell, cost in (costs | dict(tolls)).items() if cost}
