"""A ruler's reading of the game at the start of a choice: its aim, its foes and the stakes."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from battledeck.board import Cell
from battledeck.conquest import control, economy
from battledeck.conquest.computer.characters import Skill, Temper
from battledeck.conquest.computer.race import Road, roads
from battledeck.conquest.estimates import might
from battledeck.conquest.state import Scene, System, Vessel
from battledeck.core.dice import Dice

_HORIZON = 14
"""The most turns of income that it counts on."""
_ALARM = 6
"""A rival that is so few turns from winning must be stopped."""
_CAMPAIGN = 6
"""The turns that it expects a war to take."""
_MASTERY = 2
"""With so many times the might of all its rivals, it goes to finish them."""
DECISIVE = 400
"""What the game itself is worth, in tokens."""


class Outlook:
    def __init__(self, scene: Scene, seat: int, temper: Temper, skill: Skill, seed: int) -> None:
        galaxy = scene.galaxy
        self.scene, self.seat, self.temper, self.skill = scene, seat, temper, skill
        self._seed = seed
        self._mights: dict[tuple[int, str, int], float] = {}
        self.rivals = [other for other in galaxy.standing if other != seat]
        self.incomes = {each.cell: self._income(each) for each in galaxy.systems}
        self.revenues = {
            each: sum(self.incomes[system.cell] for system in galaxy.systems_of(each))
            for each in galaxy.standing
        }
        self.navies = {each: self.might(galaxy.vessels_of(each)) for each in galaxy.standing}
        self.roads = {each: roads(scene, each, self.revenues[each]) for each in galaxy.standing}
        self.turns = {each: min(r.turns for r in both) for each, both in self.roads.items()}
        """Until each realm could win in peace."""
        self.leader = self._leader()
        """A rival that is about to win."""
        self.master = self.navies[seat] > _MASTERY * sum(map(self._potential, self.rivals))
        self.zeal = 1 if self.master or self.leader is not None else temper.zeal
        self.aim = min((*self.roads[seat], Road("conquest", _CAMPAIGN)), key=self._seems)
        left = (scene.setup.turn_limit or galaxy.turn + _HORIZON) - galaxy.turn
        self.horizon = max(1, min(_HORIZON, left, *self.turns.values()))
        """The turns for which an income will last."""
        self.stakes = self._stakes()
        """What it is worth, in tokens, to take or to keep each system."""

    @property
    def war_chest(self) -> float:
        """The share of its means that may go on ships."""
        return 0.2 + 0.6 * self.zeal

    def has_stomach(self, chance: float, turns: float) -> bool:
        """For a campaign. The peaceable go only for what is near, and likely to fall."""
        return chance >= 0.9 - 0.7 * self.zeal and turns <= 1 + 20 * self.zeal**3

    def in_mood(self, temper: Temper) -> Self:
        """The same facts and the same aim, with other leanings."""
        other = copy(self)
        other.temper, other.zeal = temper, max(self.zeal, temper.zeal)
        return other

    def might(self, vessels: Iterable[Vessel]) -> float:
        total = 0.0
        for vessel in vessels:
            if (kind := (vessel.seat, vessel.hull, vessel.damage)) not in self._mights:
                self._mights[kind] = might(self.scene, vessel)
            total += self._mights[kind]
        return total

    def whim(self, *about: str | int) -> float:
        """A factor near 1, which stays the same all game, so that plans do not dither."""
        return 1 + self.skill.whim * (2 * Dice(self._seed, *about).fraction() - 1)

    def overlooks(self, vessel: Vessel) -> bool:
        if not (absent := self.skill.absent):
            return False
        return (
            Dice(self._seed, "overlook", self.scene.galaxy.turn, *vessel.cell).fraction() < absent
        )

    def _income(self, system: System) -> int:
        """As if no blockade were to last."""
        parts = [amount for _, amount in economy.income_parts(self.scene, system)]
        return max(0, sum(parts[:-1] if economy.blockaded(self.scene, system) else parts))

    def _potential(self, rival: int) -> float:
        """Its might, with what two turns of income could add."""
        return self.navies[rival] + 2 * self.revenues[rival] * self.scene.setup.tuning.token_points

    def _leader(self) -> int | None:
        first = min(self.rivals, key=self.turns.__getitem__, default=None)
        if first is None or not self.skill.wary:
            return None
        return first if self.turns[first] <= min(_ALARM, self.turns[self.seat] - 1) else None

    def _seems(self, road: Road) -> float:
        return road.turns * self.temper.patience[road.victory]

    def _stakes(self) -> dict[Cell, float]:
        scene, galaxy = self.scene, self.scene.galaxy
        stakes = {each.cell: self._stake(each) for each in galaxy.systems}
        for owner in galaxy.standing:
            whole = sum(stakes[system.cell] for system in galaxy.systems_of(owner))
            if owner in (self.seat, self.leader) or len(self.rivals) == 1:
                whole += DECISIVE
            strongholds = control.strongholds(scene, owner)
            for system in strongholds:
                stakes[system.cell] += whole / len(strongholds) ** 2
        return stakes

    def _stake(self, system: System) -> float:
        stake = (self.incomes[system.cell] + 1) * self.horizon + system.tokens
        stake += economy.system_worth(self.scene, system) / 2
        if system.owner is None or system.owner == self.seat:
            return stake
        # What one rival loses, the others gain by too.
        return stake * (3 if system.owner == self.leader else 1 + 0.5 / len(self.rivals))
