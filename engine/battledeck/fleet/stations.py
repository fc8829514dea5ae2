"""How well a pose meets a Move card's intent. Cells and poses go by their numbers.

A station ranks a pose, and lower is better. Its `hopes` are for many poses at once: quick to work
out, and never above the ranks, so that a search need rank only the few poses that may be best.
"""

from collections.abc import Sequence
from functools import lru_cache

from battledeck.board import QUADRANTS, Board, Grid, Quadrant
from battledeck.board.numbering import ARCS, FACINGS, Table, sightings
from battledeck.board.sight import cover_between
from battledeck.core.value import Value
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import weapons_of

UNMET = 1 << 12
"""A step short of the intent. Smaller differences only choose among poses that are as near."""
_BLIND = 100 * UNMET
"""Closing to where no weapon bears is worse than staying far off."""


class AtCell(Value, frozen=True):
    grid: Grid
    cell: int
    facing: int | None

    def hopes(self, poses: Sequence[int]) -> list[int]:
        sight, cell = sightings(self.grid), self.cell
        return [sight[pose - cell] // ARCS * 2 * UNMET for pose in poses]

    def rank(self, pose: int) -> int:
        askew = self.facing is not None and pose % FACINGS != self.facing
        return self.hopes([pose])[0] + UNMET * askew


class Showing(Value, frozen=True):
    """A quadrant to the enemy, and if possible without leaving the cell."""

    grid: Grid
    enemy: int
    quadrant: Quadrant
    cell: int

    def hopes(self, poses: Sequence[int]) -> list[int]:
        sight, enemy, arc = sightings(self.grid), self.enemy, QUADRANTS.index(self.quadrant)
        return [UNMET * (sight[pose - enemy] % ARCS != arc) for pose in poses]

    def rank(self, pose: int) -> int:
        return self.hopes([pose])[0] + (pose - pose % FACINGS != self.cell)


class AtRange(Value, frozen=True):
    """Range first, and then the weapon levels that are out of arc or sight."""

    board: Board
    enemy: int
    range: int
    closing: bool
    reach: int
    """Of the longest band. Beyond it, terrain hides nothing."""
    firepower: int
    masked: tuple[int, ...]

    def hopes(self, poses: Sequence[int]) -> list[int]:
        """As if terrain hid nothing."""
        sight, enemy = sightings(self.board.grid), self.enemy
        hope = _in_the_open(self.range, self.closing, self.masked)
        return [hope[sight[pose - enemy]] for pose in poses]

    def rank(self, pose: int) -> int:
        sight = sightings(self.board.grid)[pose - self.enemy]
        distance = sight // ARCS
        gap, lost = divmod(_in_the_open(self.range, self.closing, self.masked)[sight], UNMET)
        if distance <= self.reach and (
            not distance or cover_between(self.board, pose - pose % FACINGS, self.enemy) is None
        ):
            lost = self.firepower
        return gap * UNMET + lost + _BLIND * (self.closing and 0 < lost == self.firepower)


Station = AtCell | Showing | AtRange


@lru_cache(maxsize=512)
def _in_the_open(wanted: int, closing: bool, masked: tuple[int, ...]) -> Table:
    """By the sighting of the enemy."""

    def hope(sight: int) -> int:
        distance, arc = divmod(sight, ARCS)
        return max(0, distance - wanted if closing else wanted - distance) * UNMET + masked[arc]

    return Table(hope)


def armament(ship: Ship) -> tuple[int, tuple[int, ...]]:
    """A ship's weapon levels in all and, by quadrant, those that do not bear there."""
    weapons = weapons_of(ship)
    firepower = sum([module.tech for module in weapons])
    masked = dict.fromkeys(QUADRANTS, firepower)
    for module in weapons:
        for arc in module.arcs:
            masked[arc] -= module.tech
    return firepower, tuple(masked.values())
