"""Cuts rifts of void between the realms, until few ways are left from each to the others."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from battledeck.board import Cell
from battledeck.conquest.galaxies.frames import Frame
from battledeck.conquest.galaxies.survey import Survey
from battledeck.conquest.lanes import Links
from battledeck.core.dice import Dice

_FEWEST_WAYS = 2
"""So that no one fleet can seal a realm in."""
_MOST_WAYS = {2: 3, 3: 4, 4: 4}
_LEAST_VOID, _MOST_VOID = 0.15, 0.27
_HOME_LEAD = 3
_RIFTS = 24

_Door = tuple[Cell, bool]
"""Into a sector, or out of it. One path may pass between the two."""


def carve(frame: Frame, dice: Dice) -> Survey | None:
    """None if it came out badly. A rift is kept only if it leaves the galaxy no less fair."""
    near, homes = frame.near, homelands(frame)
    borders = [cell for cell in near if not any(cell in home for home in homes)]
    rim = [cell for cell in near if len(near[cell]) < frame.board.grid.facings]
    most, survey = _MOST_WAYS[len(homes)] - dice.below(2), Survey(frame, ())
    for number in range(_RIFTS):
        rift = _rift(frame, dice.choice(borders), dice) if number % 4 else [dice.choice(rim)]
        if wider := _widened(survey, rift):
            survey = wider
            ready = len(survey.void) >= _LEAST_VOID * len(near) and not survey.faults
            if ready and max(_ways_out(survey, homes, most + 1)) <= most:
                ways_out = _ways_out(survey, _doorsteps(frame), _FEWEST_WAYS)
                return survey if min(ways_out) == _FEWEST_WAYS else None
    return None


def _widened(survey: Survey, rift: list[Cell]) -> Survey | None:
    frame = survey.frame
    kept = set[Cell]().union(*_doorsteps(frame))
    void = survey.void | frame.with_twins(rift) - kept
    reached = frame.steps(frame.capitals[0], void)
    if void == survey.void or not kept <= reached.keys():
        return None
    if len(reached) < (1 - _MOST_VOID) * len(frame.near):
        return None
    wider = Survey(frame, void)
    return wider if wider.faults <= survey.faults else None


def _doorsteps(frame: Frame) -> list[set[Cell]]:
    return [{capital, *frame.near[capital]} for capital in frame.capitals]


def _ways_out(survey: Survey, homes: Sequence[set[Cell]], most: int) -> list[int]:
    """For each seat that is not the twin of an earlier one."""
    seats = (0,) if survey.frame.exact else (0, -1)
    return [ways(survey.frame.near, survey.void, homes, seat, most) for seat in seats]


def _rift(frame: Frame, cell: Cell, dice: Dice) -> list[Cell]:
    """A line that bends one way, like an arm of a spiral."""
    grid, cells = frame.board.grid, []
    heading, bend = dice.below(grid.facings), dice.choice((-1, 1))
    for _ in range(2 + dice.below(3)):
        cells.append(cell)
        heading = (heading + bend * (dice.below(3) == 0)) % grid.facings
        cell = grid.step(cell, heading)
    return [cell for cell in cells if cell in frame.near]


def homelands(frame: Frame) -> list[set[Cell]]:
    """For each Capital, the sectors that lie clearly nearer to it than to any other."""
    grid, homes = frame.board.grid, [set[Cell]() for _ in frame.capitals]
    for cell in frame.near:
        ranges = [grid.range(cell, capital) for capital in frame.capitals]
        first, second, *_ = sorted(ranges)
        if second - first >= _HOME_LEAD:
            homes[ranges.index(first)].add(cell)
    return homes


def ways(
    near: Links, void: Collection[Cell], homes: Sequence[set[Cell]], seat: int, most: int
) -> int:
    """How many sectors a realm must hold to keep its rivals from its home, up to a limit.

    That is the greatest number of paths out that share no sector (Menger's theorem).
    """
    home = homes[seat].difference(void)
    abroad = set[Cell]().union(*homes) - homes[seat]
    taken: set[tuple[_Door, _Door]] = set()

    def onward(door: _Door) -> Iterator[_Door]:
        """Forwards where no path goes yet, or backwards along one, to turn it aside."""
        cell, out = door
        for other in (cell, *near[cell]):
            next_door, forwards = (other, not out), (other != cell) == out
            free = (door, next_door) not in taken if forwards else (next_door, door) in taken
            if free and other not in void:
                yield next_door

    def way_out() -> list[_Door]:
        paths = [[(cell, False)] for cell in home]
        seen = {path[0] for path in paths}
        for path in paths:
            for door in onward(path[-1]):
                if door[1] and door[0] in abroad:
                    return [*path, door]
                if door not in seen:
                    seen.add(door)
                    paths.append([*path, door])
        return []

    for found in range(most):
        if not (path := way_out()):
            return found
        for a, b in pairwise(path):
            taken ^= {(b, a) if (b, a) in taken else (a, b)}
    return most
