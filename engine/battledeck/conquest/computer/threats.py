"""What rivals could bring to each sector in their next turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell
from battledeck.conquest import economy, lanes
from battledeck.conquest.computer.navy import Navy, Ship, might_of, strength_of
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.estimates import chance_of
from battledeck.conquest.state import Conquest

_BLUFF = 0.3
"""A rival with less of a chance than this is not expected to attack."""


class Threat(NamedTuple):
    might: float = 0
    strength: int = 0
    """For capturing."""

    def against(self, might: float) -> float:
        """The chance that it attacks a fleet, and wins."""
        if not (self.might and might):
            return float(bool(self.might))
        chance = chance_of(self.might, might)
        return chance if chance > _BLUFF else chance * chance / _BLUFF


class Threats:
    def __init__(self, outlook: Outlook, navy: Navy, held: Iterable[Cell] = ()) -> None:
        """The ruler's own ships may yet move, so only those in `held` sectors bar the way."""
        scene = outlook.scene
        self._known: dict[Cell, Threat] = {}
        self._fleets: dict[int, list[tuple[set[Cell], list[Ship]]]] = {}
        self._limits: dict[int, int] = {}
        empty = Conquest(scene.setup, 0, replace(scene.galaxy, vessels=()))
        for rival in outlook.rivals if outlook.skill.wary else ():
            chart, groups = lanes.Chart(empty, rival), defaultdict(list)
            chart.stops |= set(held)
            for ship in (*navy.of(rival), *_unbuilt(outlook, navy, rival)):
                groups[ship.cell, ship.speed].append(ship)
            self._fleets[rival] = [
                ({cell, *chart.routes(cell, speed)}, ships)
                for (cell, speed), ships in groups.items()
            ]
            self._limits[rival] = navy.stack(rival)

    def at(self, cell: Cell) -> Threat:
        """The worst that any one rival could do, leaving out the ships that are there now."""
        if cell not in self._known:
            threats = (self._from(rival, cell) for rival in self._fleets)
            self._known[cell] = max(threats, default=Threat())
        return self._known[cell]

    def _from(self, rival: int, cell: Cell) -> Threat:
        ships = [
            ship
            for reach, group in self._fleets[rival]
            if cell in reach
            for ship in group
            if ship.cell != cell or ship.id < 0
        ]
        best = sorted(ships, reverse=True)[: self._limits[rival]]
        return Threat(might_of(best), strength_of(best))


def _unbuilt(outlook: Outlook, navy: Navy, rival: int) -> Iterator[Ship]:
    """A ship can sail in the turn that it is built."""
    if not outlook.skill.shrewd:
        return
    scene = outlook.scene
    berths = economy.supply(scene, rival) - len(scene.galaxy.vessels_of(rival))
    funds = economy.funds(scene, rival) + outlook.revenues[rival]
    for yard in navy.yards(rival) if berths > 0 else ():
        if offers := navy.offers(rival, yard):
            best = max(offers)
            yield from [best.ship] * min(berths, navy.stack(rival), funds // max(1, best.cost))
