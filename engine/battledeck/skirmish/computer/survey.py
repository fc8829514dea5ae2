"""One character's situation, worked out once for a decision: its side's gains, and its mission."""

from functools import cached_property

from msgspec.structs import replace

from battledeck.board import Cell
from battledeck.skirmish.abilities import Ability
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.computer.missions import Mission, mission
from battledeck.skirmish.computer.routes import Route, route
from battledeck.skirmish.computer.styles import Style
from battledeck.skirmish.computer.worth import PRESENCE, Worth
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.odds import chance_to_pass, margins
from battledeck.skirmish.options import Option
from battledeck.skirmish.state import Scene

PULL = 0.025
"""Of an average character's worth, for each step toward its mission's end."""
IMPATIENCE = 0.15
"""How much that grows with each round, so that two wary sides must meet in the end."""
FRIENDLY_FIRE = 1.5
"""How much more harm to an ally counts than the same to an enemy."""
CHARGE = 0.04
"""Of an average character's worth, for keeping one of an ability's few uses."""
AFTERTHOUGHT = 0.2
"""Of what an attack is worth, if it is hurried and another enemy is nearer."""


class Survey:
    def __init__(self, scene: Scene, fighter: Fighter, seed: int, style: Style) -> None:
        self.scene, self.fighter, self.seed, self.style = scene, fighter, seed, style
        self.enemies = scene.enemies(fighter.seat)
        self._worths: dict[int, Worth] = {}
        self.own = self.worth(fighter)
        self.build = self.own.build

    def of(self, fighter: Fighter, scene: Scene | None = None) -> "Survey":
        """For another character, or for this one as it might be."""
        if scene is None and fighter is self.fighter:
            return self
        return Survey(scene or self.scene, fighter, self.seed, self.style)

    def worth(self, fighter: Fighter) -> Worth:
        if fighter.id not in self._worths:
            self._worths[fighter.id] = Worth(self.scene, fighter, self.style)
        return self._worths[fighter.id]

    @cached_property
    def stake(self) -> float:
        """An average character's worth."""
        fighters = self.scene.fighters
        return PRESENCE + sum(fighter.points for fighter in fighters) / len(fighters)

    @cached_property
    def mission(self) -> Mission:
        return mission(self.scene, self.fighter, self.seed, raiding=bool(self.style.flanking))

    @cached_property
    def pull(self) -> float:
        haste = self.mission.haste * self.style.haste
        return PULL * self.stake * haste * (1 + IMPATIENCE * self.scene.round)

    @cached_property
    def route(self) -> Route:
        """Empty if it has nowhere to go."""
        ends, build = self.mission.ends, self.build
        if not ends or (self.mission.fights and not build.arm):
            return {}
        return route(self.scene, ends, self.fighter.seat, opens=build.opens, hacks=build.hacks)

    def at(self, cell: Cell) -> Fighter:
        return replace(self.fighter, cell=cell)

    def _handiness(self, target: Fighter) -> float:
        """To one in a hurry, only the enemies that are nearest to it now seem worth much."""
        far, cell = self.scene.board.grid.range, self.fighter.cell
        least = min(far(cell, enemy.cell) for enemy in self.enemies)
        return 1 if far(cell, target.cell) == least else AFTERTHOUGHT

    def cost(self, ability: Ability) -> float:
        """Besides its Time."""
        charge = CHARGE * self.stake if ability.charges else 0
        return charge + self.own.spending(ability.advantages, ability.fatigue)

    def gain(self, option: Option, user: Fighter, targets: list[Fighter]) -> float:
        """To its side, from an ability's use on some characters. `user` may be as imagined."""
        scene, ability, attack = self.scene, option.ability, option.attack
        total, fails = -self.cost(ability), 1.0
        for target in targets:
            worth, value, lands = self.worth(target), 0.0, 1.0
            if attack:
                terms = exchange(scene, user, target, attack)
                value = worth.attacked(terms)
                lands = sum(margins(terms.edge).values()) if ability.does else 0
            if ability.does:
                value += lands * sum([worth.act(a) for a in ability.does if a.to == "target"])
            if ability.test:
                other = None if target.id == user.id else target
                passes = chance_to_pass(scene, user, ability.test, other)
                value, lands = value * passes, lands * passes
            if target.seat != user.seat:
                total -= value * (self._handiness(target) if self.style.hurried else 1)
            else:
                total += value * (FRIENDLY_FIRE if attack and value < 0 else 1)
            fails *= 1 - lands
        return total + (1 - fails) * sum([self.own.act(a) for a in ability.does if a.to == "self"])
