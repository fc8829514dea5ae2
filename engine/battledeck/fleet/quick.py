"""Battles with no scenario: fleets picked to a budget, on a board that is fair to both."""

from collections.abc import Sequence

from battledeck.board import Board, Cell, Shape, Terrain
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.limits import UNITS
from battledeck.fleet.design import Design
from battledeck.fleet.muster import MOST_SHIPS, numbered
from battledeck.fleet.points import price
from battledeck.fleet.ship import commission
from battledeck.fleet.state import Setup
from battledeck.fleet.tuning import Catalogue

SIDES = ("Dawn Fleet", "Dusk Fleet")
_GAP = 13
"""Columns between the two front ranks: a round's sailing from the longest band."""
_RANK = 9
_TRIES = 40
_TWINS = 1
"""A design is not picked if it already has more than this lead over an affordable one."""


def pick_fleet(
    designs: Sequence[Design], catalogue: Catalogue, budget: int, dice: Dice, most: int = MOST_SHIPS
) -> list[Design]:
    """The fullest of several random fleets, none over budget."""
    priced = [(price(design, catalogue).points, design) for design in designs]
    cheapest = min(points for points, _ in priced)
    if budget < cheapest:
        raise BattledeckError(f"The cheapest ship costs {cheapest} points, more than {budget}.")
    fleets = []
    for _ in range(_TRIES):
        fleet: list[tuple[int, Design]] = []
        left = budget
        while len(fleet) < most and (offer := [p for p in priced if p[0] <= left]):
            fewest = min(map(fleet.count, offer))
            fleet.append(dice.choice([p for p in offer if fleet.count(p) <= fewest + _TWINS]))
            left -= fleet[-1][0]
        # Anything within 2% of the budget is full, or the same few fleets would always win out.
        fleets.append((max(left, budget // 50), fleet))
    fullest = min(fleets, key=lambda entry: entry[0])[1]
    return [design for _, design in sorted(fullest, key=lambda entry: -entry[0])]


def quick_battle(
    designs: Sequence[Design], catalogue: Catalogue, budget: int, shape: Shape, seed: int
) -> Setup:
    first, second = (
        pick_fleet(designs, catalogue, budget, Dice(seed, "fleet", seat)) for seat in (0, 1)
    )
    return face_off(first, second, catalogue, shape, Dice(seed, "terrain"))


def face_off(
    first: Sequence[Design],
    second: Sequence[Design],
    catalogue: Catalogue,
    shape: Shape,
    terrain: Dice | None = None,
) -> Setup:
    """Two fleets, placed so that turning the board around swaps them. Dice add terrain."""
    if len(first) + len(second) > UNITS:
        raise BattledeckError(f"A battle holds at most {UNITS} ships.")
    ranks = -(-max(len(first), len(second)) // _RANK)
    # Hex rows alternate, so only an even number of them looks the same turned around.
    width, height = _GAP + 2 * ranks + 3, 12 if shape == "hex" else 11
    board = _scatter(shape, width, height, ranks + 2, terrain)
    names = numbered([design.name for design in (*first, *second)])
    ships = []
    for seat, fleet in enumerate((first, second)):
        for number, design in enumerate(fleet):
            rank, file = divmod(number, _RANK)
            spacing = 2 if len(fleet) <= 5 else 1
            cell = (ranks + 1 - rank, 5 + spacing * ((file + 1) // 2) * (-1) ** file)
            pose = (_opposite(cell, width, height), board.grid.facings // 2) if seat else (cell, 0)
            id = number + seat * len(first)
            ships.append(commission(design, catalogue, id=id, seat=seat, name=names[id], pose=pose))
    briefing = "Two fleets have met by chance, and neither will give way."
    return Setup(
        title="Quick battle",
        briefing=briefing,
        catalogue=catalogue,
        board=board,
        sides=SIDES,
        ships=tuple(ships),
    )


def _opposite(cell: Cell, width: int, height: int) -> Cell:
    return width - 1 - cell[0], height - 1 - cell[1]


def _scatter(shape: Shape, width: int, height: int, margin: int, dice: Dice | None) -> Board:
    """Clumps of terrain between the fleets, each with a twin on the other half."""
    empty = Board(shape, (Terrain.SPACE * width,) * height)
    if dice is None:
        return empty
    marks: dict[Cell, Terrain] = {}
    for terrain, size in (
        (Terrain.ASTEROIDS, 2 + dice.below(4)),
        (Terrain.ASTEROIDS, 1 + dice.below(3)),
        (Terrain.NEBULA, 2 + dice.below(4)),
        (Terrain.PLANET, dice.below(2)),
    ):
        cell = (margin + 1 + dice.below(width - 2 * margin - 2), dice.below(height))
        for _ in range(size):
            if cell in empty and margin < cell[0] < width - 1 - margin:
                marks[cell] = marks[_opposite(cell, width, height)] = terrain
            cell = empty.grid.step(cell, dice.below(empty.grid.facings))
    rows = (
        "".join(marks.get((column, row), Terrain.SPACE) for column in range(width))
        for row in range(height)
    )
    return Board(shape, tuple(rows))
