import pytest
from msgspec.structs import replace

from battledeck.core.errors import BadFile
from battledeck.files.folder import Folder
from battledeck.files.library import Library
from battledeck.fleet.design import SHIP
from tests.engine.files.samples import sample, write
from tests.engine.files.stocks import DART, HERON, RAPIER, own_stock

STOCK = own_stock()


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path / "fleet")
    folder.write(STOCK)
    return folder


def files(root):
    return {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}


def edit(path, old, new):
    write(path, text := path.read_text(encoding="utf-8").replace(old, new, 1))
    return text


def armoured(stock, armour):
    return stock.put(HERON, replace(stock[HERON], armour=armour))


def test_a_stock_reads_back_with_the_pictures_that_it_shows(folder):
    assert files(folder.root) == {"heron.toml", "modules/dart.toml", "pictures/heron.png"}
    saved = Folder(folder.root).saved
    assert (saved.own, saved.pictures) == (STOCK.own, {"heron.png": b"heron"})


def test_what_is_saved_at_home_is_installed(home):
    Folder(home).write(STOCK)
    assert Library().find(SHIP, "heron") == STOCK[HERON]


def test_only_what_changed_is_written_and_its_comments_stay(folder):
    text = edit(path := folder.paths[HERON], "armour = 6", "Armor = 6  # thin")
    folder.read()
    assert folder.write(armoured(folder.saved, 9)) == [path]
    assert path.read_text(encoding="utf-8") == text.replace("Armor = 6", "Armor = 9")


def test_a_changed_built_in_starts_from_its_own_text(folder):
    (path,) = folder.write(folder.saved.put(RAPIER, replace(STOCK[RAPIER], armour=99)))
    assert "\n\narmour = 99\n" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("old", "new"), [("armour = 6", "armour ="), ('"dart"', '"drat"')])
def test_a_broken_file_keeps_its_last_good_values_and_is_not_lost_on_saving(folder, old, new):
    broken = edit(path := folder.paths[HERON], old, new)
    for _ in range(2):
        folder.read()
        assert folder.saved.own == STOCK.own
        assert [problem.file for problem in folder.problems] == [str(path)]
    folder.write(armoured(folder.saved, 9))
    assert Folder(folder.root).saved[HERON] == armoured(STOCK, 9)[HERON]
    assert (folder.root / ".trash" / "heron.toml").read_text(encoding="utf-8") == broken


def test_a_broken_module_does_not_take_its_ships_away(folder):
    write(folder.paths[DART], "")
    folder.read()
    assert (folder.saved.own, len(folder.problems)) == (STOCK.own, 1)


def test_a_deleted_file_goes_to_the_trash_and_comes_back_with_its_comments(folder):
    text = edit(folder.paths[HERON], "armour = 6", "armour = 6  # thin")
    folder.read()
    for _ in range(2):
        folder.write(STOCK.without(HERON))
        assert HERON not in Folder(folder.root).saved
        folder.write(STOCK)
    assert files(folder.root / ".trash") == {"heron.toml", "heron-2.toml"}
    assert folder.paths[HERON].read_text(encoding="utf-8") == text


def test_a_replaced_picture_goes_to_the_trash(folder):
    folder.write(STOCK.with_pictures({"heron.png": b"new"}))
    assert (folder.root / ".trash" / "heron.png").read_bytes() == b"heron"
    assert folder.saved.pictures == {"heron.png": b"new"}


def test_misplaced_and_twin_files_are_reported_and_scenarios_passed_over(folder):
    write(folder.root / "ships" / "HERON.toml", sample("ship.toml"))
    write(folder.root / "ships" / "pike.toml", sample("module.toml"))
    write(folder.root / "battle.toml", sample("scenario.toml"))
    folder.read()
    twin, misplaced = (problem.cause for problem in folder.problems)
    assert ("the same id" in twin, 'belongs in "modules"' in misplaced) == (True, True)
    assert folder.saved.own == STOCK.own


def test_if_one_file_cannot_be_written_none_is(tmp_path):
    (tmp_path / "heron.toml").mkdir()
    with pytest.raises(BadFile, match="a folder"):
        (folder := Folder(tmp_path)).write(STOCK)
    assert (folder.saved.own, files(tmp_path)) == ({}, set())
