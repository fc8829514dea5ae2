import pytest

from battledeck.cli.maps import RULESETS
from battledeck.files.tiled.scenarios import STYLES
from tests.engine.cli.running import SAVE, data, refusal, run, text
from tests.engine.files.tiled.maps import TILESET, a_map, hexes, layer, write

MAP = a_map(layer("..*..#.. .~~..+.. ..O.?#.. ........"), **hexes())


@pytest.mark.parametrize("name", ["Old Reef.tmx", "Old Reef.TMJ", "Old Reef.json", "Old Reef.xml"])
def test_a_map_is_imported_as_a_sound_scenario(tmp_path, name):
    file, written = write(tmp_path / name, MAP), tmp_path / "out" / "old-reef.toml"
    told = data("import", file, "--out", tmp_path / "out")
    assert told["written"] == [str(written)]
    assert (told["board"], told["width"], told["height"]) == ("hex", 8, 4)
    assert told["terrain"] == {"space": 28, "asteroids": 1, "nebula": 2, "planet": 1}
    verdicts = data("check", file, written)
    assert [verdict["kind"] for verdict in verdicts] == ["map", "scenario"]
    assert verdicts[0]["warnings"] == told["notes"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_what_is_written_plays_to_its_end(tmp_path, ruleset):
    file = write(tmp_path / "map.tmx", MAP)
    (written,) = data("import", file, "--out", tmp_path, "--ruleset", ruleset)["written"]
    assert data("play", written, "--ai", "easy", "--seed", 1)["finished"]


def test_the_option_offers_every_ruleset_that_a_map_can_have():
    assert tuple(STYLES) == RULESETS


def test_it_says_which_tiles_were_left_open(tmp_path):
    result = run("import", write(tmp_path / "map.tmx", MAP), "--out", tmp_path)
    assert '3 tiles in 4 cells, left open: "wall", "door", things #6' in result.stderr
    assert result.stdout.startswith("A hex board of 8 x 4: 28 open, 1 asteroids, 2 nebula")


def test_a_scenario_that_was_edited_since_is_kept(tmp_path):
    command = "import", write(tmp_path / "map.tmx", MAP), "--out", tmp_path
    assert data(*command, "--preview")["written"] == []
    written = tmp_path / "map.toml"
    assert not written.exists()
    assert text(*command) == text(*command)
    written.write_text("mine")
    assert "--overwrite" in refusal(*command)
    assert written.read_text() == "mine"
    text(*command, "--overwrite")
    assert "[board]" in written.read_text()


def test_check_tells_tilesets_and_saves_from_maps(tmp_path):
    tileset = write(tmp_path / "things.json", {**TILESET, "type": "tileset"})
    assert [verdict["kind"] for verdict in data("check", tileset, SAVE)] == ["tileset", "save"]
    assert "a Tiled tileset, not a map" in refusal("import", tileset, "--out", tmp_path)
    assert "not a Tiled map" in refusal("import", SAVE, "--out", tmp_path)


def test_a_ruleset_is_only_for_maps(tmp_path):
    assert "only for a Tiled map" in refusal(
        "import", "a.csv", "--out", tmp_path, "--ruleset", "fleet"
    )
