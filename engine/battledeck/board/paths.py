"""Paths with facing: a step forward costs what the terrain asks, and a turn costs 1."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from battledeck.board.floods import Flood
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
    """The cheapest route to each pose within so many points, cheapest first."""
    flood = Flood(board, start, port_first, diagonals)
    for cost, ring in enumerate(flood.rings(points)):
        for pose in ring:
            yield Route(cost, flood.path(pose))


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
    return sum(_prices(board, path))


def cut(board: Board, path: Path, points: int) -> Path:
    """As much of a path as so many points pay for."""
    for index, price in enumerate(_prices(board, path), 1):
        points -= price
        if points < 0:
            return path[:index]
    return path


def _prices(board: Board, path: Sequence[Pose]) -> list[int]:
    return [
        1 if left == cell else board.entry_cost(cell) or 0
        for (left, _), (cell, _) in pairwise(path)
    ]
