"""Gives each side cells of its own to start in."""

from collections.abc import Callable, Iterable, Sequence
from heapq import nsmallest
from math import dist
from statistics import fmean, mode
from typing import NamedTuple

import numpy as np

from battledeck.board import Board, Cell
from battledeck.board.patches import PASSABLE, cells_of, patches
from battledeck.board.terrain import ENTRY_COST
from battledeck.core.errors import Invalid
from battledeck.files.tiled.parties import Party

_LARGEST = 400
_EDGE_ZONE = 2, 9
"""Its depth and breadth."""
_AROUND_A_POINT = 7


class Zone(NamedTuple):
    name: str
    cells: list[Cell]
    """From its middle outwards."""


def zones_on(
    board: Board, parties: Sequence[Party], names: Sequence[str], notes: list[str]
) -> list[Zone]:
    """At least two. `names` are for the sides that the map leaves nameless."""
    regions = {
        cell: n for n, runs in enumerate(patches(board, PASSABLE)) for cell in cells_of(runs)
    }
    free = {cell for cell in regions if board.rows[cell[1]][cell[0]] in ENTRY_COST}
    if len(free) < max(2, len(parties)):
        raise Invalid("", "there is no room for the sides to start: nearly every cell is blocked")
    zones = _claimed(board, parties, names, free, notes)
    if len(zones) < 2:
        zones = _at_edges(board, zones, names, regions, free, notes)
    if len({regions[zone.cells[0]] for zone in zones}) > 1:
        notes.append("Terrain keeps the sides apart: there is no way from one to another.")
    return zones


def _claimed(
    board: Board, parties: Sequence[Party], names: Sequence[str], free: set[Cell], notes: list[str]
) -> list[Zone]:
    """Each takes its cells from those that are `free`, and leaves one for every side to come."""
    drawn = [[(spot % board.width, spot // board.width) for spot in p.spots] for p in parties]
    zones = []
    for seat, cells in enumerate(drawn):
        name, nearness = parties[seat].name or names[seat], _nearness(board, cells)
        most = min(_LARGEST, len(free) - (max(2, len(drawn)) - seat - 1))
        if not (own := free.intersection(cells)):
            notes.append(f"{name} starts in the nearest free cells, since its own are not.")
        elif len(own) > _LARGEST:
            notes.append(f"{name} starts in the middle {_LARGEST} cells of its zone.")
        zones.append(Zone(name, nsmallest(most if own else 1, own or free, key=nearness)))
        free.difference_update(zones[-1].cells)
    for zone in zones:
        if len(zone.cells) == 1:
            room = min(_AROUND_A_POINT - 1, len(free) // (len(zones) + 1))
            zone.cells.extend(_beside(board, zone.cells[0], free)[:room])
            free.difference_update(zone.cells)
    return zones


def _beside(board: Board, cell: Cell, free: set[Cell]) -> list[Cell]:
    """A lone point would hold only one unit."""
    steps = (board.grid.step(cell, facing) for facing in range(board.grid.facings))
    return [step for step in steps if step in free]


def _nearness(board: Board, cells: Iterable[Cell]) -> Callable[[Cell], tuple[float, Cell]]:
    """To the middle of some cells."""
    middle = [fmean(axis) for axis in zip(*map(board.grid.centre, cells), strict=True)]
    return lambda cell: (round(dist(board.grid.centre(cell), middle), 6), cell)


def _at_edges(
    board: Board,
    zones: Sequence[Zone],
    names: Sequence[str],
    regions: dict[Cell, int],
    free: set[Cell],
    notes: list[str],
) -> list[Zone]:
    """At the two ends of the largest open region, or at the end furthest from the one side."""
    cells = sorted(free)
    home = regions[zones[0].cells[0]] if zones else mode(map(regions.__getitem__, cells))
    room = [cell for cell in cells if regions[cell] == home]
    both = _ends(room if len(room) >= 2 - len(zones) else cells, apart=not zones)
    ends = [sorted(cells, key=_nearness(board, cells)) for cells in both]
    if not zones:
        notes.append("It has no deployment points, so the sides start at opposite edges.")
        return [Zone(name, cells) for name, cells in zip(names, ends, strict=False)]
    notes.append("It has deployment points for one side, so the other starts at the far edge.")
    far = max(ends, key=lambda cells: board.grid.range(cells[0], zones[0].cells[0]))
    return [*zones, Zone(names[1], far)]


def _ends(room: Sequence[Cell], *, apart: bool) -> list[list[Cell]]:
    """The cells nearest to each end of an area, the long way. They are given in order."""
    spots = np.array(room)
    spots -= spots.min(0)
    far, (depth, breadth) = spots.max(0), _EDGE_ZONE
    along, size = int(far[1] > far[0]), max(1, min(depth * breadth, len(room) // 4))
    aside = np.abs(2 * spots - far)[:, 1 - along] / breadth
    first = np.maximum((spots[:, along] + 0.5) / depth, aside).argsort(kind="stable")[:size]
    # Turning the board around swaps the ends, so they are as alike as the terrain allows.
    gaps = np.maximum((far[along] - spots[:, along] + 0.5) / depth, aside)
    second = len(room) - 1 - gaps[::-1].argsort(kind="stable")
    second = second[~np.isin(second, first)] if apart else second
    return [[room[number] for number in end[:size].tolist()] for end in (first, second)]
