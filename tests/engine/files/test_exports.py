import re
import tomllib

import pytest

import battledeck
from battledeck.core.errors import BadFile
from battledeck.files.documents import read_document
from battledeck.files.exports import export_scenario
from battledeck.files.games import begin, prepare
from battledeck.files.library import Library, roots_for
from battledeck.files.places import bundled

FLEET = """# Made on a wet Sunday.
format = 1
kind = "scenario"
name = "Narrows"
board = { shape = "hex", width = 9, height = 5 }

[[sides]]
name = "Watch"
ships = [{ design = "heron", cell = [0, 1] }]  # the pride of the yard

[[sides]]
name = "Raiders"
ships = [{ design = "tack", cell = [8, 0] }, { design = "../far/heron.toml", cell = [8, 3] }]
"""
SKIRMISH = """format = 1
kind = "scenario"
ruleset = "skirmish"
name = "Yard"
board = { shape = "square", width = 6, height = 4 }
sides = [
    { name = "Us", characters = [{ character = "miller", cell = [0, 0] }] },
    { name = "Them", characters = [{ character = "trooper", cell = [5, 3] }] },
]
"""
FLAIL = """format = 1
kind = "table"
name = "Weapons"
[equipment.flail]
name = "Flail"
attack = { kind = "melee", score = "vigor" }
"""


def put(root, name, text):
    (path := root / f"{name}.toml").parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def varied(root, name, source, *swaps):
    text = (bundled("resources") / f"{source}.toml").read_text("utf-8")
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    put(root, name, text)


@pytest.fixture
def designs(home):
    varied(home, "modules/zapper", "modules/beam", ('"Beam"', '"Zapper"'))
    varied(home, "officer-cards/bodge", "officer-cards/patch", ('"Patch"', '"Bodge"'))
    varied(home, "tuning/fleet", "tuning/fleet", ("replenish = 2", "replenish = 5"))
    varied(home, "ships/heron", "ships/tack", ('"Tack"', '"Heron"'), ('"beam"', '"zapper"'))
    varied(home, "ships/idle", "ships/tack", ('"Tack"', '"Idle"'))
    varied(home, "far/heron", "ships/tack", ('"Tack"', '"Far Heron"'))
    varied(home, "characters/miller", "characters/trooper", ('"rifle"', '"flail"'))
    put(home, "tables/weapons", FLAIL)
    put(home, "scenarios/narrows", FLEET)
    put(home, "scenarios/yard", SKIRMISH)
    put(
        home,
        "scenarios/muster",
        FLEET.replace('name = "Watch"', 'name = "Watch"\nbudget = 200\nzone = [[1, 1]]'),
    )


def opening(path):
    library = Library(roots_for([str(path)]))
    return begin(*prepare(read_document(path), library), seed=3).digest()


@pytest.mark.parametrize("id", ["narrows", "yard", "muster", "affair-of-honour"])
def test_an_export_is_the_same_game_on_any_machine(designs, home, tmp_path, monkeypatch, id):
    root = bundled("resources") if id == "affair-of-honour" else home
    here = opening(root / "scenarios" / f"{id}.toml")
    export_scenario(id, out := tmp_path / "sent" / "out.toml")
    monkeypatch.setenv("BATTLEDECK_HOME", str(other := tmp_path / "other"))
    assert opening(out) == here
    for name in ("ships/heron", "ships/tack"):
        varied(other, name, "ships/tack", ('"Tack"', '"Impostor"'))
    varied(other, "characters/trooper", "characters/trooper", ('"rifle"', '"knife"'))
    varied(other, "tuning/fleet", "tuning/fleet", ("replenish = 2", "replenish = 1"))
    varied(out.parent, "heron", "ships/tack", ('"Tack"', '"Neighbour"'))
    put(other, "scenarios/gift", out.read_text())
    assert opening(out) == battledeck.new_game("gift", seed=3).digest() == here


def test_it_carries_only_what_is_not_built_in_and_keeps_comments(designs, tmp_path):
    export_scenario("narrows", out := tmp_path / "out.toml")
    data = tomllib.loads(text := out.read_text())
    assert {folder: list(ids) for folder, ids in data["carried"].items()} == {
        "modules": ["zapper"],
        "officer-cards": ["bodge"],
        "tuning": ["fleet"],
        "ships": ["heron", "../far/heron.toml"],
    }
    assert text.startswith("# Made on a wet Sunday.")
    assert "}]  # the pride of the yard" in text


def test_a_picture_is_left_behind_and_is_not_missed(designs, home, tmp_path, monkeypatch):
    varied(home, "ships/heron", "ships/tack", ('"Tack"', '"Heron"\npicture = "heron.png"'))
    export_scenario("narrows", out := tmp_path / "out.toml")
    monkeypatch.setenv("BATTLEDECK_HOME", str(tmp_path / "other"))
    setup = prepare(read_document(out), Library())[1]
    assert setup.ships[0].design.picture == "heron.png"
    assert battledeck.new_game(out).status.seats


def test_exporting_an_export_changes_nothing(designs, tmp_path):
    export_scenario("yard", first := tmp_path / "first.toml")
    export_scenario(str(first), second := tmp_path / "second.toml")
    assert second.read_text() == first.read_text()


def test_a_fault_in_what_is_carried_is_named(designs, tmp_path):
    export_scenario("narrows", out := tmp_path / "out.toml")
    text, library = out.read_text(), Library()
    for old, new, cause in (
        ('"zapper"', '"zipper"', 'carried.ships.heron.modules[2].type: there is no module "zi'),
        ("carried.modules.", "carried.modles.", 'no "modles". Did you mean "modules"?'),
        ('"../far/heron.toml"]', "Heron]", 'carried.ships: "heron" is given twice'),
        ('name = "Heron"', 'nmae = "x"', 'carried.ships.heron: "nmae" is not a known key'),
        ('design = "tack"', 'design = "idle"', 'no ship "idle", either built in or carried'),
    ):
        out.write_text(text.replace(old, new))
        with pytest.raises(BadFile, match=re.escape(cause)):
            library.lookup(str(out))


def test_an_export_needs_a_toml_name(tmp_path):
    with pytest.raises(BadFile, match=r"must end in \.toml"):
        export_scenario("first-blood", tmp_path / "out.csv")


def test_no_design_or_tuning_of_the_users_changes_a_built_in_puzzle(home):
    def puzzles():
        library = Library()
        documents = library.documents("scenarios").items()
        return {id: prepare(d, library)[1] for id, d in documents if getattr(d.value, "puzzle", 0)}

    before = puzzles()
    varied(home, "ships/midge", "ships/tack")
    varied(home, "tuning/fleet", "tuning/fleet", ("replenish = 2", "replenish = 5"))
    assert "grand-larceny" in before
    assert puzzles() == before
