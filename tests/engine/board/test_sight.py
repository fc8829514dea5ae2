from itertools import combinations
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck.board import Board
from battledeck.board.sight import cover
from tests.engine.board.boards import boards, opposite, turned


@pytest.mark.parametrize("shape", ["hex", "square"])
@pytest.mark.parametrize(
    ("row", "shift"),
    [
        (".....", 0),
        ("..*..", 1),
        (".***.", 1),
        ("....*", 1),
        ("*....", 0),
        ("..O..", None),
        ("..~..", None),
        ("....~", 0),
        ("...~~", None),
        ("~...~", 0),
        ("~~", 0),
    ],
)
def test_terrain_along_a_row(shape, row, shift):
    assert cover(Board(shape, (row,)), (0, 0), (len(row) - 1, 0)) == shift


@pytest.mark.parametrize(
    ("left", "right", "shift"), [("O", ".", 0), ("*", ".", 0), ("O", "*", 1), ("O", "~", None)]
)
def test_a_line_along_an_edge_or_through_a_corner_takes_the_better_side(left, right, shift):
    for a, b in ((left, right), (right, left)):
        assert cover(Board("hex", ("..", a + b, "..")), (1, 0), (1, 2)) == shift
        assert cover(Board("square", ("." + a, b + ".")), (0, 0), (1, 1)) == shift


def test_a_line_along_the_rim_may_pass_outside_it():
    board = Board("hex", ("..", "O.", ".O", ".."))
    assert [cover(board, (0, 0), (0, 2)), cover(board, (0, 2), (0, 0))] == [0, 0]
    assert [cover(board, (1, 1), (1, 3)), cover(board, (1, 3), (1, 1))] == [0, 0]


@given(boards())
def test_sight_is_symmetric_and_the_same_on_a_board_turned_around(board):
    other = turned(board)
    for a, b in combinations(board.cells(), 2):
        assert (cover(board, a, b) is None) == (cover(board, b, a) is None)
        assert cover(board, a, b) == cover(other, opposite(board, a), opposite(board, b))


def walked(board, a, b, nudge):
    """The shift found by walking in small steps, just to one side of the line."""
    grid = board.grid
    (ax, ay), (bx, by) = grid.centre(a), grid.centre(b)
    length = dist((ax, ay), (bx, by))
    x, y = ax + nudge * (by - ay) / length, ay - nudge * (bx - ax) / length
    steps = int(60 * length)
    points = ((x + (bx - ax) * n / steps, y + (by - ay) * n / steps) for n in range(steps))
    crossed = {board.terrain(cell) for cell in set(map(grid.cell_at, points)) - {a, b}}
    return None if crossed & {"O", "~"} else int("*" in crossed | {board.terrain(b)})


@given(boards(), st.data())
def test_sight_agrees_with_walking_the_line(board, data):
    a, b = data.draw(st.permutations(list(board.cells())))[:2]
    sides = [
        shift for nudge in (-0.015, 0.015) if (shift := walked(board, a, b, nudge)) is not None
    ]
    assert cover(board, a, b) == min(sides, default=None)
