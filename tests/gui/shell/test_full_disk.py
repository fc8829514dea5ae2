"""Every way of writing, when the disk will take nothing. A benchmark runs these on real disks."""

import errno
import os
import subprocess
from contextlib import suppress

import pytest
from PySide6.QtWidgets import QInputDialog, QMessageBox

import battledeck
from battledeck.files import shelf
from battledeck.files.folder import Folder
from battledeck.files.games import load
from battledeck.files.packs import read_pack
from battledeck.files.places import bundled
from battledeck.files.stock import Stock
from battledeck.lab.editor import sources
from battledeck.lab.editor.easel import Easel
from battledeck_qt.printing.dialog import PrintDialog
from tests.gui.designer import Designer
from tests.gui.player import Player, settle, skirmish

REAL = os.environ.get("REAL_DISK")
"""`full` or `read-only`, to mount a small disk of that kind."""
CAUSE = "the disk is read-only" if REAL == "read-only" else "there is no space left on the disk"


class Pretended:
    def __init__(self, home, monkeypatch):
        self._home, self._failing, real = home, False, os.replace

        def replace(source, target):
            if self._failing and str(home) in str(target):
                raise OSError(errno.ENOSPC, "No space left on device")
            real(source, target)

        monkeypatch.setattr(os, "replace", replace)

    def fail(self, failing=True):
        self._failing = failing


class Mounted:
    def __init__(self, home):
        self._home = home
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", home], check=True)

    def fail(self, failing=True):
        if REAL == "read-only":
            command = ["mount", "--bind", "-o", "ro", self._home] if failing else ["umount"]
            subprocess.run([*command, self._home], check=True)
        elif failing:
            with suppress(OSError):
                (self._home / "ballast").write_bytes(b"x" * 2**21)
        else:
            (self._home / "ballast").unlink()


@pytest.fixture
def disk(home, monkeypatch):
    home.mkdir(exist_ok=True)
    return Mounted(home) if REAL else Pretended(home, monkeypatch)


def boxes(player):
    return [box for box in player.window.findChildren(QMessageBox) if box.isVisible()]


def told(player, title, answer="OK"):
    settle()
    (box,) = boxes(player)
    assert title in box.text() and CAUSE in box.text() and player.window.isVisible()
    if shots := os.environ.get("SHOTS"):
        box.grab().save(f"{shots}/{title}.png")
    next(button for button in box.buttons() if answer in button.text()).click()
    settle()


def test_a_game_goes_on_warns_once_and_can_be_saved_elsewhere(disk, qtbot, home, tmp_path):
    player = Player(qtbot, game=skirmish())
    player.window.sitting.filing.save_to(mine := home / "mine.json")
    disk.fail()
    player.press("Suggest all")
    player.press("Commit")
    told(player, "Autosave is not working")
    player.press("Skip")
    player.play_round()
    assert (boxes(player), player.game.rounds) == ([], 2)
    player.choose("Save")
    told(player, "The game was not saved", "Cancel")
    assert not player.window.close()
    told(player, "This is not saved", "Save as")
    Designer.give_file(player, home / "other.json")
    told(player, "The game was not saved", "Save as")
    Designer.give_file(player, tmp_path / "elsewhere.json")
    assert not player.window.isVisible()
    assert battledeck.load(tmp_path / "elsewhere.json").digest() == player.game.digest()
    assert battledeck.load(mine).rounds == battledeck.load(shelf.entries()[0].path).rounds == 0
    assert not list(home.rglob("*.tmp"))


def test_autosave_takes_up_again_once_there_is_room(disk, qtbot):
    player = Player(qtbot, game=skirmish())
    disk.fail()
    player.press("Suggest all")
    player.choose("Save the deck as a doctrine")
    player.window.findChild(QInputDialog).accept()
    told(player, "The doctrine was not saved")
    assert not player.window.close()
    told(player, "This is not saved", "Cancel")
    disk.fail(False)
    assert player.window.close()
    assert load(shelf.game_to_continue()[0][0].path).draft(0) == player.game.draft(0) is not None


def test_a_studio_keeps_its_work_and_its_files(disk, designer, qtbot, home, tmp_path, monkeypatch):
    designer.press("Hull")
    designer.type("Armour value", "40")
    designer.press("Save")
    disk.fail()
    if REAL:
        monkeypatch.setattr("tempfile.tempdir", str(home))
    for armour in ("41", "42"):
        designer.type("Armour value", armour)
        designer.desk.autosaver.flush()
    told(designer, "Autosave is not working")
    designer.press("Save")
    told(designer, "The library was not saved", "Cancel")
    for what, name in (("spreadsheet", "a.csv"), ("spreadsheet", "a.xlsx"), ("pack", "a.zip")):
        designer.choose(f"Export a {what}")
        designer.give_file(home / name)
        told(designer, "That did not work")
    designer.choose("Print")
    (dialog := designer.window.findChild(PrintDialog)).save_to(str(home / "a.pdf"))
    qtbot.waitUntil(lambda: not dialog.runner.busy, timeout=20_000)
    told(designer, "That did not work")
    dialog.close()
    assert not designer.window.close()
    told(designer, "This is not saved", "Export a pack")
    designer.give_file(tmp_path / "rescued.zip")
    assert not designer.window.isVisible()
    key = designer.desk.bench.design
    assert read_pack(tmp_path / "rescued.zip", Stock()).stock[key].armour == 42
    assert Folder(home).saved[key].armour == 40


def test_a_data_folder_that_cannot_be_used_is_named_at_the_start(disk, qtbot, home, monkeypatch):
    if REAL:
        disk.fail()
    else:
        (home / "file").touch()
        monkeypatch.setenv("BATTLEDECK_HOME", str(home / "file" / "data"))
    player = Player(qtbot)
    assert "Nothing will be autosaved" in player.words
    player.choose("Light theme")
    (box,) = boxes(player)
    assert "preferences were not saved" in box.text()
    box.close()
    player.choose("Light theme")
    assert boxes(player) == []


@pytest.mark.skipif(not REAL, reason="the benchmark runs it")
def test_the_editor_keeps_its_scenario(disk, qtbot, tmp_path):
    player = Player(qtbot, game=skirmish())
    player.choose("Scenario editor")
    editor = player.window.studio
    draft, _ = sources.opened(bundled("resources") / "scenarios" / "first-blood.toml")
    editor.desk.open(Easel(draft, sources.Source(), unsaved=True))
    disk.fail()
    player.choose("Save")
    told(player, "The scenario was not saved", "Cancel")
    editor.desk.announce()
    assert not player.window.close()
    told(player, "This is not saved", "Save elsewhere")
    Designer.give_file(player, tmp_path / "elsewhere.toml")
    assert battledeck.new_game(tmp_path / "elsewhere.toml").status.title == editor.desk.draft.name
