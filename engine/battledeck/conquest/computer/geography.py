"""What the map itself says: how far things are, and where the ways narrow."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from battledeck.board import Board, Cell, Terrain
from battledeck.conquest.lanes import distances, links, sectors_of

FAR = 999
"""The distance to where no way leads."""
_DETOUR = 2
"""The extra steps that a fleet would gladly take to go round something."""
_BARRED = 6
"""And those that it would take to go round an enemy that it cannot beat."""


def nearest(board: Board, cell: Cell, others: Iterable[Cell]) -> int:
    """The steps to the nearest of some sectors."""
    steps = distances(board, cell)
    return min([steps.get(other, FAR) for other in others], default=FAR)


@lru_cache(maxsize=1024)
def toil(
    board: Board, goal: Cell, diagonals: bool, rough: bool, barred: frozenset[Cell] = frozenset()
) -> Mapping[Cell, int]:
    """From each sector, the steps to a goal, with more for whatever would hold a fleet up."""
    near, slow = links(board, diagonals), frozenset[Cell]()
    if rough:
        slow = sectors_of(board, Terrain.ASTEROIDS) | sectors_of(board, Terrain.NEBULA)
    found: dict[Cell, int] = {}
    queue = [(0, goal)]
    while queue:
        steps, cell = heappop(queue)
        if cell not in found:
            found[cell] = steps
            steps += 1 if cell == goal else 1 + (cell in slow) + _BARRED * (cell in barred)
            for onward in near[cell]:
                if onward not in found:
                    heappush(queue, (steps, onward))
    return found


@lru_cache(maxsize=256)
def widths(board: Board, home: Cell, foe: Cell, diagonals: bool) -> Mapping[Cell, int]:
    """For each sector on a foe's way to a home, how many it could choose from at that point.

    A bottleneck is a sector with a width of one or two. Only the home's half is given.
    """
    ours, theirs = distances(board, home, diagonals), distances(board, foe, diagonals)
    if foe not in ours:
        return {}
    ranks = {
        cell: (steps - theirs[cell]) // 2
        for cell, steps in ours.items()
        if steps + theirs[cell] <= ours[foe] + _DETOUR
    }
    abreast = Counter(ranks.values())
    return {cell: abreast[rank] for cell, rank in ranks.items() if rank <= 0}
