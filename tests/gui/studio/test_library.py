import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QInputDialog, QLabel, QListWidget, QTreeWidget

from battledeck.files.folder import Folder
from battledeck.files.packs import pack_of, read_pack, write_pack
from battledeck.files.stock import Stock
from tests.engine.files.stocks import HERON, own_stock
from tests.gui.designer import Designer
from tests.gui.player import settle


def armoured(designer, armour=40):
    designer.press("Hull")
    designer.type("Armour value", str(armour))


def rename(designer, name):
    designer.press("Rename")
    dialog = designer.window.findChild(QInputDialog)
    dialog.setTextValue(name)
    dialog.accept()
    settle()


def test_search_and_filters_narrow_the_list_but_never_hide_something_new(designer):
    designer.type("Search the library", "cruiser LANCE")
    assert "Corona" in designer.listed and "Anvil" not in designer.listed
    designer.pick("Filter", "Mine")
    assert designer.listed == []
    designer.buttons()["New"].defaultAction().menu().actions()[0].trigger()
    settle()
    assert designer.listed[:2] == ["New ship", "Anvil"]


def test_a_search_for_a_ship_does_not_hide_a_card_that_is_opened_from_it(designer):
    designer.type("Search the library", "anvil")
    designer.press("Edit the card Missile")
    assert "Missile" in designer.listed


def test_duplicate_rename_and_delete_are_undone_across_saves(designer, home):
    def saved():
        designer.keys("Ctrl+S")
        return [design.name for design in Folder(home).saved.own.values()]

    designer.keys("Ctrl+D")
    rename(designer, "Heron")
    assert (saved(), designer.listed[0]) == (["Heron"], "Heron")
    designer.keys("Del", on=designer.yard.library.list)
    assert saved() == []
    for expected in (["Heron"], ["Anvil copy"], []):
        designer.keys("Ctrl+Z")
        assert saved() == expected
    designer.press("Delete")
    assert "Anvil is built in" in designer.words


def test_typing_a_name_is_one_step_and_one_copy(designer):
    designer.press("Look")
    designer.type("Name", "Grey heron")
    assert [key.id for key in designer.desk.stock.own] == ["grey-heron"]
    designer.keys("Ctrl+Z", on=designer.part("Name"))
    assert (designer.part("Name").text(), designer.undo_name) == ("Anvil", "")


def test_a_revision_keeps_the_win_rate_and_can_be_gone_back_to(designer):
    armoured(designer)
    designer.finish()
    designer.press("Revisions")
    designer.type("Revision name", "Thick")
    assert (
        f"{designer.lab.gauge.rate} of 8" in designer.part("Revisions", QListWidget).item(0).text()
    )
    armoured(designer, 1)
    designer.press("Revisions")
    designer.press("Go back to it")
    assert designer.design.armour == 40


def test_a_file_reloads_live_and_keeps_its_comments(designer, home, qtbot):
    armoured(designer)
    designer.press("Save")
    designer.type("ECM value", "2")
    text = (path := home / "ships" / "anvil-copy.toml").read_text()
    path.write_text(text.replace("armour = 40", "armour = "))
    qtbot.waitUntil(lambda: "anvil-copy.toml: this is not valid TOML" in designer.words)
    assert designer.design.armour == 40
    # Many editors save by replacing the file.
    (spare := home / "spare").write_text(text.replace("armour = 40", "armour = 55  # thick"))
    spare.replace(path)
    qtbot.waitUntil(lambda: designer.part("Armour value").text() == "55")
    designer.press("Save")
    assert "armour = 55  # thick" in path.read_text() and "ecm = 2" in path.read_text()
    assert "cannot be read" not in designer.words


def test_unsaved_work_is_back_after_closing(designer, qtbot, workers, home):
    designer.press("Hull")
    designer.slide("ECM", 0.5, release=False)
    design = designer.design
    designer.window.close()
    later = Designer(qtbot, workers)
    assert (later.design, Folder(home).saved.own) == (design, {})
    assert "Your unsaved work is back" in later.words and "later changes" not in later.words


def test_recovered_work_warns_of_a_file_that_was_changed_since(designer, qtbot, workers, home):
    armoured(designer)
    designer.press("Save")
    designer.slide("ECM", 0.5, release=False)
    designer.window.close()
    (path,) = (home / "ships").iterdir()
    later = path.stat().st_mtime + 3600
    os.utime(path, (later, later))
    assert f"would replace later changes to {path.name}" in Designer(qtbot, workers).words


def test_work_that_cannot_be_saved_is_not_closed_unasked(designer, home):
    home.mkdir(exist_ok=True)
    for name in ("ships", "autosaves"):
        (home / name).write_text("in the way")
    armoured(designer)
    designer.press("Save")
    assert "The library was not saved" in designer.words
    designer.press("Cancel")
    assert not designer.window.close()
    designer.press("Cancel")
    assert designer.design.armour == 40


def test_a_designs_file_opens_with_its_folder_and_each_library_keeps_its_draft(designer, tmp_path):
    (folder := Folder(tmp_path / "fleet")).write(own_stock())
    armoured(designer)
    designer.window.open(str(folder.paths[HERON]))
    settle()
    assert (designer.design, designer.desk.stock.own) == (folder.saved[HERON], folder.saved.own)
    designer.choose("Open my library")
    assert (designer.design.name, designer.design.armour) == ("Anvil copy", 40)


def test_a_pack_is_previewed_and_cannot_be_taken_without_its_cards(designer, tmp_path):
    write_pack(tmp_path / "in.zip", pack_of(own_stock(), [HERON]))
    designer.press("Import")
    designer.give_file(tmp_path / "in.zip")
    card = designer.part("Changes", QTreeWidget).topLevelItem(3)
    card.setCheckState(0, Qt.CheckState.Unchecked)
    designer.press("Import")
    assert ('no module "dart"' in designer.words, designer.desk.stock.own) == (True, {})
    card.setCheckState(0, Qt.CheckState.Checked)
    designer.press("Import")
    designer.choose("Export a pack")
    designer.give_file(tmp_path / "out")
    assert read_pack(tmp_path / "out.zip", Stock()).stock == pack_of(own_stock(), [HERON]).stock


def test_a_bad_cell_is_shown_and_cancel_changes_nothing(designer, tmp_path):
    (tmp_path / "in.csv").write_text("id;armour\nanvil;lots\ncorona;9\n")
    designer.press("Import")
    designer.give_file(tmp_path / "in.csv")
    assert "lots" in designer.part("Changes", QTreeWidget).topLevelItem(0).child(0).text(0)
    assert "0 new, 1 changed" in designer.words
    designer.press("Cancel")
    assert designer.desk.stock.own == {}


@pytest.mark.parametrize("name", ["<b>x</b> & " + "W" * 69, "=1+1"], ids=["markup", "formula"])
def test_a_name_stays_text_and_never_widens_the_window(designer, tmp_path, name):
    rename(designer, name)
    assert designer.undo_name == "rename"
    designer.press("Pin")
    for page in ("Hull", "Look", "Deck", "Revisions", "Modules"):
        designer.press(page)
    designer.press("Edit the card Beam")
    designer.press("Save")
    for page in designer.lab.pages:
        designer.press(page)
        assert designer.window.size().toTuple() == (1366, 768)
    labels = [each for each in designer.window.findChildren(QLabel) if name[:4] in each.text()]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    designer.press("Back")
    tip = designer.yard.library.list.item(0).toolTip()
    assert name in QTextDocumentFragment.fromHtml(tip).toPlainText()
    designer.choose("Export a spreadsheet")
    designer.give_file(tmp_path / "fleet.csv")
    assert ",=1+1" not in (tmp_path / "fleet.csv").read_text()
    designer.press("Delete")
    assert (
        name in QTextDocumentFragment.fromHtml(designer.buttons()["Undo"].toolTip()).toPlainText()
    )
    designer.press("Import")
    designer.give_file(tmp_path / "fleet.csv")
    designer.press("Import")
    assert designer.listed[0] == designer.design.name == name
