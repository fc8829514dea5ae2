"""What a character could do from another cell, after moving there."""

from collections.abc import Mapping
from typing import NamedTuple

from battledeck.board import Cell, Terrain
from battledeck.skirmish import stats
from battledeck.skirmish.computer.builds import reach
from battledeck.skirmish.computer.deeds import errand, repeats
from battledeck.skirmish.computer.sightlines import Line, lines_to
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.locks import is_shut
from battledeck.skirmish.options import Option
from battledeck.skirmish.targets import doors

Angle = tuple[bool, bool, bool, bool]
"""Whether the target is in cover, has its back turned and is adjacent, and any enemy is."""


class _Mark(NamedTuple):
    """A character, and the abilities that might be used on it."""

    fighter: Fighter
    options: list[Option]
    lines: Mapping[Cell, Line]
    time: int
    """Within the longest reach among them; and the least Time."""


class Openings:
    """Cells that have the same angle on a target share one working of the odds."""

    def __init__(self, survey: Survey, ready: list[Option], walk: int) -> None:
        self._survey, self._board, self._grid = survey, survey.scene.board, survey.scene.board.grid
        fighter, grid = survey.fighter, self._grid
        aimed = [option for option in ready if option.ability.targets and not option.ability.move]
        reaches = [(option, reach(option)) for option in aimed]
        self._marks = []
        for other in survey.scene.on_board():
            far = grid.range(fighter.cell, other.cell) - walk
            if suited := [o for o, most in reaches if far <= most and _may_suit(survey, o, other)]:
                quickest = min(option.ability.time for option in suited)
                lines = lines_to(self._board, other.cell, max(map(reach, suited)))
                self._marks.append(_Mark(other, suited, lines, quickest))
        shape = self._board.shape
        self._engaged = {c for enemy in survey.enemies for c in stats.beside(shape, enemy.cell)}
        self._fixtures = _fixtures(survey, aimed)
        self._values: dict[tuple[int, Angle, int, int], float] = {}
        self._gains: dict[tuple[int, Angle, int], float] = {}

    def value(self, cell: Cell, time: int) -> float:
        """Of the best ability, used as often as the Time allows."""
        survey, grid, best = self._survey, self._grid, 0.0
        engaged = cell in self._engaged
        for mark in self._marks:
            if time < mark.time:
                continue
            far, covered = mark.lines[cell]
            if covered is None:
                continue
            other = mark.fighter
            angle = covered, grid.quadrant(other.pose, cell) == "aft", far == 1, engaged
            if (key := (other.id, angle, far, time)) not in self._values:
                self._values[key] = self._best(mark, angle, cell, far, time)
            best = max(best, self._values[key])
        for fixture, option in self._fixtures:
            if option.ability.time <= time and grid.range(cell, fixture) <= reach(option):
                best = max(best, errand(survey, cell, fixture))
        return best

    def _best(self, mark: _Mark, angle: Angle, cell: Cell, far: int, time: int) -> float:
        best = 0.0
        for number, option in enumerate(mark.options):
            if far <= reach(option) and (times := repeats(option, time)):
                if (key := (mark.fighter.id, angle, number)) not in self._gains:
                    self._gains[key] = _gain(self._survey, option, cell, mark.fighter)
                best = max(best, times * self._gains[key])
        return best


def _gain(survey: Survey, option: Option, cell: Cell, target: Fighter) -> float:
    user = survey.at(cell)
    return survey.gain(option, user, [target]) if _suits(survey, option, user, target) else 0


def _may_suit(survey: Survey, option: Option, other: Fighter) -> bool:
    """Attacks are for enemies. Anything else must suit now, and be more than a passing trick."""
    fighter = survey.fighter
    if option.attack:
        return other.seat != fighter.seat
    trick = option.ability.once and other.seat != fighter.seat
    return other.id != fighter.id and not trick and _suits(survey, option, fighter, other)


def _suits(survey: Survey, option: Option, user: Fighter, other: Fighter) -> bool:
    return stats.fits(survey.scene, user, option.ability.has, option.ability.lacks) and any(
        target.what == "character"
        and stats.fits(survey.scene, other, target.has, target.lacks, user)
        for target in option.ability.targets
    )


def _fixtures(survey: Survey, options: list[Option]) -> list[tuple[Cell, Option]]:
    """Shut doors and locks, each with an ability that works on it."""
    scene, seat = survey.scene, survey.fighter.seat
    locks = [lock.cell for n, lock in enumerate(scene.setup.locks) if is_shut(scene, n, seat)]
    shut = (cell for cell in doors(scene.board) if scene.board.terrain(cell) == Terrain.DOOR)
    kinds = {"lock": locks, "door": [cell for cell in shut if cell not in locks]}
    return [(c, o) for o in options for c in kinds.get(o.ability.targets[0].what, ())]
