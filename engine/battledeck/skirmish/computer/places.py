"""What it is worth to end a turn somewhere: safety from the enemy, and progress."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.computer.sightlines import Line, lines_from, lines_to
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.computer.worth import FADING
from battledeck.skirmish.fighter import Fighter

CHARGING = 0.4
"""Of its caution, for one that must close to fight: it gains nothing by hanging back."""
LURKING = 0.3
"""Of that, for one that is hidden."""
ATTACKS = 2
"""In the turn of an enemy that need not move."""
AFTER_MOVING, UNSIGHTED = 0.9, 0.5
"""The same for one that must close first, and for one that must find a line of sight."""
UNSIGHTED_WAY, COVERED_WAY = 0.6, 0.2
"""Of the way to an enemy, for a shooter with no shot, and for one with only a shot into cover."""
COVER = 0.8
"""What is left of a shot's mean damage for each point that cover takes from its roll."""
ON_GROUND = 3
"""In steps, for standing on a goal's ground."""
VICTORY = 1000.0


class Threat(NamedTuple):
    lines: Mapping[Cell, Line]
    reach: int
    furthest: int
    """After a move."""
    harm: float
    """Of one attack, in the open."""
    covered: float
    """The share of that which is left in cover."""


class Places:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._board = survey, survey.scene.board
        style = survey.style
        self._leans = bool(style.distance or style.flanking) and survey.mission.fights
        self._values: dict[Cell, float] = {}

    @cached_property
    def _threats(self) -> list[Threat]:
        return [threat for e in self._survey.enemies if (threat := _threat(self._survey, e))]

    @cached_property
    def _caution(self) -> float:
        """The enemy's attacks are shared among all of its side."""
        survey, scene, fighter = self._survey, self._survey.scene, self._survey.fighter
        side = sum(other.seat == fighter.seat for other in scene.on_board())
        caution = survey.style.caution * survey.mission.caution * FADING**scene.round / side
        return caution * (CHARGING if survey.build.reach == 1 else 1) * LURKING**fighter.hidden

    @cached_property
    def _shots(self) -> list[Mapping[Cell, Line]]:
        survey = self._survey
        return [lines_to(self._board, end, survey.build.reach) for end in survey.mission.ends]

    def value(self, cell: Cell) -> float:
        if (value := self._values.get(cell)) is None:
            danger = self._caution * _danger(self._threats, cell) if self._caution else 0
            value = self._values[cell] = self.progress(cell, -danger)
        return value

    def progress(self, cell: Cell, value: float = 0) -> float:
        """Toward its mission's end, and the kind of place that it likes, added to a value."""
        survey = self._survey
        value -= survey.pull * self.gap(cell)
        if cell in survey.mission.ends:
            value += VICTORY if survey.mission.wins else ON_GROUND * survey.pull
        return value + survey.pull * self._liking(cell) if self._leans else value

    def _liking(self, cell: Cell) -> float:
        """In steps."""
        survey, grid = self._survey, self._board.grid
        if survey.style.flanking:
            prey = next(enemy for enemy in survey.enemies if enemy.cell in survey.mission.ends)
            turn = grid.bearing(prey.cell, cell) - grid.angle(prey.facing)
            return survey.style.flanking * abs((turn + 180) % 360 - 180) / 180
        apart = min([grid.range(cell, enemy.cell) for enemy in survey.enemies])
        most = survey.build.reach if survey.style.distance > 0 else apart
        return survey.style.distance * min(apart, most)

    def gap(self, cell: Cell) -> float:
        """The steps that it has still to take."""
        survey = self._survey
        steps, reach = survey.route.get(cell, 0), survey.build.reach
        if not (steps and survey.mission.fights):
            return steps
        if reach == 1:
            return steps - 1
        share = UNSIGHTED_WAY
        for lines in self._shots:
            if (covered := lines[cell][1]) is False:
                return 0
            share = COVERED_WAY if covered else share
        return steps * share

    def exposure(self, cell: Cell, facing: int) -> float:
        """The danger that would lie behind it."""
        survey, quadrant = self._survey, self._board.grid.quadrant
        behind = (e for e in survey.enemies if quadrant((cell, facing), e.cell) == "aft")
        threats = (_threat(survey, enemy) for enemy in behind)
        return _danger(filter(None, threats), cell)


def _danger(threats: Iterable[Threat], cell: Cell) -> float:
    total = 0.0
    for lines, reach, furthest, harm, covered in threats:
        far, sheltered = lines[cell]
        if sheltered is not None:
            attacks = ATTACKS if far <= reach else AFTER_MOVING
            total += harm * attacks * (covered if sheltered else 1)
        elif far <= furthest:
            total += harm * UNSIGHTED
    return total


def _threat(survey: Survey, enemy: Fighter) -> Threat | None:
    scene, build = survey.scene, survey.worth(enemy).build
    if not (build.arm and (attack := build.arm.attack)):
        return None
    far = scene.board.grid.range(enemy.cell, survey.fighter.cell)
    furthest = build.reach + build.stride
    if far > furthest + survey.build.stride:
        return None
    # Out of its own cover and facing the enemy, since it may end the turn anywhere.
    harm = -survey.own.attacked(exchange(scene, enemy, survey.fighter, attack, placed=False))
    covered = COVER**-scene.tuning.cover if attack.kind == "ranged" else 1
    return Threat(
        lines_from(scene.board, enemy.cell, furthest), build.reach, furthest, harm, covered
    )
