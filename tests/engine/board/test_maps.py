import pytest

from battledeck.board.maps import MapFile, draw_board
from battledeck.core.errors import Invalid


def test_spaces_blank_lines_and_letter_case_are_ignored():
    assert draw_board(MapFile("hex", "\n. * o\n\n ~\t. O \n")).rows == (".*O", "~.O")


def test_a_size_alone_gives_open_space():
    assert draw_board(MapFile("square", width=3, height=2)).rows == ("...", "...")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (MapFile("hex", width=3), "a map, or a width and a height"),
        (MapFile("hex", " \n"), "empty"),
        (MapFile("hex", "...\n.."), "row 2 has 2 cells, but row 1 has 3"),
        (MapFile("hex", "..\n.#"), 'row 2 has "#".*asteroids'),
        (MapFile("hex", "." * 201), "limit is 200 x 200"),
        (MapFile("hex", "..", width=3), "contradict"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(file, cause):
    with pytest.raises(Invalid, match=cause):
        draw_board(file)
