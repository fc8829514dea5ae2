"""What it is worth to end a turn somewhere: safety from the enemy, and progress."""

from typing import NamedTuple

from battledeck.board import Cell
from battledeck.board.sight import shelter
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.computer.builds import ACCURACY
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import Fighter

CAUTION = 0.9
"""Harm that it may suffer, against harm that it deals."""
CHARGING = 0.4
"""Of that, for one that must close to fight: it gains nothing by hanging back."""
LURKING = 0.3
"""Of that, for one that is hidden."""
FADING = 0.93
"""What is left of it after each round."""
ATTACKS = 2
"""In the turn of an enemy that need not move."""
AFTER_MOVING, UNSIGHTED = 0.9, 0.5
"""The same for one that must close first, and for one that must find a line of sight."""
SHOOTER = 0.6
"""Of the way to an enemy, for one that needs only a sight of it."""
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
        self.threats = [threat for e in survey.enemies if (threat := _threat(survey, e))]
        self._caution = _caution(survey)
        self._values: dict[Cell, float] = {}

    def value(self, cell: Cell) -> float:
        if cell not in self._values:
            survey = self._survey
            value = -self._caution * self.danger(cell) - survey.pull * self.gap(cell)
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
        for end in survey.mission.ends:
            if self._range(cell, end) <= reach and shelter(self._board, end, cell) is not None:
                return 0
        return steps * SHOOTER if reach > 1 else steps - 1

    def danger(self, cell: Cell) -> float:
        return sum(self._danger_from(threat, cell) for threat in self.threats)

    def exposure(self, cell: Cell, facing: int) -> float:
        """The danger that would lie behind it."""
        quadrant = self._board.grid.quadrant
        behind = (t for t in self.threats if quadrant((cell, facing), t.cell) == "aft")
        return sum(self._danger_from(threat, cell) for threat in behind)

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
    covered = (1 + ACCURACY * 1.6) ** scene.tuning.cover if attack.kind == "ranged" else 1
    return Threat(enemy.cell, build.reach, build.stride, harm, covered)


def _caution(survey: Survey) -> float:
    """The enemy's attacks are shared among all of its side."""
    scene, fighter = survey.scene, survey.fighter
    side = sum(other.seat == fighter.seat for other in scene.on_board())
    caution = CAUTION * survey.mission.caution * FADING**scene.round / side
    return caution * (CHARGING if survey.build.reach == 1 else 1) * (LURKING**fighter.hidden)
