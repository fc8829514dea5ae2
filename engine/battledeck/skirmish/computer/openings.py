"""What a character could do from another cell, after moving there."""

from typing import NamedTuple

from battledeck.board import Cell, Terrain
from battledeck.board.sight import shelter
from battledeck.skirmish import stats
from battledeck.skirmish.computer.builds import reach
from battledeck.skirmish.computer.deeds import CHARGE, errand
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
                self._marks.append(_Mark(other, suited, max(map(reach, suited))))
        self._fixtures = _fixtures(survey, aimed)
        self._values: dict[tuple[int, Angle, int], list[tuple[float, Option]]] = {}

    def value(self, cell: Cell, time: int) -> float:
        """Of the best ability, used as often as the Time allows."""
        survey, board, grid, best = self._survey, self._board, self._board.grid, 0.0
        engaged = any(grid.range(cell, enemy.cell) == 1 for enemy in survey.enemies)
        for mark in self._marks:
            other = mark.fighter
            if (far := grid.range(cell, other.cell)) > mark.reach:
                continue
            if (covered := shelter(board, cell, other.cell)) is None:
                continue
            angle = covered, grid.quadrant(other.pose, cell) == "aft", far == 1, engaged
            for value, option in self._uses(mark, angle, cell, far):
                best = max(best, value * repeats(option, time))
        for fixture, option in self._fixtures:
            if option.ability.time <= time and grid.range(cell, fixture) <= reach(option):
                best = max(best, errand(survey, cell, fixture))
        return best

    def _uses(self, mark: _Mark, angle: Angle, cell: Cell, far: int) -> list[tuple[float, Option]]:
        options = [option for option in mark.options if far <= reach(option)]
        if (key := (mark.fighter.id, angle, len(options))) not in self._values:
            survey, user = self._survey, self._survey.at(cell)
            self._values[key] = [
                (
                    survey.gain(option, user, [mark.fighter])
                    - CHARGE * survey.stake * bool(option.ability.charges),
                    option,
                )
                for option in options
                if _suits(survey, option, user, mark.fighter)
            ]
        return self._values[key]


def repeats(option: Option, time: int) -> int:
    """How often an ability is worth using in so much Time. Only a plain attack is, twice."""
    ability = option.ability
    if ability.time > time:
        return 0
    limited = ability.once or ability.charges or ability.advantages or not ability.time
    return 1 if limited or not option.attack else time // ability.time


def _may_suit(survey: Survey, option: Option, other: Fighter) -> bool:
    """From anywhere: attacks are for enemies, and the rest for whomever they name."""
    if option.attack:
        return other.seat != survey.fighter.seat
    if other.id == survey.fighter.id or other.seat != survey.fighter.seat:
        return False
    return _suits(survey, option, survey.fighter, other)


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
