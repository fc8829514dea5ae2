import subprocess
import sys

import pytest
from msgspec.structs import replace

from battledeck.files.folder import Folder
from tests.engine.cli.running import data, refusal, run, text
from tests.engine.files.samples import write
from tests.engine.files.stocks import HERON, RAPIER, own_stock

STOCK = own_stock()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def sheet(tmp_path):
    return lambda content: write(tmp_path / "sheet.csv", content)


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.zip"])
def test_export_then_import_gives_the_same_designs_with_what_they_need(tmp_path, home, out, name):
    Folder(home).write(STOCK)
    file = tmp_path / name
    assert data("export", "heron", "rapier", "--out", file)["written"] == [str(file)]
    written = data("import", file, "--out", out)["written"]
    assert set(written) == set(map(str, out.rglob("*.*")))
    saved = Folder(out).saved
    assert saved.own == {**STOCK.own, RAPIER: STOCK[RAPIER]}
    assert saved.pictures == {"heron.png": b"heron"}
    assert data("import", file, "--out", out)["written"] == []
    assert data("check", file)[0]["kind"] == ("pack" if name == "a.zip" else "spreadsheet")


def test_a_pack_needs_nothing_installed(tmp_path, out):
    (folder := Folder(tmp_path / "theirs")).write(STOCK)
    text("export", folder.paths[HERON], "--out", tmp_path / "a.zip")
    text("import", tmp_path / "a.zip", "--out", out)
    assert data("cost", out / "heron.toml") == data("cost", folder.paths[HERON])


def test_rows_merge_onto_the_folders_design_and_else_onto_the_installed(sheet, out):
    listed = text("import", sheet("id,armour\nrapier,99\n"), "--out", out)
    assert f"New: {out / 'rapier.toml'}\n  armour: {STOCK[RAPIER].armour} → 99" in listed
    text("import", sheet("id,ecm\nrapier,3\n"), "--out", out, "--overwrite")
    assert Folder(out).saved[RAPIER] == replace(STOCK[RAPIER], armour=99, ecm=3)


def test_nothing_is_overwritten_unasked(sheet, out):
    Folder(out).write(STOCK)
    file = sheet("id,armour\ntack,1\nheron,9\n")
    message = refusal("import", file, "--out", out)
    assert ("--overwrite" in message, "armour: 6 → 9" in message) == (True, True)
    preview = data("import", file, "--out", out, "--preview", "--overwrite")
    assert [change["status"] for change in preview["changes"]] == ["new", "changed", "unchanged"]
    assert (preview["written"], Folder(out).saved.own) == ([], STOCK.own)


def test_an_unreadable_file_or_another_picture_is_not_overwritten_unasked(tmp_path, home, out):
    Folder(home).write(STOCK)
    text("export", "heron", "--out", pack := tmp_path / "a.zip")
    for path in (out / "heron.toml", out / "pictures" / "heron.png"):
        write(path, "mine")
        assert f"Changed: {path}\n" in refusal("import", pack, "--out", out)
    text("import", pack, "--out", out, "--overwrite")
    assert [path.read_text() for path in (out / ".trash").iterdir()] == ["mine", "mine"]


def test_a_librarys_folder_of_ships_uses_that_librarys_cards(sheet, out):
    (out / "ships").mkdir(parents=True)
    Folder(out).write(STOCK)
    result = data("import", sheet("id,ecm\nheron,3\n"), "--out", out / "ships", "--overwrite")
    assert result["written"] == [str(out / "ships" / "heron.toml")]


def test_every_bad_cell_is_listed_and_nothing_is_written(sheet, out):
    file = sheet("id,ecm,hul\ntack,1\nanvil,lots\nhalo,13\n")
    for message in (refusal("import", file, "--out", out, "--json"), run("check", file).stderr):
        for words in (str(file), "Row 3, column B (ecm)", "Row 4, column B (ecm)", '"hull"?'):
            assert words in message
    assert not out.exists()


def test_bad_arguments_are_explained(sheet, out):
    file = sheet("id,ecm\ntack,1\n")
    assert ".csv or .xlsx" in refusal("export", "tack", "--out", out)
    assert "only ships" in refusal("export", "beam", "--out", file)
    assert "no such file" in refusal("import", out / "gone.xlsx", "--out", out)
    assert "is a file" in refusal("import", file, "--out", file)


def test_neither_loads_qt_and_a_csv_file_needs_no_openpyxl(tmp_path):
    code = """from battledeck_qt.launch import main
import sys
for sys.argv[1:] in (["export", "tack", "--out", "a.csv"], ["import", "a.csv", "--out", "."]):
    try:
        main()
    except SystemExit as stop:
        assert not stop.code
assert not [name for name in sys.modules if name.startswith(("PySide", "openpyxl"))]
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "tack.toml").exists()


def test_importing_an_exported_scenario_says_where_it_goes(tmp_path, home, out):
    text("export", "toll-gate", "--out", gift := tmp_path / "gift.toml")
    assert f"copy it to {home / 'scenarios'}" in refusal("import", gift, "--out", out)
