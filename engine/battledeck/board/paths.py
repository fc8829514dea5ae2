"""Paths with facing: a step forward costs what the terrain asks, and a turn costs 1."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from battledeck.board.grids import Cell, Pose
from battledeck.board.terrain import Board

Path = tuple[Pose, ...]
"""Every pose on the way, the first included."""


class Route(NamedTuple):
    cost: int
    path: Path


def routes(
    board: Board,
    start: Pose,
    points: int | None = None,
    *,
    port_first: bool = True,
    diagonals: bool = False,
) -> Iterator[Route]:
    """The cheapest route to each pose within so many points, cheapest first.

    Equal routes are told apart by which way they turn, never by the compass, so a board
    turned around gives the same routes turned around.
    """
    reached = set()
    waiting: defaultdict[int, list[tuple[Path, Pose]]] = defaultdict(list, {0: [((), start)]})
    cost = 0
    while waiting and (points is None or cost <= points):
        for before, pose in waiting.pop(cost, ()):
            if pose in reached:
                continue
            reached.add(pose)
            path = (*before, pose)
            yield Route(cost, path)
            if cost == points:
                continue
            for price, onward in _moves(board, pose, port_first, diagonals):
                if onward not in reached:
                    waiting[cost + price].append((path, onward))
        cost += 1


@lru_cache(maxsize=1 << 16)
def _moves(board: Board, pose: Pose, port_first: bool, diagonals: bool) -> list[tuple[int, Pose]]:
    cell, facing = pose
    grid = board.grid
    ahead = grid.step(cell, facing)
    price = board.entry_cost(ahead)
    turns = (-1, 1) if port_first else (1, -1)
    moves = [(1, (cell, (facing + turn) % grid.facings)) for turn in turns]
    for turn in turns if diagonals else ():
        if cost := board.entry_cost(corner := _diagonal(board, pose, turn)):
            moves.append((cost, (corner, facing)))
    return moves if price is None else [(price, (ahead, facing)), *moves]


def _diagonal(board: Board, pose: Pose, turn: int) -> Cell:
    (cell, facing), grid = pose, board.grid
    return grid.step(grid.step(cell, facing), (facing + turn) % grid.facings)


def follow(board: Board, start: Pose, steps: str) -> Path:
    """The path that some steps draw, up to the first that is blocked.

    F is forward, L and R are turns, and P and S are diagonally forward to port and starboard.
    """
    path = [start]
    grid = board.grid
    for step in steps:
        cell, facing = path[-1]
        if step in "FPS":
            aside = "PFS".index(step) - 1
            cell = _diagonal(board, path[-1], aside) if aside else grid.step(cell, facing)
            if board.entry_cost(cell) is None:
                break
        else:
            facing = (facing + (1 if step == "R" else -1)) % grid.facings
        path.append((cell, facing))
    return tuple(path)


def steps_of(board: Board, path: Sequence[Pose]) -> str:
    """The steps that draw a path."""
    return "".join(
        next((step for step in "FLRPS" if follow(board, before, step)[-1] == after), "")
        for before, after in pairwise(path)
    )


def cost_of(board: Board, path: Sequence[Pose]) -> int:
    return sum(_price(board, before, after) for before, after in pairwise(path))


def cut(board: Board, path: Path, points: int) -> Path:
    """As much of a path as so many points pay for."""
    for index, (before, after) in enumerate(pairwise(path), 1):
        points -= _price(board, before, after)
        if points < 0:
            return path[:index]
    return path


def _price(board: Board, before: Pose, after: Pose) -> int:
    return 1 if before[0] == after[0] else board.entry_cost(after[0]) or 0
