import pytest

from battledeck.board.terrain import IN_SPACE, ON_FOOT
from battledeck.core.errors import BadFile
from battledeck.files.tiled.scenarios import draft_file
from battledeck.files.tiled.survey import survey_map
from battledeck.files.tiled.words import terrain_named
from tests.engine.files.tiled.maps import (
    LIBRARY,
    PACKINGS,
    TILESET,
    a_map,
    chunked,
    group,
    imported,
    layer,
    objects,
    rows,
    said,
    write,
)

FIELD = "..*. ~~.. .O.*"


def with_tile(**keys):
    """A tileset in which the tile drawn as ? has these keys."""
    return [{**TILESET, "tiles": [*TILESET["tiles"], {"id": 6, **keys}]}]


@pytest.mark.parametrize("packing", PACKINGS)
def test_every_packing_gives_the_same_board(path, packing):
    assert rows(imported(path, a_map(layer(FIELD, packing)))) == FIELD


@pytest.mark.parametrize("bits", [1 << 28, 1 << 29, 1 << 30, 1 << 31, 15 << 28])
@pytest.mark.parametrize("packing", ["csv", "zlib"])
def test_a_flipped_or_rotated_tile_is_the_same_tile(path, bits, packing):
    assert rows(imported(path, a_map(layer(FIELD, packing, bits)))) == FIELD


@pytest.mark.parametrize(
    "keys",
    [
        {"class": "NEBULA"},
        {"type": " Nebula "},
        {"properties": said(Terrain="nEbUlA")},
        {"type": "planet", "properties": said(terrain="nebula")},
        {"properties": said(nebula=True, planet=False)},
    ],
)
def test_a_tile_names_its_terrain(path, keys):
    table = a_map(layer("?... ...."), tilesets=with_tile(**keys))
    assert rows(imported(path, table)) == "~... ...."


@pytest.mark.parametrize(
    "named",
    [
        layer("?*.. ....", name="PLANETS"),
        layer("?*.. ....", properties=said(terrain="planet")),
        layer("?*.. ....", **{"class": "Planet"}),
        group(group(layer("?*.. ....")), name="Moons"),
    ],
)
def test_a_layer_names_the_terrain_of_tiles_that_name_none(path, named):
    assert rows(imported(path, a_map(named, width=4, height=2))) == "O*.. ...."


@pytest.mark.parametrize(
    ("name", "in_space", "on_foot"),
    [
        ("AsteroidField", "*", None),
        ("asteroid_belt_02", "*", None),
        ("Gas giant", "O", None),
        ("Gas clouds", "~", None),
        ("nebula space", "~", "."),
        ("Stars", ".", "."),
        ("Star", "O", None),
        ("Collision", "O", "#"),
        ("Rocks", "*", "="),
        ("Stone walls", None, "#"),
        ("Low wall", None, "="),
        ("wall_door", None, "+"),
        ("Door (open)", ".", "/"),
        ("Bushes", None, ":"),
        ("Wall shadows", None, None),
        ("Ground", None, None),
        ("Tile Layer 1", None, None),
        ("Wallpaper", None, None),
    ],
)
def test_ordinary_words(name, in_space, on_foot):
    assert (terrain_named(name, IN_SPACE), terrain_named(name, ON_FOOT)) == (in_space, on_foot)


def test_the_top_terrain_wins_and_decoration_is_see_through(path):
    table = a_map(layer("***. ...."), layer("~.?. ...."), layer(".!.. ....", name="Open"))
    draft = imported(path, table)
    assert (rows(draft), draft.ground.unmatched) == ("~.*. ....", {7: 1})


def test_tiles_that_match_nothing_are_left_open_and_named(path):
    draft = imported(path, a_map(layer("??!. ...."), tilesets=with_tile(type="Lava")))
    assert (rows(draft), draft.ground.unmatched) == (".... ....", {7: 2, 8: 1})
    assert 'matches 2 tiles in 3 cells, left open: "Lava", things #7.' in draft.notes[-1]


def test_the_terrain_decides_the_ruleset_unless_one_is_asked_for(path):
    table = a_map(layer(".#.. .+.= .#*."))
    assert rows(draft := imported(path, table)) == ".#.. .+.= .#.."
    assert draft.ruleset == "skirmish"
    assert rows(imported(path, table, "fleet")) == ".... .... ..*."


def test_an_object_that_names_a_terrain_is_that_terrain(path):
    cloud = {"x": 32, "y": 0, "width": 64, "height": 64, "type": "Red nebula"}
    moon = {"x": 96, "y": 96, "gid": 3 | 1 << 31}
    belt = {"x": 16, "y": 80, "polyline": [{"x": 0, "y": 0}, {"x": 64, "y": 0}]}
    table = a_map(layer("..... ..... ....."), objects(cloud, moon), objects(belt, name="Asteroids"))
    assert rows(imported(path, table)) == ".~~.. .~~.. ***O."


def test_a_hidden_layer_counts_and_a_note_says_so(path):
    draft = imported(path, a_map(group(layer(FIELD), visible=False), width=4, height=3))
    assert rows(draft) == FIELD
    assert 'Hidden layers count like any other: "Tiles".' in draft.notes


def test_tiles_move_with_a_large_offset_only(path):
    table = a_map(layer("*... ....", offsety=-8), group(layer("~... ....", offsetx=64), offsety=32))
    assert rows(imported(path, table)) == "*... ..~."


@pytest.mark.parametrize("suffix", [".tsx", ".tsj", ".json"])
def test_external_tilesets_are_numbered_from_their_first_gid(path, suffix):
    outside = {**TILESET, "type": "tileset", "tiles": [{"id": 1, "type": "planet"}]}
    del outside["firstgid"]
    write(path.parent / "sets" / f"more{suffix}", outside)
    tilesets = [TILESET, {"firstgid": 7, "source": f"sets\\more{suffix}"}]
    assert rows(imported(path, a_map(layer("*?!. ...."), tilesets=tilesets))) == "*.O. ...."


def test_a_tileset_from_another_machine_is_found_beside_the_map(path):
    write(path.parent / "things.tsx", {**TILESET, "type": "tileset"})
    tilesets = [{"firstgid": 1, "source": "C:/Users/ann/things.tsx"}]
    assert rows(imported(path, a_map(layer(FIELD), tilesets=tilesets))) == FIELD


def test_json_from_before_tiled_1_2(tmp_path):
    old = {"firstgid": 1, "tiles": {"0": {"type": "nebula"}}}
    old["tileproperties"] = {"1": {"terrain": "planet"}}
    table = a_map(layer("*~.. ....", properties={"depth": 1}), tilesets=[old])
    del table["type"]
    assert rows(imported(tmp_path / "old.json", table)) == "~O.. ...."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_of_the_text(path, encoding):
    text = write(path, a_map(layer(FIELD), properties=said(name="Mêlée"))).read_text("utf-8")
    path.write_bytes(f"\r\n{text}".encode(encoding))
    draft = draft_file(path, None, LIBRARY)
    assert (rows(draft), draft.keys["name"]) == (FIELD, "Mêlée")


def test_a_missing_picture_is_a_warning(path):
    table = a_map(layer(FIELD), tilesets=[{**TILESET, "image": "art/things.png"}])
    assert "art/things.png" in imported(path, table).notes[0]
    (path.parent / "things.png").touch()
    assert "things.png" not in str(imported(path, table).notes)


def test_where_a_tile_lies_in_its_picture(path):
    sheet = {**TILESET, "image": "things.png", "imagewidth": 104, "margin": 2, "spacing": 2}
    found, id = survey_map(write(path, a_map(layer(FIELD), tilesets=[sheet]))).tilesets.find(6)
    assert found.picture(id) == (path.parent / "things.png", (70, 36, 32, 32))


def test_a_terrain_brush_lends_its_name_to_a_tile(tmp_path):
    colours = [{"name": "Sand"}, {"name": "Brick"}]
    wang = {"colors": colours, "wangtiles": [{"tileid": 6, "wangid": [0, 2, 0, 1, 0, 2, 0, 2]}]}
    table = a_map(layer("?... ...."), tilesets=[{**TILESET, "wangsets": [wang]}])
    assert '"Brick"' in imported(tmp_path / "map.tmj", table).notes[-1]


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_infinite_map_is_cropped_to_its_tiles(path, packing):
    chunks = {(-4, -2): ".... ..*.", (0, -2): ".... ~...", (0, 0): ".O.. ....", (9000, 0): "...."}
    table = a_map(chunked(chunks, packing), chunked({}), infinite=True, width=3000)
    assert rows(imported(path, table)) == "*.~. ...O"


@pytest.mark.parametrize(
    ("orientation", "name"),
    [("isometric", "isometric"), ("staggered", "staggered isometric"), ("oblique", "oblique")],
)
def test_other_orientations_are_refused_by_name(path, orientation, name):
    with pytest.raises(BadFile, match=f": {name} maps are not supported"):
        imported(path, a_map(layer(FIELD), orientation=orientation))
