from zipfile import ZipFile

import pytest

from battledeck.files.documents import read_document
from tests.engine.cli.running import data, refusal, run, text
from tests.engine.files.samples import write

TABLE = """format = 1
kind = "table"
name = "Mine"
archetypes.ogre = { name = "Ogre", bp = 26, cr = -2, attributes = "402|044|424" }
archetypes.thug = { name = "Thug", bp = 25, cr = 1, variant = true }
equipment.sling = { name = "Sling", bp = 3, range = 5, attack = { kind = "ranged", damage = 9 } }
"""
GROG = """format = 1
kind = "character"
name = "Grog"
archetypes = ["ogre", "thug"]
picture = "grog.png"
"""
BAND = """format = 1
kind = "squad"
name = "Band"
budget = 50
members = [{ character = "grog" }, { character = "../characters/grog.toml" }]
"""
WRITE_UP = "Lump 402|044|424\r\nogre, thug + sling\r\nNo traits\r\n7 BP"


@pytest.fixture(autouse=True)
def installed(home):
    for name, content in (("tables/mine", TABLE), ("characters/grog", GROG), ("squads/band", BAND)):
        write(home / f"{name}.toml", content)
    write(home / "pictures/grog.png", "grog")


def test_lists_give_points_and_cost_gives_each_step():
    assert {row["id"]: row["points"] for row in data("list", "characters")}["grog"] == 46
    assert {row["id"]: row["points"] for row in data("list", "squads")}["band"] == 92
    bill = data("cost", "grog")
    assert (bill["points"], bill["steps"], bill["estimate"]) == (46, [51, 56, 46], 45)
    assert "It costs 46 BP, and the quick estimate is 45." in text("cost", "grog")
    assert "Band: 92 BP, of a budget of 50" in text("cost", "band")


def test_a_write_up_stands_for_a_character(tmp_path):
    result = run("cost", path := write(tmp_path / "lump.txt", WRITE_UP))
    assert "It costs 49 BP, and" in result.stdout
    assert "not the 7 that it states" in result.stderr
    write(path, WRITE_UP.replace("sling", "slnig"))
    assert 'lump.txt: line 2: there is no trait, equipment or archetype "slnig"' in refusal(
        "check", path
    )


def test_check_warns_of_flaws():
    assert data("check", "band")[0]["warnings"] == ["it is 42 BP over its budget of 50"]


def test_sides_are_characters_and_squads_but_never_with_ships():
    result = data("sim", "band+grog", "grog", "--battles", 2)
    assert result["wins"][0] > result["wins"][1]
    assert "Grog is a character and Halo is a ship" in refusal("sim", "grog", "grog+halo")


def test_exact_odds_agree_with_rolled_attacks(tmp_path):
    lump = write(tmp_path / "lump.txt", WRITE_UP.replace("402", "442"))
    odds = data("odds", lump, "grog", "--range", 3, "--sample", 600)
    assert (odds["attack"], sum(odds["pmf"])) == ("Shoot (sling)", pytest.approx(1))
    assert odds["sample_mean"] == pytest.approx(odds["mean"], rel=0.1)
    assert data("odds", lump, "grog", "--range", 3, "--quadrant", "aft")["hit"] > odds["hit"]
    assert "no attack at range 6" in text("odds", lump, "grog", "--range", 6)
    assert "Band is a squad" in refusal("odds", "band", "grog")


def test_an_id_that_two_designs_share_needs_its_kind(home):
    write(home / "characters/halo.toml", GROG)
    assert "Write ship:halo or character:halo" in refusal("cost", "halo")
    assert data("cost", "character:halo")["points"] == 46
    assert data("show", "ship:halo")["kind"] == "ship"


def test_a_packed_squad_costs_the_same_somewhere_else(tmp_path, monkeypatch):
    text("export", "band", "--out", pack := tmp_path / "band.zip")
    names = {"squads/band.toml", "characters/grog.toml", "tables/mine.toml", "pictures/grog.png"}
    assert set(ZipFile(pack).namelist()) == names
    monkeypatch.setenv("BATTLEDECK_HOME", str(tmp_path / "another"))
    text("import", pack, "--out", out := tmp_path / "out")
    assert data("cost", out / "band.toml")["points"] == 92
    assert (out / "pictures/grog.png").exists()


def test_a_pack_of_ships_leaves_tables_behind(tmp_path):
    text("export", "halo", "--out", pack := tmp_path / "halo.zip")
    assert ZipFile(pack).namelist() == ["ships/halo.toml"]


def test_an_imported_sheet_brings_the_tables_that_it_needs(home, tmp_path):
    text("export", "grog", "--out", sheet := tmp_path / "grog.csv")
    text("import", sheet, "--out", out := tmp_path / "out")
    original = read_document(home / "characters/grog.toml").value
    assert read_document(out / "grog.toml").value == original
    assert (out / "tables/mine.toml").exists()
    assert "Put Band in a pack" in refusal("export", "grog", "band", "--out", sheet)
