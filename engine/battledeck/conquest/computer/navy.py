"""Ships and yards, with the figures that a ruler plans by worked out once."""

from collections.abc import Iterable
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import economy, hulls
from battledeck.conquest.cards import reached
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.state import System, Vessel
from battledeck.conquest.tableau import bonus

_PACE = 1.5
_AMPLE = 3
"""A speed beyond which more is of little use."""


class Ship(NamedTuple):
    """They sort from the weakest up."""

    might: float
    strength: int
    """For capturing."""
    speed: int
    id: int
    """Below 0 if it has yet to be built."""
    cell: Cell

    @property
    def dash(self) -> float:
        """Its worth in open war, where reach counts for more than might."""
        return self.might * float(min(self.speed, _AMPLE) ** _PACE)


class Offer(NamedTuple):
    ship: Ship
    hull: str
    cost: int


class Navy:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._scene = outlook, outlook.scene
        self._figures: dict[tuple[int, str], tuple[int, int]] = {}

    def ship(self, vessel: Vessel) -> Ship:
        if (kind := (vessel.seat, vessel.hull)) not in self._figures:
            scene = self._scene
            self._figures[kind] = hulls.strength(scene, [vessel]), hulls.speed(scene, *kind)
        return Ship(self._outlook.might([vessel]), *self._figures[kind], vessel.id, vessel.cell)

    def of(self, seat: int) -> list[Ship]:
        return [self.ship(vessel) for vessel in self._scene.galaxy.vessels_of(seat)]

    def stack(self, seat: int) -> int:
        """The most ships that a realm may have in an ordinary sector."""
        return max(1, self._scene.setup.tuning.stack + bonus(self._scene, seat, "stack"))

    def yards(self, seat: int) -> list[System]:
        systems = self._scene.galaxy.systems_of(seat)
        return [each for each in systems if bonus(self._scene, seat, "yard", each) > 0]

    def offers(self, seat: int, yard: System) -> list[Offer]:
        """The ships that a yard could launch."""
        scene, offers = self._scene, []
        for hull in hulls.hulls_of(scene, seat):
            size = scene.setup.hulls[hull].ship_class
            known = size != "deathmoon" or bonus(scene, seat, "deathmoon") > 0
            if known and reached(yard.stage, scene.setup.tuning.classes[size].stage):
                ship = self.ship(Vessel(-1, seat, hull, yard.cell))
                offers.append(Offer(ship, hull, economy.ship_cost(scene, seat, hull, yard)))
        return offers


def might_of(ships: Iterable[Ship]) -> float:
    return sum([ship.might for ship in ships])


def strength_of(ships: Iterable[Ship]) -> int:
    return sum([ship.strength for ship in ships])
