import pytest

from battledeck.core.errors import BadFile
from tests.engine.files.tiled.maps import (
    TILESET,
    a_map,
    at,
    blank,
    chunked,
    group,
    imported,
    layer,
    objects,
    rows,
    said,
    write,
    zones,
)

RED, BLUE = [(1, 1), (10, 6)], [(1, 6), (10, 1)]
"""They cross, so that no split by position could tell them apart."""
RIVAL = at(11, 7, type="Blue")


def labelled(red, blue):
    return [at(*cell, **red) for cell in RED] + [at(*cell, **blue) for cell in BLUE]


def points(*corners):
    return [{"x": x, "y": y} for x, y in corners]


@pytest.mark.parametrize(
    "layers",
    [
        [objects(*labelled({"type": "red"}, {"class": "BLUE"}))],
        [objects(*labelled({"name": "Red spawn 1"}, {"name": "BlueStart"}))],
        [objects(*labelled({"properties": said(Side="Red")}, {"properties": said(team="Blue")}))],
        [
            objects(at(*RED[0], type="frigate"), at(*RED[1], type="cruiser"), name="Red"),
            objects(at(*BLUE[0], type="frigate"), at(*BLUE[1], type="cruiser"), name="Blue"),
        ],
        [
            group(objects(*(at(*cell) for cell in RED)), name="Red"),
            group(objects(*(at(*cell) for cell in BLUE)), name="Blue"),
        ],
    ],
)
def test_objects_are_grouped_by_what_tells_sides_apart(path, layers):
    assert zones(imported(path, a_map(blank(), *layers))) == {"Red": RED, "Blue": BLUE}


def test_numbered_sides_are_seated_in_order(path):
    named = labelled({"name": "Player 2"}, {"name": "player1"})
    found = zones(imported(path, a_map(blank(), objects(*named))))
    assert list(found.items()) == [("Player 1", BLUE), ("Player 2", RED)]
    counted = labelled({"properties": said(side=1)}, {"properties": said(side=0)})
    found = zones(imported(path, a_map(blank(), objects(*counted))))
    assert found == {"Dawn Fleet": BLUE, "Dusk Fleet": RED}


def test_objects_that_name_no_side_are_split_by_position(path):
    cells = [(5, 7), (5, 0), (6, 1), (4, 6)]
    spawns = [at(*cell, name=f"Spawn {n}") for n, cell in enumerate(cells)]
    draft = imported(path, a_map(blank(), objects(*spawns, at(0, 0, name="Chest"))))
    assert zones(draft) == {"Dawn Fleet": [(5, 0), (6, 1)], "Dusk Fleet": [(4, 6), (5, 7)]}
    assert draft.notes == ["Not used as deployment points: 1 other object."]


def test_a_fifth_side_is_left_out(path):
    spawns = [at(2 * n, 3, properties=said(side=name)) for n, name in enumerate("ABCDE")]
    draft = imported(path, a_map(blank(), objects(*spawns)))
    assert list(zones(draft)) == list("ABCD")
    assert "leaves out E" in draft.notes[0]


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        ({"x": 32, "y": 64, "width": 64, "height": 32}, [(1, 2), (2, 2)]),
        ({"x": 64, "y": 64, "width": 64, "height": 32, "rotation": 90}, [(1, 2), (1, 3)]),
        ({"x": 32, "y": 96, "width": 64, "height": 32, "gid": 7}, [(1, 2), (2, 2)]),
        (
            {"x": 8, "y": 8, "width": 80, "height": 80, "ellipse": True},
            [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)],
        ),
        ({"x": 32, "y": 0, "polygon": points((0, 0), (80, 0), (0, 80))}, [(1, 0), (1, 1), (2, 0)]),
        (
            {"x": 16, "y": 16, "polyline": points((0, 0), (32, 0), (32, 32))},
            [(0, 0), (1, 0), (1, 1)],
        ),
        ({"x": -320, "y": 0, "width": 384, "height": 32}, [(0, 0), (1, 0)]),
    ],
)
def test_a_shape_covers_the_cells_whose_centres_it_holds(path, shape, cells):
    table = a_map(blank(), objects({"type": "Red", **shape}, RIVAL))
    assert zones(imported(path, table))["Red"] == cells


def test_a_tile_object_hangs_from_its_tilesets_alignment(path):
    tilesets = [{**TILESET, "objectalignment": "top", "tileoffset": {"x": 0, "y": 32}}]
    tile = {"type": "Red", "x": 64, "y": 32, "width": 64, "height": 32, "gid": 7}
    table = a_map(blank(), objects(tile, RIVAL), tilesets=tilesets)
    assert zones(imported(path, table))["Red"] == [(1, 2), (2, 2)]


def test_the_offsets_of_layers_and_groups_add_up(path):
    inner = objects(at(0, 0), at(1, 0), name="Red", offsetx=64, offsety=-32)
    table = a_map(blank(), group(inner, offsety=128), objects(at(9, 7), name="Blue"))
    assert zones(imported(path, table))["Red"] == [(2, 3), (3, 3)]


@pytest.mark.parametrize("suffix", [".tx", ".tj"])
def test_an_object_borrows_from_its_template(path, suffix):
    flag = {**TILESET, "type": "tileset", "tiles": [{"id": 0, "type": "Red"}]}
    write(path.parent / "parts" / "flags.tsx", flag)
    template = {
        "type": "template",
        "tileset": {"firstgid": 1, "source": "flags.tsx"},
        "object": {"gid": 1, "width": 64, "height": 32},
    }
    write(path.parent / "parts" / f"start{suffix}", template)
    used = {"template": f"parts/start{suffix}", "x": 0, "y": 32}
    table = a_map(blank(), objects(used, {**used, "y": 256, "type": "Blue", "width": 96}))
    expected = {"Red": [(0, 0), (1, 0)], "Blue": [(0, 7), (1, 7), (2, 7)]}
    assert zones(imported(path, table)) == expected


def test_a_lone_point_takes_in_its_free_neighbours_and_text_is_no_point(path):
    caption = {"x": 64, "y": 0, "width": 32, "height": 32, "text": {"text": "Hello"}}
    table = a_map(layer("...... .O.... ......"), objects(at(0, 1), at(5, 0), caption))
    assert list(zones(imported(path, table)).values()) == [
        [(0, 0), (0, 1), (0, 2)],
        [(4, 0), (5, 0), (5, 1)],
    ]


def test_a_point_in_a_planet_moves_and_one_off_the_board_is_dropped(path):
    things = at(0, 0, type="Red"), at(5, 0, type="Blue"), at(40, 0, type="Blue")
    draft = imported(path, a_map(layer("OO...."), objects(*things)))
    assert [zone.cells[0] for zone in draft.zones] == [(2, 0), (5, 0)]
    assert draft.notes == [
        "Off the board, and left out: 1 object.",
        "Red starts in the nearest free cells, since its own are not.",
    ]


def test_zones_that_overlap_share_no_cell(path):
    whole = {"x": 0, "y": 0, "width": 96, "height": 32}
    table = a_map(layer("..."), objects({**whole, "type": "Red"}, {**whole, "type": "Blue"}))
    red, blue = zones(imported(path, table)).values()
    assert sorted(red + blue) == [(0, 0), (1, 0), (2, 0)]


@pytest.mark.parametrize(("width", "height"), [(20, 11), (11, 20)])
def test_with_no_objects_the_sides_face_each_other_down_the_long_way(path, width, height):
    first, second = zones(imported(path, a_map(blank(width, height)))).values()
    band = [(deep, aside) for deep in (0, 1) for aside in range(1, 10)]
    assert first == (band if width > height else sorted(cell[::-1] for cell in band))
    assert second == sorted((width - 1 - x, height - 1 - y) for x, y in first)


def test_with_one_side_the_other_starts_far_from_it(path):
    draft = imported(path, a_map(blank(), objects(at(10, 3, type="Red"), at(11, 4, type="Red"))))
    assert {column for column, _ in zones(draft)["Dusk Fleet"]} <= {0, 1, 2}


def test_squads_start_where_they_can_reach_each_other(path):
    draft = imported(path, a_map(layer(".########## .#...+...#. .##########")))
    assert [side["characters"] for side in draft.keys["sides"]] == [
        [{"character": "sergeant", "cell": [2, 1]}],
        [{"character": "sergeant", "cell": [8, 1]}],
    ]


def test_sides_that_cannot_meet_get_a_warning(path):
    draft = imported(path, a_map(layer("..#.."), objects(at(0, 0), at(4, 0))))
    assert "keeps the sides apart" in draft.notes[0]


def test_a_board_with_no_room_is_refused(path):
    with pytest.raises(BadFile, match="no room for the sides"):
        imported(path, a_map(layer("OO O.")))


def test_an_infinite_map_reaches_to_its_objects(path):
    zone = {"x": -96, "y": 0, "width": 32, "height": 64}
    things = objects(zone, {**zone, "x": 64}, at(5000, 0))
    draft = imported(path, a_map(chunked({(0, 0): "*"}), things, infinite=True))
    assert rows(draft) == "...*.. ......"
    assert list(zones(draft).values()) == [[(0, 0), (0, 1)], [(5, 0), (5, 1)]]


def test_a_long_board_allows_more_rounds(path):
    assert "round_limit" not in imported(path, a_map(blank(24, 3))).keys
    assert imported(path, a_map(blank(200, 3))).keys["round_limit"] == 49
