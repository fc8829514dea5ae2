import pytest

from battledeck.board import Terrain
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.limits import UNITS
from battledeck.fleet.points import price
from battledeck.fleet.quick import MOST_SHIPS, face_off, pick_fleet, quick_battle
from tests.engine.fleet.builders import CATALOGUE, IMPULSE, TUNING, design, mount

DESIGNS = [
    design(IMPULSE, mount("beam", tech), name=ship_class.title(), ship_class=ship_class)
    for tech, ship_class in enumerate(TUNING.classes, 1)
]
shapes = pytest.mark.parametrize("shape", ["hex", "square"])


def cost(*designs):
    return sum(price(design, CATALOGUE).points for design in designs)


def pick(budget, seed=0):
    return pick_fleet(DESIGNS, CATALOGUE, budget, Dice(seed))


@pytest.mark.parametrize("budget", [150, 300, 600])
def test_a_fleet_nearly_fills_its_budget(budget):
    for seed in range(5):
        assert 0.95 * budget <= cost(*pick(budget, seed)) <= budget


def test_a_budget_must_buy_a_ship():
    least = cost(DESIGNS[0])
    assert pick(least) == DESIGNS[:1]
    with pytest.raises(BattledeckError, match=f"cheapest ship costs {least} points"):
        pick(least - 1)


def test_a_huge_budget_buys_no_more_than_a_full_fleet():
    assert len(pick(10**6)) == MOST_SHIPS


def test_the_seed_decides_the_fleets_and_the_terrain():
    first, again, other = (quick_battle(DESIGNS, CATALOGUE, 400, "hex", n) for n in (1, 1, 2))
    assert first == again
    assert first.ships != other.ships
    assert first.board != other.board


@shapes
@pytest.mark.parametrize("size", [1, 5, 6, MOST_SHIPS, UNITS // 2])
def test_turning_the_board_around_swaps_the_sides(shape, size):
    setup = face_off(DESIGNS[:1] * size, DESIGNS[:1] * size, CATALOGUE, shape, Dice(size))
    board, grid = setup.board, setup.board.grid
    assert board.rows == tuple(row[::-1] for row in reversed(board.rows))
    assert set("".join(board.rows)) > {Terrain.SPACE}
    corner = board.width - 1, board.height - 1
    for ship, twin in zip(setup.ships[:size], setup.ships[size:], strict=True):
        assert (ship.seat, twin.seat) == (0, 1)
        assert grid.offset((0, 0), ship.cell) == grid.offset(twin.cell, corner)
        assert twin.facing - ship.facing == grid.facings // 2


@shapes
@pytest.mark.parametrize("sizes", [(1, 1), (5, 6), (MOST_SHIPS, 2), (1, UNITS - 1)])
def test_ships_start_apart_in_open_space_and_out_of_range(shape, sizes):
    setup = face_off(*(DESIGNS[:1] * size for size in sizes), CATALOGUE, shape, Dice(0))
    ships, board = setup.ships, setup.board
    assert [ship.id for ship in ships] == list(range(sum(sizes)))
    assert len({ship.cell for ship in ships}) == len({ship.name for ship in ships}) == len(ships)
    assert all(ship.cell in board for ship in ships)
    assert {board.rows[row][column] for column, row in (s.cell for s in ships)} == {Terrain.SPACE}
    gap = min(board.grid.range(a.cell, b.cell) for a in ships for b in ships if a.seat != b.seat)
    assert TUNING.band(gap) is None


def test_too_many_ships_are_refused():
    with pytest.raises(BattledeckError, match=f"at most {UNITS} ships"):
        face_off(DESIGNS[:1] * UNITS, DESIGNS[:1], CATALOGUE, "hex")
