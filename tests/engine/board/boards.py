"""Hypothesis strategies for grids and boards."""

from hypothesis import strategies as st

from battledeck.board import GRIDS, Board

grids = st.sampled_from(list(GRIDS.values()))
cells = st.tuples(st.integers(-12, 12), st.integers(-12, 12))


@st.composite
def boards(draw):
    """Small and crowded. The height is even, so that a hex board can be turned around."""
    width, height = draw(st.integers(1, 6)), draw(st.sampled_from([2, 4, 6]))
    row = st.lists(st.sampled_from("....*~O"), min_size=width, max_size=width).map("".join)
    return Board(draw(st.sampled_from(list(GRIDS))), tuple(draw(row) for _ in range(height)))


def turned(board):
    return Board(board.shape, tuple(row[::-1] for row in reversed(board.rows)))


def opposite(board, cell):
    return board.width - 1 - cell[0], board.height - 1 - cell[1]
