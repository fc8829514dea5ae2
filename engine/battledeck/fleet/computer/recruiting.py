"""How the computer picks a fleet, and where it puts its ships."""

from collections.abc import Sequence
from math import dist

from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.fleet.commands import Pick
from battledeck.fleet.contest import Terms
from battledeck.fleet.muster import most_picks
from battledeck.fleet.quick import pick_fleet
from battledeck.fleet.state import Setup


def recruit(setup: Terms, seat: int, seed: int) -> tuple[Pick, ...]:
    muster = setup.muster
    assert muster is not None
    if not (budget := muster.budgets[seat]):
        return ()
    ids, designs = zip(*sorted(muster.designs.items()), strict=True)
    picks: list[Pick] = []
    dice = Dice(seed, "recruit")
    for design in pick_fleet(designs, setup.catalogue, budget, dice, most_picks(setup, seat)):
        picks.append(placed(setup, seat, ids[designs.index(design)], picks))
    return tuple(picks)


def placed(setup: Terms, seat: int, design: str, others: Sequence[Pick]) -> Pick:
    """Near the middle of the seat's zone, with elbow room if it can, facing the board's middle."""
    if not isinstance(setup, Setup):
        return Pick(design)
    assert setup.muster is not None
    board, grid, zone = setup.board, setup.board.grid, setup.muster.zones[seat]
    free = [cell for cell in zone if all(other.cell != cell for other in others)]
    if not free:
        raise Refused("The zone is full.")
    points = list(map(grid.centre, zone))
    heart = [sum(axis) / len(zone) for axis in zip(*points, strict=True)]
    middle = board.width // 2, board.height // 2

    def rank(cell: tuple[int, int]) -> tuple[bool, float, float]:
        spot, crowded = grid.centre(cell), any(grid.range(cell, o.cell) < 2 for o in others)
        return crowded, round(dist(spot, heart), 6), round(dist(spot, grid.centre(middle)), 6)

    cell = min(free, key=rank)
    return Pick(design, cell, grid.facing_toward(cell, middle))
