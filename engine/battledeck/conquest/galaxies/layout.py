"""Where a generated galaxy's systems, asteroids and nebulae lie."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from battledeck.board import Board, Cell, Shape, Terrain
from battledeck.conquest.cards import Stage
from battledeck.conquest.galaxies.frames import Frame, any_frame
from battledeck.conquest.galaxies.rifts import carve
from battledeck.conquest.galaxies.survey import Survey
from battledeck.conquest.lanes import VOID
from battledeck.core.dice import Dice

Cells = tuple[Cell, ...]


class _Role(NamedTuple):
    """One system for each seat."""

    stage: Stage
    ruled: bool
    steps: range
    """From the nearest Capital."""
    lead: range
    """How many more from the next."""


_OWN = range(2, 99)
_FRONTIER = _Role("major", True, range(4, 9), range(2))
_NEIGHBOUR = _Role("minor", False, range(2, 4), _OWN)
_BACKWATER = _Role("province", True, range(2, 5), _OWN)
_OUTPOST = _Role("province", False, range(3, 6), _OWN)
_COLONY = _Role("minor", True, range(4, 7), _OWN)
_ROLES = {
    2: (_FRONTIER, _COLONY, _NEIGHBOUR, _OUTPOST, _BACKWATER),
    3: (_FRONTIER, _OUTPOST, _NEIGHBOUR, _BACKWATER),
    4: (_FRONTIER, _NEIGHBOUR, _BACKWATER),
}
_HEART: Stage = "major"
_SLACK = 2
"""Without symmetry, the most by which seats differ in steps to each other's systems."""
_ROUGH = {Terrain.NEBULA: 0.06, Terrain.ASTEROIDS: 0.1}
_REMOTEST = 3
_CLOUDS = 12
_SETTLINGS = 4
_ATTEMPTS = 5
"""On one frame, so that those which are hard to make fair are not rare."""


class Site(NamedTuple):
    """Systems that are alike, and as good for one seat as for another."""

    cells: Cells
    stage: Stage
    ruled: bool
    """Whether their ownership cards have a rule."""


class Layout(NamedTuple):
    board: Board
    capitals: Cells
    """By seat."""
    sites: tuple[Site, ...]
    """The first is the heart of the galaxy, equally far from every Capital."""


@lru_cache(maxsize=32)
def lay_out(shape: Shape, seats: int, seed: int) -> Layout:
    dice = Dice(seed, "galaxy", shape, seats)
    while True:
        frame = any_frame(shape, seats, dice)
        for _ in range(_ATTEMPTS):
            if layout := _attempt(frame, dice):
                return layout


def _attempt(frame: Frame, dice: Dice) -> Layout | None:
    if (survey := carve(frame, dice)) is None:
        return None
    sites = next(filter(None, (_sites(survey, dice) for _ in range(_SETTLINGS))), None)
    if sites is None:
        return None
    systems = {*frame.capitals, *(cell for site in sites for cell in site.cells)}
    board = frame.board
    for cell, terrain in (dict.fromkeys(survey.void, VOID) | _rough(survey, systems, dice)).items():
        board = board.with_terrain(cell, terrain)
    return Layout(board, tuple(dice.shuffled(frame.capitals)), sites)


def _sites(survey: Survey, dice: Dice) -> tuple[Site, ...] | None:
    heart, capitals = survey.heart, survey.frame.capitals
    assert heart is not None
    sites, taken = [Site((heart,), _HEART, True)], [heart, *capitals]
    for role in _ROLES[len(capitals)]:
        # On a mirror, a sector has fewer twins than there are seats.
        wanted = len(capitals)
        while wanted:
            sets = [cells for cells in _sets(survey, role, taken) if len(cells) <= wanted]
            if (cells := _roomy(survey.frame.board, sets, taken, dice)) is None:
                return None
            sites.append(Site(cells, role.stage, role.ruled))
            taken += cells
            wanted -= len(cells)
    return tuple(sites) if _peopled(survey, taken) else None


def _peopled(survey: Survey, systems: list[Cell]) -> bool:
    """Whether every sector is near a system, so that no arm of the galaxy leads to nothing."""
    near, reached = survey.frame.near, set(systems)
    for _ in range(_REMOTEST):
        reached |= {onward for cell in reached for onward in near[cell]} - survey.void
    return len(reached) == len(survey.sectors)


def _roomy(board: Board, sets: list[Cells], taken: list[Cell], dice: Dice) -> Cells | None:
    """No two systems touch, and those with more space around them are likelier."""

    def space(cells: Cells) -> int:
        pairs = combinations((*cells, *taken), 2)
        return min(board.grid.range(a, b) for a, b in pairs if a in cells)

    apart = [cells for cells in sets if space(cells) > 1]
    return max(dice.choice(apart), dice.choice(apart), key=space) if apart else None


def _sets(survey: Survey, role: _Role, taken: list[Cell]) -> Iterator[Cells]:
    frame = survey.frame
    crowded = {cell for each in taken for cell in (each, *frame.near[each])}
    free = [
        cell
        for cell, (first, second, *_) in survey.sectors.items()
        if first in role.steps and second - first in role.lead and cell not in crowded
    ]
    for twins in sorted({frame.twins[cell] for cell in free}):
        if frame.exact:
            yield twins
        elif len(twins) == 2 and set(twins) <= set(free):
            trios = ((*twins, third) for third in free if third not in twins)
            yield from (trio for trio in trios if _fair(survey, trio, role))


def _fair(survey: Survey, cells: Cells, role: _Role) -> bool:
    """Whether each seat is just as far from its own, or from the two on its frontiers."""
    rows = [sorted(steps[cell] for cell in cells) for steps in survey.steps]
    spreads = [max(column) - min(column) for column in zip(*rows, strict=True)]
    if role is _FRONTIER:
        return not any(spreads[:2]) and spreads[2] <= 2 * _SLACK
    return not spreads[0] and spreads[1] <= _SLACK and spreads[2] <= 2 * _SLACK


def _rough(survey: Survey, systems: set[Cell], dice: Dice) -> dict[Cell, Terrain]:
    """Clouds of nebula and asteroids, clear of the systems and of the Capitals' doorsteps."""
    frame, marks = survey.frame, dict[Cell, Terrain]()
    clear = frame.with_twins(systems) | {c for each in frame.capitals for c in frame.near[each]}
    for terrain, share in _ROUGH.items():
        goal = len(marks) + share * len(survey.sectors)
        for _ in range(_CLOUDS):
            free = [cell for cell in survey.sectors if cell not in clear and cell not in marks]
            if len(marks) >= goal or not free:
                break
            heart = dice.choice(free)
            around = dice.shuffled(cell for cell in frame.near[heart] if cell in free)
            cloud = frame.with_twins([heart, *around[: dice.below(3)]])
            small = len(marks) + len(cloud) <= goal + len(frame.capitals)
            if small and (frame.exact or _detourless(survey, {*marks, *cloud}, systems)):
                marks |= dict.fromkeys(cloud, terrain)
    return marks


def _detourless(survey: Survey, rough: set[Cell], systems: set[Cell]) -> bool:
    """Whether a shortest way from each Capital to each system keeps to open space."""
    for capital, before in zip(survey.frame.capitals, survey.steps, strict=True):
        after = survey.frame.steps(capital, survey.void | rough)
        if any(after.get(cell) != before[cell] for cell in systems):
            return False
    return True
