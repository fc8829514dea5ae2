"""Neighbours and pixels, against geometry that is worked out afresh here."""

from itertools import combinations, product
from math import dist, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battledeck.board import GRIDS
from battledeck.files.tiled.survey import survey_map
from tests.engine.files.tiled.maps import a_map, hexes, imported, layer, objects, rows, write

HEX = GRIDS["hex"]
LAYOUTS = list(product("xy", ("odd", "even")))


def drawn_at(x, y, axis, index):
    """The centre of a regular hex as Tiled lays it out, with its neighbours one unit away."""
    along, line = (x, y) if axis == "y" else (y, x)
    point = along + (line % 2 == (index == "odd")) / 2, line * sqrt(3) / 2
    return point if axis == "y" else point[::-1]


def numbered(folder, axis, index, size, origin, things=()):
    """A survey of a map whose tiles all differ, and our cell for each of Tiled's."""
    (width, height), (left, top) = size, origin or (0, 0)
    tiles = {"width": width, "height": height, "data": list(range(1, width * height + 1))}
    if origin:
        tiles = {"chunks": [{"x": left, "y": top, **tiles}]}
    layers = {"type": "tilelayer", "encoding": "csv", **tiles}, objects(*things)
    table = a_map(*layers, **hexes(axis, index, infinite=bool(origin)))
    survey = survey_map(write(folder / "map.tmx", table))
    ours = {
        (left + (patch.tile - 1) % width, top + (patch.tile - 1) // width): cell_of(survey, spot)
        for patch in survey.patches
        if patch.tile
        for spot in patch.spots.tolist()
    }
    return survey, ours


def cell_of(survey, spot):
    return divmod(spot, survey.frame.width)[::-1]


sizes = st.tuples(st.integers(1, 6), st.integers(1, 6))
origins = st.none() | st.tuples(st.integers(-35, 35), st.integers(-35, 35))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("hexes")


@pytest.mark.parametrize(("axis", "index"), LAYOUTS)
@settings(max_examples=30)
@given(size=sizes, origin=origins)
def test_every_cell_keeps_its_neighbours_and_its_distances(folder, axis, index, size, origin):
    survey, ours = numbered(folder, axis, index, size, origin)
    assert len(set(ours.values())) == size[0] * size[1]
    for a, b in combinations(ours, 2):
        apart = dist(drawn_at(*a, axis, index), drawn_at(*b, axis, index))
        assert (HEX.range(ours[a], ours[b]) == 1) == (apart < 1.01)
        assert dist(HEX.centre(ours[a]), HEX.centre(ours[b])) == pytest.approx(apart)
    width, height = size if axis == "y" else size[::-1]
    padded = any("An open row is added" in note for note in survey.notes)
    assert (survey.frame.width, survey.frame.height) == (width, height + padded)
    assert origin or not padded


@pytest.mark.parametrize(("axis", "index"), LAYOUTS)
@pytest.mark.parametrize("origin", [(-4, -4), (-3, -3)])
def test_an_infinite_map_is_never_mirrored(folder, axis, index, origin):
    def handedness(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])

    _, ours = numbered(folder, axis, index, (3, 3), origin)
    corners = [(origin[0] + x, origin[1] + y) for x, y in ((0, 0), (2, 0), (0, 2))]
    assert handedness(*corners) == handedness(*(HEX.centre(ours[cell]) for cell in corners))


@pytest.mark.parametrize(("axis", "index"), LAYOUTS)
@pytest.mark.parametrize("origin", [None, (-3, -5)])
def test_a_point_near_any_corner_of_a_hex_is_in_that_hex(folder, axis, index, origin):
    """Hexes of 32 pixels with sides of 16 lie in lines that are 24 apart."""
    left, top = origin or (0, 0)
    wanted, points = [], []
    for x, y in product(range(left + 1, left + 4), range(top + 1, top + 4)):
        along, line = (x, y) if axis == "y" else (y, x)
        middle = 32 * along + 16 + 16 * (line % 2 == (index == "odd")), 24 * line + 16
        for a, b in ((0, 0), (0, -13), (0, 13), (-13, -7), (13, -7), (-13, 7), (13, 7)):
            point = middle[0] + a, middle[1] + b
            points.append(dict(zip("xy" if axis == "y" else "yx", point, strict=True)))
            wanted.append((x, y))
    survey, ours = numbered(folder, axis, index, (5, 5), origin, points)
    found = [cell_of(survey, patch.spots.item()) for patch in survey.patches if patch.labels]
    assert found == [ours[cell] for cell in wanted]


@pytest.mark.parametrize(
    ("axis", "index", "board", "note"),
    [
        ("y", "odd", "*~.. O... ....", "no deployment points"),
        ("y", "even", "..~* ...O ....", "mirrored left to right"),
        ("x", "odd", "*O. ~.. ... ...", "its columns become the board's rows"),
        ("x", "even", ".O* ..~ ... ...", "a quarter turn clockwise"),
    ],
)
def test_a_note_says_how_the_map_was_turned(path, axis, index, board, note):
    draft = imported(path, a_map(layer("*~.. O... ...."), **hexes(axis, index)))
    assert rows(draft) == board
    assert note in draft.notes[0]
