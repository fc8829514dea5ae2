"""What it is worth to end a turn somewhere: safety from the enemy, and progress."""

from functools import cached_property
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.board.sight import shelter
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.computer.worth import FADING
from battledeck.skirmish.fighter import Fighter

CAUTION = 1.0
"""Harm that it may suffer, against harm that it deals."""
CHARGING = 0.4
"""Of that, for one that must close to fight: it gains nothing by hanging back."""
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
    cell: Cell
    reach: int
    stride: int
    harm: float
    """Of one attack, in the open."""
    covered: float
    """The share of that which is left in cover."""


class Places:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._board = survey, survey.scene.board
        self._range = self._board.grid.range
        self._values: dict[Cell, float] = {}

    @cached_property
    def _threats(self) -> list[Threat]:
        return [threat for e in self._survey.enemies if (threat := _threat(self._survey, e))]

    @cached_property
    def _caution(self) -> float:
        """The enemy's attacks are shared among all of its side."""
        survey, scene, fighter = self._survey, self._survey.scene, self._survey.fighter
        side = sum(other.seat == fighter.seat for other in scene.on_board())
        caution = CAUTION * survey.mission.caution * FADING**scene.round / side
        return caution * (CHARGING if survey.build.reach == 1 else 1) * LURKING**fighter.hidden

    def value(self, cell: Cell) -> float:
        if cell not in self._values:
            survey = self._survey
            danger = sum([self._danger_from(threat, cell) for threat in self._threats])
            value = -self._caution * danger - survey.pull * self.gap(cell)
            if cell in survey.mission.ends:
                value += VICTORY if survey.mission.wins else ON_GROUND * survey.pull
            self._values[cell] = value
        return self._values[cell]

    def gap(self, cell: Cell) -> float:
        """The steps that it has still to take."""
        survey = self._survey
        steps, reach = survey.route.get(cell, 0), survey.build.reach
        if not (steps and survey.mission.fights):
            return steps
        if reach == 1:
            return steps - 1
        share = UNSIGHTED_WAY
        for end in survey.mission.ends:
            if self._range(cell, end) <= reach:
                if (covered := shelter(self._board, cell, end)) is False:
                    return 0
                share = COVERED_WAY if covered else share
        return steps * share

    def exposure(self, cell: Cell, facing: int) -> float:
        """The danger that would lie behind it."""
        survey, quadrant = self._survey, self._board.grid.quadrant
        behind = (e for e in survey.enemies if quadrant((cell, facing), e.cell) == "aft")
        threats = (_threat(survey, enemy) for enemy in behind)
        return sum(self._danger_from(threat, cell) for threat in threats if threat)

    def _danger_from(self, threat: Threat, cell: Cell) -> float:
        origin, reach, stride, harm, covered = threat
        if (far := self._range(origin, cell)) > reach + stride:
            return 0
        if (sheltered := shelter(self._board, origin, cell)) is None:
            return harm * UNSIGHTED
        return harm * (ATTACKS if far <= reach else AFTER_MOVING) * (covered if sheltered else 1)


def _threat(survey: Survey, enemy: Fighter) -> Threat | None:
    scene, build = survey.scene, survey.worth(enemy).build
    if not (build.arm and (attack := build.arm.attack)):
        return None
    far = scene.board.grid.range(enemy.cell, survey.fighter.cell)
    if far > build.reach + build.stride + survey.build.stride:
        return None
    # Out of its own cover and facing the enemy, since it may end the turn anywhere.
    harm = -survey.own.attacked(exchange(scene, enemy, survey.fighter, attack, placed=False))
    covered = COVER**-scene.tuning.cover if attack.kind == "ranged" else 1
    return Threat(enemy.cell, build.reach, build.stride, harm, covered)
