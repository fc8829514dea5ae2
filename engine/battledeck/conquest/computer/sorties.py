"""What ships can do this very turn: take a system, fall on a fleet, or stand guard."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import control
from battledeck.conquest.battles import Engagement
from battledeck.conquest.computer.navy import Ship, might_of, strength_of
from battledeck.conquest.computer.outlook import DECISIVE
from battledeck.conquest.computer.plan import odds_words
from battledeck.conquest.computer.postings import Postings
from battledeck.conquest.computer.threats import Threats
from battledeck.conquest.estimates import Estimate, chance_of, estimate
from battledeck.core.stopping import checkpoint

_HIRE = 0.25
"""Of a ship's price: what its turn is worth elsewhere."""
_LIKELY = 0.18
"""That a rival goes for any one ordinary system within its reach."""
_ROUTED = 0.4
"""Of a fleet's price: what it loses if it is driven off."""
_BLOCKADE = 1.5
"""The turns of income that one is expected to cost."""
_FLEETING = 0.5
"""What a system loses of its worth if a rival can take it straight back."""
_HOPELESS = 0.05
_DESPERATE = 0.5
"""Of its usual daring: the least chance that will do when the game hangs on it."""


class Sortie(NamedTuple):
    gain: float
    """In tokens."""
    cell: Cell
    ships: tuple[Ship, ...] = ()
    chance: float = 1
    """Of winning the battle, if there is one."""


class Sorties:
    def __init__(self, postings: Postings, threats: Threats) -> None:
        self._postings, self._threats = postings, threats
        self._outlook, self._scene = postings.outlook, postings.scene
        self._token = self._scene.setup.tuning.token_points
        self._holds: dict[Cell, int] = {}

    def order(self) -> None:
        """Takes the best, again and again, while any is worth its ships."""
        postings = self._postings
        cells = [cell for cell in {**postings.systems, **postings.enemies} if self._matters(cell)]
        sorties = [self._best(cell) for cell in cells]
        while sorties := [sortie for sortie in sorties if sortie.ships]:
            checkpoint()
            best = max(sorties)
            postings.post(best.ships, best.cell)
            postings.plan.explain(best.gain, self._advice(best), best.cell)
            sorties = [
                each if set(each.ships).isdisjoint(best.ships) else self._best(each.cell)
                for each in sorties
                if each is not best
            ]

    def _ours(self, cell: Cell) -> bool:
        system = self._postings.systems.get(cell)
        return system is not None and system.owner == self._outlook.seat

    def _matters(self, cell: Cell) -> bool:
        quiet = self._ours(cell) and cell not in self._postings.enemies
        return not quiet or self._threats.at(cell).might > 0

    def _best(self, cell: Cell) -> Sortie:
        """It tries the strongest ships that can get there, and the weakest."""
        postings, best = self._postings, Sortie(0, cell)
        if not (able := postings.able(cell, postings.free)):
            return best
        there = postings.posted[cell]
        idle, _ = self._worth(cell, there)
        for ships in (able,) if cell in postings.enemies else (able[::-1], able):
            for size in range(1, min(len(able), postings.room(cell)) + 1):
                sent = ships[:size]
                worth, chance = self._worth(cell, there + sent)
                gain = worth - idle - _HIRE * might_of(sent) / self._token
                if gain > best.gain and (there or chance >= self._daring(cell)):
                    best = Sortie(gain, cell, tuple(sent), chance)
        return best

    def _daring(self, cell: Cell) -> float:
        decisive = self._outlook.stakes.get(cell, 0) >= DECISIVE
        return self._outlook.temper.daring * (_DESPERATE if decisive else 1)

    def _worth(self, cell: Cell, fleet: Sequence[Ship]) -> tuple[float, float]:
        """Of ending the turn there with a fleet, and its chance in any battle."""
        might, strength = might_of(fleet), strength_of(fleet)
        if not (enemies := self._postings.enemies.get(cell)):
            return self._holding(cell, might, strength), 1
        chance, lost, sunk = self._battle(cell, fleet, enemies)
        spoils = (
            sunk * might_of(enemies) * (0.5 + self._outlook.zeal) - lost * might
        ) / self._token
        # Most losses come in the battles that are lost.
        left = 1 - lost / 2
        won = self._holding(cell, might * left, strength * left + 0.5)
        return spoils + chance * won + (1 - chance) * self._yielding(cell, enemies), chance

    def _battle(self, cell: Cell, fleet: Sequence[Ship], enemies: Sequence[Ship]) -> Estimate:
        if not fleet:
            return Estimate(0, 1, 0)
        if not self._outlook.skill.wary:
            # It counts the ships, and no more.
            chance = chance_of(len(fleet) * self._outlook.whim("odds", *cell), len(enemies))
            return Estimate(chance, 1 - chance, chance)
        if chance_of(might_of(fleet), might_of(enemies)) < _HOPELESS:
            return Estimate(0, 1, 0)
        ours, theirs = ({ship.id for ship in side} for side in (fleet, enemies))
        vessels = self._scene.galaxy.vessels
        sides = (tuple(each for each in vessels if each.id in ids) for ids in (ours, theirs))
        return estimate(self._scene, Engagement(cell, *sides))

    def _yielding(self, cell: Cell, enemies: Sequence[Ship]) -> float:
        """Of leaving a sector to the ships that are there."""
        if not self._ours(cell):
            return 0
        return -self._harm(cell, strength_of(enemies) + self._threats.at(cell).strength)

    def _holding(self, cell: Cell, might: float, strength: float) -> float:
        """Of having a sector to oneself, less what the rivals' reply may cost."""
        threat, outlook = self._threats.at(cell), self._outlook
        risk = threat.against(might)
        worth = -risk * _ROUTED * might / self._token
        if (system := self._postings.systems.get(cell)) is None:
            return worth
        if self._ours(cell):
            likely = 1 if outlook.stakes[cell] >= DECISIVE / 4 else _LIKELY * outlook.temper.caution
            return worth - risk * likely * self._harm(cell, threat.strength)
        if strength >= self._hold(cell):
            fatal = system.owner is not None and outlook.stakes[cell] >= DECISIVE
            retaken = risk * (threat.strength >= self._hold(cell) and not fatal)
            return worth + outlook.stakes[cell] * (1 - _FLEETING * retaken)
        besieged = might > 0 and system.owner is not None
        return worth + besieged * (1 - risk) * _BLOCKADE * outlook.incomes[cell] * outlook.zeal

    def _harm(self, cell: Cell, strength: int) -> float:
        """That enemies of such a strength would do to one of the ruler's systems."""
        if strength >= self._hold(cell):
            return self._outlook.stakes[cell]
        return _BLOCKADE * self._outlook.incomes[cell]

    def _hold(self, cell: Cell) -> int:
        if cell not in self._holds:
            self._holds[cell] = control.hold(self._scene, self._postings.systems[cell])
        return self._holds[cell]

    def _advice(self, sortie: Sortie) -> str:
        cell = sortie.cell
        if cell in self._postings.enemies:
            return f"Attack at {{}}, where {odds_words(sortie.chance)}."
        if self._ours(cell):
            return "Guard {}, which a rival can reach."
        if strength_of(self._postings.posted[cell]) >= self._hold(cell):
            return "Take {}, where no rival stands guard."
        return "Blockade {}, to cut a rival's income."
