"""What each enemy could do in its next turn, and how much of that a character would draw."""

from collections.abc import Collection, Mapping
from functools import cached_property
from math import hypot
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.skirmish import stats
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.computer.deeds import repeats
from battledeck.skirmish.computer.places import COVER
from battledeck.skirmish.computer.sightlines import Line, lines_from, nearest
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.targets import destinations

MOST_MINDED = 6
"""Of the enemies nearest to a character, and of the allies nearest to each of those."""
AT_BACK = 1.3
"""For a blow from an enemy that can walk round to its target's back."""
LURKING = 0.3
"""The chance that an enemy which could find a hidden character does."""
UNREACHED = 0.1
"""For one that an enemy could not find."""


class Exposure(NamedTuple):
    """How many attacks in the open an enemy's turn is worth, against someone in a cell."""

    seen: float
    hidden: float


class Menace:
    """One armed enemy, and where it could attack."""

    def __init__(self, survey: Survey, enemy: Fighter) -> None:
        scene, build = survey.scene, survey.worth(enemy).build
        assert build.arm is not None and build.arm.attack is not None
        self.enemy, self._survey, self._build = enemy, survey, build
        self._attack, time = build.arm.attack, stats.time(scene, enemy)
        self._standing = repeats(build.arm, time)
        self._moving = repeats(build.arm, time - build.move.ability.time) if build.move else 0
        self._furthest = build.reach + build.stride * bool(self._moving)
        self._lines = lines_from(scene.board, enemy.cell, self._furthest)
        self._covered = COVER**-scene.tuning.cover if self._attack.kind == "ranged" else 1
        self._notice = stats.stat(scene, enemy, "detect") + scene.tuning.notice

    def harm(self, target: Fighter) -> float:
        """Of one attack, in the open."""
        terms = exchange(self._survey.scene, self.enemy, target, self._attack, placed=False)
        return max(0, -self._survey.worth(target).attacked(terms))

    def exposure(self, cell: Cell) -> Exposure:
        far, covered = self._lines[cell]
        if far > self._furthest:
            return Exposure(0, 0)
        still = 0.0
        if covered is not None and far <= self._build.reach:
            still = self._standing * (self._covered if covered else 1)
        if still >= AT_BACK * self._moving and covered is False:
            return Exposure(still, still * (1 if far <= self._notice else LURKING))
        if self._build.reach == 1:
            moved = self._blow(cell)
            return Exposure(max(still, moved), moved * LURKING)
        moved, finds = self._shot(cell)
        seen = max(still, moved)
        if covered is False and far <= self._notice:
            return Exposure(seen, seen)
        return Exposure(seen, moved * (LURKING if finds else UNREACHED))

    def _blow(self, cell: Cell) -> float:
        beside = stats.beside(self._survey.scene.board.shape, cell)
        if not (free := len(beside.intersection(self._walks))):
            return 0
        return self._moving * (AT_BACK if free == len(beside) else 1)

    def _shot(self, cell: Cell) -> tuple[float, bool]:
        """After a move; and whether it would then see one that was hidden."""
        best, finds = 0.0, False
        for lines in self._vantages:
            far, covered = lines[cell]
            if covered is False:
                best, finds = 1, finds or far <= self._notice
            elif covered:
                best = max(best, self._covered)
        return self._moving * best, finds

    @cached_property
    def _walks(self) -> Collection[Cell]:
        move = self._build.move and self._build.move.ability.move
        return destinations(self._survey.scene, self.enemy, move) if move and self._moving else ()

    @cached_property
    def _vantages(self) -> list[Mapping[Cell, Line]]:
        """Of all that it could move to, the furthest cell in each direction but away."""
        board, (x, y) = self._survey.scene.board, self._survey.fighter.cell
        dx, dy = x - self.enemy.cell[0], y - self.enemy.cell[1]
        ways = (dx, dy), (dx - dy, dy + dx), (dx + dy, dy - dx), (-dy, dx), (dy, -dx)
        if not (walks := self._walks):
            return []
        cells = (max([(a * c[0] + b * c[1], c) for c in walks])[1] for a, b in ways)
        return [lines_from(board, cell, self._build.reach) for cell in dict.fromkeys(cells)]


class Dangers:
    """An enemy attacks whoever it can hurt most, so a character counts only what it adds."""

    def __init__(self, survey: Survey) -> None:
        self._survey, fighter, grid = survey, survey.fighter, survey.scene.board.grid
        armed = [enemy for enemy in survey.enemies if survey.worth(enemy).build.arm]
        menaces = (Menace(survey, e) for e in nearest(grid, fighter.cell, armed, MOST_MINDED))
        self._menaces = list(menaces)
        self._stakes: dict[int, tuple[float, float]] = {}
        self._found: dict[Cell, Exposure] = {}

    def at(self, cell: Cell) -> Exposure:
        """In build points."""
        if cell not in self._found:
            seen = hidden = 0.0
            for menace in self._menaces:
                if (exposure := menace.exposure(cell)).seen:
                    harm, elsewhere = self._stakes.get(menace.enemy.id) or self._weigh(menace)
                    seen += hypot(harm * exposure.seen, elsewhere) - elsewhere
                    hidden += hypot(harm * exposure.hidden, elsewhere) - elsewhere
            self._found[cell] = Exposure(seen, hidden)
        return self._found[cell]

    def _weigh(self, menace: Menace) -> tuple[float, float]:
        """One attack on this character, and the most that it could do to another."""
        scene, fighter, enemy = self._survey.scene, self._survey.fighter, menace.enemy
        allies = [f for f in scene.on_board() if f.seat == fighter.seat and f.id != fighter.id]
        elsewhere = 0.0
        for ally in nearest(scene.board.grid, enemy.cell, allies, MOST_MINDED):
            exposure = menace.exposure(ally.cell)
            if attacks := exposure.hidden if ally.hidden else exposure.seen:
                elsewhere = max(elsewhere, attacks * menace.harm(ally))
        stakes = self._stakes[enemy.id] = menace.harm(fighter), elsewhere
        return stakes
