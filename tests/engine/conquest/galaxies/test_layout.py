"""Every generated galaxy is fair. Each is measured with the rules' own steps."""

from itertools import combinations

import pytest

from battledeck.board import Board, Terrain
from battledeck.conquest.galaxies.layout import lay_out
from battledeck.conquest.galaxies.rifts import ways
from battledeck.conquest.lanes import VOID, distances, links

SEEDS = range(3)
SYMMETRIC = [("hex", 2), ("hex", 3), ("hex", 4), ("square", 2), ("square", 4)]
EVERY = [*SYMMETRIC, ("square", 3)]


def layouts(shape, seats):
    return [lay_out(shape, seats, seed) for seed in SEEDS]


def systems_of(layout):
    return [*layout.capitals, *(cell for site in layout.sites for cell in site.cells)]


def closed(board, cells):
    for cell in cells:
        board = board.with_terrain(cell, VOID)
    return board


@pytest.mark.parametrize(("shape", "seats"), EVERY)
def test_it_has_its_size_its_systems_and_no_sector_out_of_reach(shape, seats):
    for layout in layouts(shape, seats):
        board, systems = layout.board, systems_of(layout)
        assert (board.width, board.height) == ((11, 11) if shape == "hex" else (9, 9))
        assert shape == "square" or all(board.grid.range((5, 5), c) <= 5 for c in links(board))
        assert distances(board, layout.capitals[0]).keys() == links(board).keys()
        assert len(systems) == {2: 13, 3: 16, 4: 17}[seats]
        assert all(board.terrain(cell) == Terrain.SPACE for cell in systems)
        assert all(board.grid.range(a, b) > 1 for a, b in combinations(systems, 2))
        assert all(min(distances(board, s)[cell] for s in systems) <= 3 for cell in links(board))


@pytest.mark.parametrize(("shape", "seats"), EVERY)
def test_every_seat_is_as_far_from_its_rivals_the_heart_and_its_own_systems(shape, seats):
    for layout in layouts(shape, seats):
        lots = [distances(layout.board, capital) for capital in layout.capitals]
        (rivals,) = {tuple(sorted(steps[c] for c in layout.capitals)) for steps in lots}
        assert 7 <= rivals[1] <= 14
        for site in layout.sites:
            assert len({min(steps[cell] for cell in site.cells) for steps in lots}) == 1


@pytest.mark.parametrize(("shape", "seats"), EVERY)
def test_the_rich_systems_lie_between_two_realms_and_the_rest_within_one(shape, seats):
    for layout in layouts(shape, seats):
        for site in layout.sites:
            for cell in site.cells:
                first, second, *_ = sorted(
                    distances(layout.board, c)[cell] for c in layout.capitals
                )
                assert (second - first <= 1) == (site.stage == "major")


@pytest.mark.parametrize(("shape", "seats"), SYMMETRIC)
def test_with_symmetry_every_sector_has_its_like_for_every_seat(shape, seats):
    for layout in layouts(shape, seats):
        board = layout.board
        sites = {cell: n for n, site in enumerate(layout.sites) for cell in site.cells}
        prospects = [
            sorted(
                (n, board.terrain(c), sites.get(c, -1)) for c, n in distances(board, home).items()
            )
            for home in layout.capitals
        ]
        assert prospects == [prospects[0]] * seats


def test_three_on_squares_have_two_like_frontiers_as_much_room_and_no_forced_rough_ground():
    for layout in layouts("square", 3):
        board, frontier = layout.board, layout.sites[1].cells
        lots = [distances(board, capital) for capital in layout.capitals]
        assert len({tuple(sorted(steps[c] for c in frontier)[:2]) for steps in lots}) == 1
        rooms = [
            sum(all(ours[c] < other[c] for other in lots if other is not ours) for c in ours)
            for ours in lots
        ]
        assert max(rooms) - min(rooms) <= 3
        clear = closed(board, [c for c in links(board) if board.terrain(c) != Terrain.SPACE])
        for capital, steps in zip(layout.capitals, lots, strict=True):
            assert all(distances(clear, capital)[c] == steps[c] for c in systems_of(layout))


@pytest.mark.parametrize(("shape", "seats"), EVERY)
def test_a_few_sectors_seal_a_realm_in_but_never_one(shape, seats):
    for layout in layouts(shape, seats):
        near, grid = links(layout.board), layout.board.grid

        def home(capital, layout=layout, grid=grid, near=near):
            others = [each for each in layout.capitals if each != capital]
            return {
                c
                for c in near
                if all(grid.range(c, o) >= grid.range(c, capital) + 3 for o in others)
            }

        homes = [home(capital) for capital in layout.capitals]
        assert all(2 <= ways(near, (), homes, seat, 9) <= 4 for seat in range(seats))


def test_the_ways_out_are_counted_at_the_narrowest_place():
    def count(*rows):
        near, last = links(Board("square", rows)), len(rows[0]) - 1
        homes = [{cell for cell in near if cell[0] == x} for x in (0, last)]
        return ways(near, (), homes, 0, 9)

    assert count(".....", ".....", ".....") == 3
    assert count("..#..", ".....", "..#..") == 1
    assert count("..#..", "..#..") == 0
    # The shortest path takes a sector from each of the other two, and has to be turned aside.
    assert count("....###", ".##.##.", ".##....", "....##.", "###....") == 2


@pytest.mark.parametrize(("shape", "seats"), EVERY)
def test_a_seed_gives_its_own_map_every_time(shape, seats):
    maps = layouts(shape, seats)
    assert len({layout.board for layout in maps}) == len(maps)
    assert lay_out.__wrapped__(shape, seats, SEEDS[0]) == maps[0]
    assert {*"".join(row for layout in maps for row in layout.board.rows)} == {*".*~#"}
