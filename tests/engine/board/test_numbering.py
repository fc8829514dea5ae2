from hypothesis import example, given
from hypothesis import strategies as st

from battledeck.board import GRIDS
from battledeck.board.numbering import number_of, pose_of, sighting
from battledeck.core.limits import BOARD_SIDE
from tests.engine.board.boards import grids

LAST = BOARD_SIDE - 1
cells = st.tuples(st.integers(0, LAST), st.integers(0, LAST))


@given(grids, cells, st.integers(0, 3), cells)
@example(GRIDS["hex"], (LAST, LAST), 5, (0, 0))
@example(GRIDS["hex"], (0, 0), 5, (LAST, LAST))
@example(GRIDS["square"], (0, LAST), 3, (LAST, 0))
def test_numbers_agree_with_the_grid_across_the_largest_board(grid, cell, facing, other):
    pose = cell, facing
    assert pose_of(grid, number_of(grid, cell) + facing) == pose
    assert sighting(grid, pose, other) == (grid.range(cell, other), grid.quadrant(pose, other))
