from unicodedata import normalize

import pytest

from battledeck import BadFile, BattledeckError, new_game
from battledeck.files.library import Library
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from tests.engine.files.samples import FIXTURES, sample, write

ECLAIR = sample("ship.toml")


def test_a_users_file_is_found_by_its_name_however_that_is_typed(home):
    write(home / "ships" / normalize("NFD", "Mon Éclair.TOML"), ECLAIR)
    for reference in ("mon-éclair", " MON_ÉCLAIR "):
        assert Library().find(SHIP, reference).name == "Éclair"


def test_a_users_files_replace_built_ins_of_the_same_name(home):
    write(home / "modules" / "beam.toml", sample("module.toml"))
    write(home / "tuning" / "fleet.toml", sample("tuning.toml", "= 600", "= 450"))
    setup = new_game(FIXTURES / "scenario.toml").view(0).setup
    assert (setup.ships[0].modules[1].name, setup.tuning.round_ticks) == ("Flèche", 450)


def test_a_new_module_needs_only_a_file(home):
    write(home / "modules" / "dart.toml", sample("module.toml"))
    write(home / "ships" / "mine.toml", sample("ship.toml", '"beam"', '"dart"'))
    library = Library()
    assert library.every(MODULE)[library.find(SHIP, "mine").modules[1].type].name == "Flèche"


def test_one_bad_file_never_stops_the_rest(home):
    built_in = set(Library().every(SHIP))
    write(home / "ships" / "good.toml", ECLAIR)
    write(home / "ships" / "cut.toml", ECLAIR[:200])
    write(home / "ships" / "stray.toml", sample("module.toml"))
    write(home / "ships" / "notes.txt", "Not a design.")
    write(home / "ships" / "._good.toml", b"\0\5\x16\7")
    library = Library()
    assert set(library.every(SHIP)) == built_in | {"good"}
    cut, stray = map(str, library.problems)
    assert "cut.toml" in cut
    assert 'stray.toml: this is a module file, which belongs in "modules"' in stray
    with pytest.raises(BadFile, match=r"cut\.toml"):
        library.find(SHIP, "cut")


def test_an_unknown_id_gets_the_nearest_known(home):
    write(home / "ships" / "zeppelin.toml", ECLAIR)
    with pytest.raises(BattledeckError, match=r'no ship "zepelin"\. Did you mean "zeppelin"'):
        Library().find(SHIP, "zepelin")


def test_a_scenario_finds_designs_from_its_own_folder_by_either_slash(tmp_path, monkeypatch):
    write(tmp_path / "war" / "fleet" / "a.toml", ECLAIR)
    text = sample("scenario.toml", '"ship.toml"', r"'fleet\a.toml'").replace(
        "ship.toml", "fleet/a.toml"
    )
    write(tmp_path / "war" / "battle.toml", text)
    monkeypatch.chdir(tmp_path)
    assert [ship.full_hull for ship in new_game("war/battle.toml").view(0).ships] == [40, 40]


def test_a_design_that_was_sound_is_checked_again_when_what_it_uses_changes(home):
    card = write(home / "modules" / "dart.toml", sample("module.toml"))
    write(home / "ships" / "mine.toml", sample("ship.toml", '"beam"', '"dart"'))
    assert "mine" in Library().every(SHIP)
    card.unlink()
    with pytest.raises(BadFile, match="dart"):
        Library().find(SHIP, "mine")
