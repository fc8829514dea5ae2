"""Battles with no scenario: fleets picked to a budget, on a board that is fair to both."""

from collections.abc import Sequence

from battledeck.board import Shape
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.limits import UNITS
from battledeck.core.words import numbered
from battledeck.fleet.charting import USUAL_STYLE, empty_board, fair_board, opposite
from battledeck.fleet.design import Design
from battledeck.fleet.muster import MOST_SHIPS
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
    designs: Sequence[Design],
    catalogue: Catalogue,
    budget: int,
    shape: Shape,
    seed: int,
    style: str = USUAL_STYLE,
) -> Setup:
    first, second = (
        pick_fleet(designs, catalogue, budget, Dice(seed, "fleet", seat)) for seat in (0, 1)
    )
    return face_off(first, second, catalogue, shape, Dice(seed, "terrain"), style)


def face_off(
    first: Sequence[Design],
    second: Sequence[Design],
    catalogue: Catalogue,
    shape: Shape,
    terrain: Dice | None = None,
    style: str = USUAL_STYLE,
) -> Setup:
    """Two fleets, placed so that turning the board around swaps them. Dice add terrain."""
    if len(first) + len(second) > UNITS:
        raise BattledeckError(f"A battle holds at most {UNITS} ships.")
    ranks = -(-max(len(first), len(second)) // _RANK)
    # Hex rows alternate, so only an even number of them looks the same turned around.
    width, height = _GAP + 2 * ranks + 3, 12 if shape == "hex" else 11
    board = empty_board(shape, width, height)
    if terrain:
        board = fair_board(shape, width, height, style, terrain, ranks + 2)
    names = numbered([design.name for design in (*first, *second)])
    ships = []
    for seat, fleet in enumerate((first, second)):
        for number, design in enumerate(fleet):
            rank, file = divmod(number, _RANK)
            spacing = 2 if len(fleet) <= 5 else 1
            cell = (ranks + 1 - rank, 5 + spacing * ((file + 1) // 2) * (-1) ** file)
            pose = (opposite(board, cell), board.grid.facings // 2) if seat else (cell, 0)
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
