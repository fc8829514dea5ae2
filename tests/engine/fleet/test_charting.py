from collections import Counter

import pytest

from battledeck.board import Terrain
from battledeck.board.walks import walks
from battledeck.core.dice import Dice
from battledeck.fleet.charting import STYLES, fair_board, opposite
from battledeck.fleet.gathering import Entrant, gathering, muster_of
from tests.engine.fleet.builders import BEAM, CATALOGUE, design

shapes = pytest.mark.parametrize("shape", ["hex", "square"])
styles = pytest.mark.parametrize("style", STYLES)


@shapes
@styles
def test_a_board_of_any_size_looks_the_same_turned_around_and_shuts_nothing_off(shape, style):
    for seed, size in enumerate([(1, 1), (2, 5), (5, 3), (9, 8), (18, 11), (18, 12)]):
        board = fair_board(shape, *size, style, Dice(seed))
        assert (board.width, board.height) == size
        assert all(board.terrain(c) == board.terrain(opposite(board, c)) for c in board.cells())
        open_cells = sum(board.terrain(cell) != Terrain.PLANET for cell in board.cells())
        assert len(walks(board, ((0, 0), 0), 1000)) == open_cells


@pytest.mark.parametrize(
    ("style", "terrain"),
    [("belt", Terrain.ASTEROIDS), ("nebula", Terrain.NEBULA), ("worlds", Terrain.PLANET)],
)
def test_a_style_has_more_of_its_own_terrain_than_the_usual_one(style, terrain):
    def cells(style):
        boards = [fair_board("hex", 18, 12, style, Dice(seed)) for seed in range(10)]
        return sum("".join(board.rows).count(terrain) for board in boards)

    assert cells(style) > 2 * cells("scattered")


@shapes
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_seat_has_the_same_terrain_at_each_range_from_its_zone(shape, seats):
    entrants = [Entrant("", team) for team in range(seats)]
    muster = muster_of(entrants, {"cutter": design(BEAM)}, CATALOGUE, 500)
    for seed, style in enumerate(sorted(set(STYLES) - {"open"})):
        setup = gathering(entrants, muster, CATALOGUE, shape, Dice(seed), style=style)
        board = setup.board
        marked = [cell for cell in board.cells() if board.terrain(cell) != Terrain.SPACE]
        first, *others = (
            Counter((board.terrain(c), min(board.grid.range(c, z) for z in zone)) for c in marked)
            for zone in setup.muster.zones
        )
        assert first
        assert all(other == first for other in others)
        assert all(reach for _, reach in first)
