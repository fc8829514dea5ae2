from math import dist

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from battledeck.board import GRIDS
from tests.engine.board.boards import cells, grids

HEX, SQUARE = GRIDS["hex"], GRIDS["square"]


def test_hexes_have_six_facings_and_squares_four_orthogonal_ones():
    assert [HEX.step((4, 4), f) for f in range(HEX.facings)] == [
        (5, 4), (4, 5), (3, 5), (3, 4), (3, 3), (4, 3),
    ]  # fmt: skip
    assert [SQUARE.step((4, 4), f) for f in range(SQUARE.facings)] == [
        (5, 4), (4, 5), (3, 4), (4, 3),
    ]  # fmt: skip


@given(grids, cells)
def test_range_is_the_fewest_steps(grid, start):
    seen, ring = {start}, {start}
    for steps in range(7):
        assert {(grid.range(start, c), grid.range(c, start)) for c in ring} == {(steps, steps)}
        ring = {grid.step(cell, f) for cell in ring for f in range(grid.facings)} - seen
        seen |= ring


@given(grids, cells, st.integers(0, 5))
def test_a_step_goes_one_unit_along_its_facing_and_can_be_retraced(grid, cell, facing):
    facing %= grid.facings
    ahead = grid.step(cell, facing)
    assert dist(grid.centre(cell), grid.centre(ahead)) == pytest.approx(1)
    assert grid.facing_toward(cell, ahead) == facing
    assert grid.step(ahead, (facing + grid.facings // 2) % grid.facings) == cell


@given(grids, cells, cells)
def test_quadrants_are_90_degrees_each_by_bearing(grid, cell, other):
    assume(cell != other)
    for facing in range(grid.facings):
        off = round((grid.bearing(cell, other) - grid.angle(facing) + 180) % 360 - 180, 6)
        side = "starboard" if off > 0 else "port"
        expected = "fore" if abs(off) <= 45 else "aft" if abs(off) >= 135 else side
        assert grid.quadrant((cell, facing), other) == expected


@pytest.mark.parametrize("facing", range(4))
def test_an_exact_tie_goes_to_fore_or_aft(facing):
    diagonals = [(3, 3), (-3, 3), (-3, -3), (3, -3)]
    found = sorted(SQUARE.quadrant(((0, 0), facing), cell) for cell in diagonals)
    assert found == ["aft", "aft", "fore", "fore"]


@given(grids, cells)
def test_every_point_inside_a_cell_is_in_that_cell(grid, cell):
    x, y = grid.centre(cell)
    for corner_x, corner_y in grid.outline(cell):
        assert grid.cell_at((x + 0.98 * (corner_x - x), y + 0.98 * (corner_y - y))) == cell
