from itertools import pairwise, product

from hypothesis import assume, given
from hypothesis import strategies as st

from battledeck.board.paths import cost_of, cut, follow, routes
from tests.engine.board.boards import boards, opposite, turned


@st.composite
def starts(draw):
    board = draw(boards())
    cell = draw(st.sampled_from(list(board.cells())))
    assume(board.entry_cost(cell))
    return board, (cell, draw(st.integers(0, board.grid.facings - 1)))


@given(starts())
def test_routes_are_the_cheapest_of_all_that_can_be_drawn(start):
    board, pose = start
    cheapest = {}
    for steps in (steps for count in range(6) for steps in product("FLR", repeat=count)):
        path = follow(board, pose, "".join(steps))
        if (cost := cost_of(board, path)) <= 5:
            cheapest[path[-1]] = min(cost, cheapest.get(path[-1], cost))
    found = list(routes(board, pose, 5))
    assert {route.path[-1]: route.cost for route in found} == cheapest
    assert [route.cost for route in found] == sorted(cheapest.values())


@given(starts())
def test_a_route_is_single_steps_and_turns_inside_the_rim_and_clear_of_planets(start):
    board, pose = start
    grid = board.grid
    for cost, path in routes(board, pose):
        assert (path[0], cost_of(board, path)) == (pose, cost)
        assert all(cell in board and board.terrain(cell) != "O" for cell, _ in path)
        for (cell, facing), after in pairwise(path):
            turns = [(cell, (facing + turn) % grid.facings) for turn in (-1, 1)]
            assert after in (*turns, (grid.step(cell, facing), facing))


@given(starts())
def test_a_board_turned_around_gives_the_same_routes_turned_around(start):
    board, pose = start

    def twin(pose):
        return opposite(board, pose[0]), (pose[1] + board.grid.facings // 2) % board.grid.facings

    expected = [tuple(map(twin, route.path)) for route in routes(board, pose)]
    assert [route.path for route in routes(turned(board), twin(pose))] == expected


@given(starts(), st.text("FFLR", max_size=12), st.integers(0, 12))
def test_a_cut_path_is_the_most_that_the_points_pay_for(start, steps, points):
    board, pose = start
    path = follow(board, pose, steps)
    part = cut(board, path, points)
    assert part == path[: len(part)]
    assert cost_of(board, part) <= points
    assert part == path or cost_of(board, path[: len(part) + 1]) > points
