from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck.board import Board
from battledeck.board.maps import MapFile, draw_board
from battledeck.board.sight import shelter
from battledeck.board.terrain import ON_FOOT
from battledeck.board.walks import walks
from battledeck.core.errors import Invalid
from tests.engine.board.boards import boards, opposite, turned

_MARKS = str.maketrans("*~O", "=:#")
grounds = boards().map(lambda b: Board(b.shape, tuple(row.translate(_MARKS) for row in b.rows)))


@pytest.mark.parametrize("shape", ["hex", "square"])
@pytest.mark.parametrize(
    ("row", "covered"),
    [
        (".....", False),
        ("....=", True),
        ("...=.", True),
        ("..=..", False),
        (".=.", False),
        (".=", False),
        ("...:.", False),
        (".../.", False),
        ("..+..", None),
        ("..#..", None),
    ],
)
def test_cover_counts_only_beside_the_target_and_not_beside_the_attacker(shape, row, covered):
    assert shelter(Board(shape, (row,)), (0, 0), (len(row) - 1, 0)) is covered


def test_the_corner_of_a_wall_is_cover_and_two_walls_shut_a_diagonal():
    assert shelter(Board("square", ("...", "..#", "...")), (0, 0), (2, 2)) is True
    assert shelter(Board("square", ("...", "..#", ".#.")), (0, 0), (2, 2)) is None


@pytest.mark.parametrize("wall", [1, 2])
def test_nobody_sees_round_a_wall_that_runs_from_rim_to_rim(wall):
    board = Board("hex", tuple("###" if row == wall else "..." for row in range(4)))
    across = [(a, b) for a, b in combinations(board.cells(), 2) if a[1] < wall < b[1]]
    assert {shelter(board, a, b) for a, b in across} == {None}


@given(grounds)
def test_sight_is_the_same_from_either_end_and_on_the_board_turned_around(board):
    for a, b in combinations(board.cells(), 2):
        assert (shelter(board, a, b) is None) == (shelter(board, b, a) is None)
        assert shelter(board, a, b) == shelter(
            turned(board), opposite(board, a), opposite(board, b)
        )


@given(grounds, st.integers(0, 3), st.integers(0, 9))
def test_each_walk_is_the_cheapest(board, facing, points):
    costs = {(0, 0): 0}
    for _ in range(points):
        for cell, cost in list(costs.items()):
            for step in (board.grid.step(cell, way) for way in range(board.grid.facings)):
                if (price := board.entry_cost(step)) and cost + price <= points:
                    costs[step] = min(cost + price, costs.get(step, points))
    found = walks(board, ((0, 0), facing), points)
    assert {cell: walk.cost for cell, walk in found.items()} == costs
    for cell, (cost, path) in found.items():
        assert (path[0], path[-1], sum(map(board.entry_cost, path[1:]))) == ((0, 0), cell, cost)
        assert all(board.grid.range(a, b) == 1 for a, b in pairwise(path))


def test_a_walk_stops_at_a_barred_cell():
    assert list(walks(Board("square", ("....",)), ((0, 0), 0), 9, {(2, 0)})) == [(0, 0), (1, 0)]


def test_the_cells_around_one_stop_at_the_rim_however_great_the_reach():
    board = Board("hex", ("...",) * 2)
    assert sorted(board.around((1, 1), 10**9)) == sorted(board.cells())


def test_a_map_holds_only_the_marks_of_its_own_game():
    assert draw_board(MapFile("hex", ". : =\n # + /"), ON_FOOT).rows == (".:=", "#+/")
    with pytest.raises(Invalid, match=r'row 2 has "\*".* # wall'):
        draw_board(MapFile("hex", "..\n.*"), ON_FOOT)
    with pytest.raises(Invalid, match='row 1 has "#"'):
        draw_board(MapFile("hex", ".#"))
