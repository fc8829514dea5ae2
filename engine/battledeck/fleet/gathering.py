"""A battle for two to four seats who muster their own fleets, on a board that is fair to all."""

from collections.abc import Mapping, Sequence
from math import cos, sin, tau
from typing import NamedTuple

from battledeck.board import Board, Cell, Shape
from battledeck.board.grids import GRIDS
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.words import numbered
from battledeck.fleet.charting import USUAL_STYLE, Sky, charted, empty_board
from battledeck.fleet.contest import Muster
from battledeck.fleet.design import Design
from battledeck.fleet.points import price
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import Catalogue

_RADIUS = 7
"""From the middle of the board to the middle of each zone."""
_ZONE = 2


class Entrant(NamedTuple):
    name: str
    team: int
    handicap: int = 0
    """The percentage added to its budget."""


def muster_of(
    entrants: Sequence[Entrant], designs: Mapping[str, Design], catalogue: Catalogue, budget: int
) -> Muster:
    if len({entrant.team for entrant in entrants}) < 2:
        raise BattledeckError("Everyone is on one team, so there is nobody to fight.")
    budgets = tuple(budget * (100 + entrant.handicap) // 100 for entrant in entrants)
    cheapest = min(price(design, catalogue).points for design in designs.values())
    if min(budgets) < cheapest:
        raise BattledeckError(
            f"The cheapest ship costs {cheapest} points, more than {min(budgets)}."
        )
    return Muster(dict(designs), budgets)


def names_of(entrants: Sequence[Entrant]) -> tuple[str, ...]:
    return numbered([e.name.strip() or f"Player {n}" for n, e in enumerate(entrants, 1)])


def gathering(
    entrants: Sequence[Entrant],
    muster: Muster,
    catalogue: Catalogue,
    shape: Shape,
    dice: Dice,
    *,
    ordnance: bool = False,
    style: str = USUAL_STYLE,
    title: str = "Hotseat battle",
) -> Setup:
    wheel = _Wheel(shape, len(entrants))
    # Allies start side by side.
    spokes = sorted(range(len(entrants)), key=lambda seat: entrants[seat].team)
    zones = tuple(wheel.zone(spokes.index(seat)) for seat in range(len(entrants)))
    return Setup(
        title=title,
        briefing="Each side picks a fleet in secret, and deploys it in its own zone.",
        catalogue=catalogue,
        sides=names_of(entrants),
        ships=(),
        teams=tuple(entrant.team for entrant in entrants),
        muster=Muster(muster.designs, muster.budgets, zones),
        board=wheel.board(style, dice),
        ordnance=ordnance,
    )


class _Wheel:
    """A board whose zones and terrain repeat about its middle, once for each seat."""

    def __init__(self, shape: Shape, seats: int) -> None:
        self.shape, self.grid, self.seats = shape, GRIDS[shape], seats
        width = 2 * (_RADIUS + _ZONE) + 1
        height = {2: 13, 3: 19}.get(seats, 17)
        # Squares have no third of a turn, but any three ends of a cross are equally far apart.
        self.spokes = 4 if (shape, seats) == ("square", 3) else seats
        self.empty = empty_board(shape, width, height)
        self.hub = self.grid.centre((width // 2, height // 2))

    def twins(self, cell: Cell) -> list[Cell]:
        """One for each spoke, clockwise."""
        x, y = (spot - hub for spot, hub in zip(self.grid.centre(cell), self.hub, strict=True))
        # Hexes have no quarter of a turn, so four seats mirror each other.
        spots = [(x, y), (-x, y), (-x, -y), (x, -y)]
        if (self.shape, self.seats) != ("hex", 4):
            angles = (tau * spoke / self.spokes for spoke in range(self.spokes))
            spots = [(x * cos(a) - y * sin(a), x * sin(a) + y * cos(a)) for a in angles]
        return [self.grid.cell_at((self.hub[0] + x, self.hub[1] + y)) for x, y in spots]

    def zone(self, spoke: int) -> tuple[Cell, ...]:
        # Four seats start in the corners, and so need no taller a board than three.
        angle = tau * (0.625 if self.seats == 4 else 0.5)
        first = self.hub[0] + _RADIUS * cos(angle), self.hub[1] + _RADIUS * sin(angle)
        middle = self.twins(self.grid.cell_at(first))[spoke]
        return tuple(c for c in self.empty.cells() if self.grid.range(c, middle) <= _ZONE)

    def board(self, style: str, dice: Dice) -> Board:
        zones = {cell for spoke in range(self.seats) for cell in self.zone(spoke)}
        return charted(Sky(self.empty, dice, _ZONE, self.twins, zones, self.spokes), style)
