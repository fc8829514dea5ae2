"""What a character could do from another cell, after moving there."""

from typing import NamedTuple

from battledeck.board import Cell, Terrain
from battledeck.board.sight import shelter
from battledeck.skirmish import stats
from battledeck.skirmish.computer.builds import reach
from battledeck.skirmish.computer.deeds import errand
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.locks import is_shut
from battledeck.skirmish.options import Option

Angle = tuple[bool, bool, bool, bool]
"""Whether the target is in cover, has its back turned and is adjacent, and any enemy is."""


class _Mark(NamedTuple):
    """A character, and the abilities that might be used on it."""

    fighter: Fighter
    options: list[Option]
    reach: int
    time: int
    """The longest reach among them, and the least Time."""


class Openings:
    """Cells that have the same angle on a target share one working of the odds."""

    def __init__(self, survey: Survey, ready: list[Option], walk: int) -> None:
        self._survey, self._board = survey, survey.scene.board
        fighter, grid = survey.fighter, self._board.grid
        aimed = [option for option in ready if option.ability.targets and not option.ability.move]
        self._marks = []
        for other in survey.scene.on_board():
            far = grid.range(fighter.cell, other.cell) - walk
            if suited := [o for o in aimed if far <= reach(o) and _may_suit(survey, o, other)]:
                quickest = min(option.ability.time for option in suited)
                self._marks.append(_Mark(other, suited, max(map(reach, suited)), quickest))
        self._engaged = {
            grid.step(enemy.cell, way) for enemy in survey.enemies for way in range(grid.facings)
        }
        self._fixtures = _fixtures(survey, aimed)
        self._values: dict[tuple[int, Angle, int, int], float] = {}
        self._gains: dict[tuple[int, Angle, int], float] = {}

    def value(self, cell: Cell, time: int) -> float:
        """Of the best ability, used as often as the Time allows."""
        survey, board, grid, best = self._survey, self._board, self._board.grid, 0.0
        engaged = cell in self._engaged
        for mark in self._marks:
            if time < mark.time:
                continue
            other = mark.fighter
            if (far := grid.range(cell, other.cell)) > mark.reach:
                continue
            if (covered := shelter(board, cell, other.cell)) is None:
                continue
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


def repeats(option: Option, time: int) -> int:
    """How often an ability is worth using in so much Time. Only a plain attack is, twice."""
    ability = option.ability
    if ability.time > time:
        return 0
    limited = ability.once or ability.charges or ability.advantages or not ability.time
    return 1 if limited or not option.attack else time // ability.time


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
    doors = [
        (column, row)
        for row, marks in enumerate(scene.board.rows)
        if Terrain.DOOR in marks
        for column, mark in enumerate(marks)
        if mark == Terrain.DOOR and (column, row) not in locks
    ]
    kinds = {"lock": locks, "door": doors}
    return [(c, o) for o in options for c in kinds.get(o.ability.targets[0].what, ())]
