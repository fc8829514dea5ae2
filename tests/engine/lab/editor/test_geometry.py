from itertools import combinations, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck.board import GRIDS, Board, Terrain
from battledeck.board.patches import PASSABLE, cells_of, patch, patches
from battledeck.core.dice import Dice
from battledeck.lab.editor import grounds, shapes
from battledeck.lab.editor.draft import Place
from battledeck.lab.editor.mirrors import FLIPS, lonely, twin_facings, twins
from battledeck.lab.editor.painting import images, painted, unlike
from battledeck.lab.editor.reshaping import reshaped, resized
from tests.engine.lab.editor.drafts import bare, drawn, put

SHAPES = st.sampled_from(list(GRIDS))
CELLS = st.tuples(st.integers(0, 11), st.integers(0, 11))


@st.composite
def boards(draw):
    width = draw(st.integers(1, 7))
    rows = st.lists(st.text(".*", min_size=width, max_size=width), min_size=1, max_size=7)
    return Board(draw(SHAPES), tuple(draw(rows)))


@pytest.mark.parametrize(("shape", "width", "height"), list(product(GRIDS, (4, 5), (4, 5))))
def test_a_mirror_keeps_every_range_and_facing_and_undoes_itself(shape, width, height):
    board = bare(shape, width, height).board
    grid, cells = board.grid, list(board.cells())
    for mirror in FLIPS:
        for turn in range(1, len(FLIPS[mirror]) + 1):
            twin = {cell: twins(board, mirror, cell)[turn] for cell in cells}
            assert all(
                grid.range(a, b) == grid.range(twin[a], twin[b]) for a, b in combinations(cells, 2)
            )
            assert all(twins(board, mirror, twin[cell])[turn] == cell for cell in cells)
            for facing in range(grid.facings):
                ahead = grid.step(twin[1, 1], twin_facings(grid, mirror, facing)[turn])
                assert ahead == twin[grid.step((1, 1), facing)]
            shown = images(board, mirror, cells)[turn]
            assert shown == [twin[cell] for cell in cells if twin[cell] in board]
        stray = {c for c in cells if not all(t in board for t in twins(board, mirror, c))}
        assert set(lonely(board, mirror)) == stray
        assert not stray or shape == "hex"


@pytest.mark.parametrize(
    ("shape", "mirror", "rows"),
    [
        ("square", "left-right", ("....", "*..*", "....", "....")),
        ("square", "top-bottom", ("....", "*...", "*...", "....")),
        ("square", "four-ways", ("....", "*..*", "*..*", "....")),
        ("hex", "left-right", ("....", "*.*.", "....", "....")),
        ("hex", "turned", ("....", "*...", "...*", "....")),
    ],
)
def test_mirror_painting(shape, mirror, rows):
    assert (
        painted(bare(shape, 4, 4), Terrain.ASTEROIDS, [(0, 1), (-1, 9)], mirror).board.rows == rows
    )


def test_the_twin_of_a_zone_is_the_next_sides_and_no_cell_has_two_owners():
    draft = painted(
        drawn("square", "O...", "...."), Place("side", 0), [(0, 0), (0, 1)], "left-right"
    )
    assert [side.cells for side in draft.sides] == [((0, 1),), ((3, 0), (3, 1))]
    taken = painted(draft, Place("side", 0), [(3, 0)])
    assert [side.cells for side in taken.sides] == [((3, 0), (0, 1)), ((3, 1),)]
    assert unlike(draft, taken) == {(3, 0)}
    assert painted(taken, Place("side", 0), [(3, 0), (3, 1)], erase=True).sides[1].cells == (
        (3, 1),
    )


@given(CELLS, st.integers(0, 3))
def test_a_brush_is_round_on_hexes_and_square_on_squares(cell, reach):
    tip = shapes.widened(GRIDS["hex"], [cell], reach)
    assert len(tip) == 1 + 3 * reach * (reach + 1)
    assert max(GRIDS["hex"].range(cell, each) for each in tip) == reach
    assert len(shapes.widened(GRIDS["square"], [cell], reach)) == (2 * reach + 1) ** 2


@given(SHAPES, CELLS, CELLS)
def test_a_line_joins_its_ends_with_no_gap(shape, start, end):
    cells = shapes.line(grid := GRIDS[shape], start, end)
    assert (cells[0], cells[-1], len(set(cells))) == (start, end, len(cells))
    assert all(b in shapes.widened(grid, [a], 1) for a, b in pairwise(cells))


def test_a_hollow_box_is_its_rim():
    assert set(shapes.box((3, 2), (0, 0))) - set(shapes.box((0, 2), (3, 0), hollow=True)) == {
        (1, 1),
        (2, 1),
    }


@given(boards(), CELLS)
def test_a_fill_is_what_stepping_from_cell_to_cell_finds(board, cell):
    found = [start := (cell[0] % board.width, cell[1] % board.height)]
    for here in found:
        near = (board.grid.step(here, facing) for facing in range(board.grid.facings))
        like = [c for c in near if c in board and board.terrain(c) == board.terrain(start)]
        found += [each for each in like if each not in found]
    assert patch(board, start) == set(found)
    every = [set(cells_of(runs)) for runs in patches(board, board.terrain(start))]
    assert set(found) in every
    assert sum(map(len, every)) == "".join(board.rows).count(board.terrain(start))


@pytest.mark.parametrize(
    ("size", "anchor", "rows"),
    [
        ((4, 3), (0, 0), ("*~..", "O...", "....")),
        ((4, 4), (1, 1), ("....", ".*~.", ".O..", "....")),
        ((3, 3), (2, 2), ("...", ".*~", ".O.")),
        ((1, 1), (2, 0), ("~",)),
    ],
)
def test_resizing_about_an_anchor(size, anchor, rows):
    assert resized(drawn("square", "*~", "O."), *size, anchor).board.rows == rows


@given(SHAPES, st.integers(1, 12), st.integers(1, 9), st.integers(0, 2), st.integers(0, 2))
def test_resizing_moves_everything_together(shape, width, height, across, down):
    draft = put(put(bare(shape), 0, (3, 2)), 1, (4, 3))
    draft = painted(painted(draft, Terrain.NEBULA, [(3, 2), (4, 3)]), Place("side", 0), [(3, 2)])
    after = resized(draft, width, height, (across, down))
    cells = [unit.cell for _, unit in after.units()]
    assert cells == [cell for cell in after.board.cells() if after.board.terrain(cell) == "~"]
    assert after.sides[0].cells == tuple(unit.cell for unit in after.sides[0].units)
    if len(cells) == 2:
        assert after.board.grid.offset(*cells) == draft.board.grid.offset((3, 2), (4, 3))


@pytest.mark.parametrize(("wider", "higher"), list(product(range(3), range(4))))
def test_a_larger_board_of_hexes_keeps_every_cell(wider, higher):
    draft = drawn("hex", *["***"] * 4)
    for anchor in product(range(3), repeat=2):
        rows = resized(draft, 3 + wider, 4 + higher, anchor).board.rows
        no_room = not wider and higher % 2 and anchor[1] == 2
        assert "".join(rows).count("*") == (10 if no_room else 12)


def test_a_new_grid_leaves_units_facing_each_other():
    draft = put(put(bare("square"), 0, (4, 0), facing="south"), 1, (4, 5), facing="north")
    assert [u.facing for _, u in reshaped(draft, "hex").units()] == ["southwest", "northeast"]
    assert reshaped(reshaped(draft, "hex"), "square") == draft


@given(
    SHAPES,
    st.integers(1, 26),
    st.integers(1, 14),
    st.sampled_from(list(grounds.STYLES)),
    st.integers(0, 999),
)
def test_generated_ground_is_fair_and_all_of_a_piece(shape, width, height, style, seed):
    board = grounds.fair_ground(shape, width, height, style, Dice(seed))
    field = patch(board, (0, 0), PASSABLE)
    assert field == {cell for cell in board.cells() if board.terrain(cell) != Terrain.WALL}
    pairs = (twins(board, "turned", cell) for cell in board.cells())
    assert all(board.terrain(a) == board.terrain(b) for a, b in pairs if b in board)
