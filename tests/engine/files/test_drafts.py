import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.files.drafts import has_draft, keep_draft, recover
from battledeck.files.folder import Folder
from battledeck.files.packs import read_pack
from battledeck.fleet.design import SHIP
from tests.engine.files.stocks import DART, HERON, own_stock

EGRET = Key(SHIP, "egret")


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path / "fleet")
    folder.write(own_stock())
    return folder


def with_egret(stock):
    egret = replace(stock[HERON], name="Egret", picture="egret.png")
    return stock.with_pictures({"egret.png": b"egret"}).put(EGRET, egret)


def test_new_changed_and_deleted_documents_come_back_with_their_pictures(folder):
    stock = with_egret(folder.saved).without(HERON)
    stock = stock.put(DART, replace(stock[DART], rads=9))
    keep_draft(folder, stock)
    later = Folder(folder.root)
    assert (recover(later).stock, later.saved) == (stock, folder.saved)


def test_a_draft_goes_once_there_is_nothing_unsaved(folder):
    keep_draft(folder, with_egret(folder.saved))
    keep_draft(folder, folder.saved)
    assert (has_draft(folder.root), recover(folder).stock) == (False, folder.saved)


def test_each_library_has_its_own_draft(folder, tmp_path):
    keep_draft(folder, with_egret(folder.saved))
    assert recover(Folder(tmp_path / "other" / "fleet")).stock.own == {}


def test_a_draft_leaves_alone_the_files_that_it_did_not_change(folder):
    keep_draft(folder, with_egret(folder.saved))
    folder.write(folder.saved.put(HERON, replace(folder.saved[HERON], armour=77)))
    stock = recover(folder).stock
    assert (stock[HERON].armour, stock[EGRET].name) == (77, "Egret")


def test_a_deleted_card_stays_if_a_file_has_come_to_need_it(folder):
    keep_draft(folder, folder.saved.without(HERON, DART))
    folder.write(with_egret(folder.saved))
    assert recover(folder).stock.own.keys() == {DART, EGRET}


def test_a_damaged_draft_is_named_and_moved_out_of_harms_way(folder):
    keep_draft(folder, with_egret(folder.saved))
    path = folder.unsaved.path
    path.write_bytes(cut := path.read_bytes()[:60])
    stock, _, (fault,) = recover(folder)
    keep_draft(folder, with_egret(stock))
    assert "could not be recovered" in fault.cause
    assert (stock, Path(fault.file).read_bytes()) == (folder.saved, cut)


def left_by_a_copy(root, change, time):
    other = Folder(root)
    keep_draft(other, change(other.saved))
    os.utime(other.unsaved.path, (time, time))


def armoured(armour):
    return lambda stock: stock.put(HERON, replace(stock[HERON], armour=armour))


def test_what_two_copies_left_comes_back_together(folder, home):
    left_by_a_copy(folder.root, with_egret, 1)
    left_by_a_copy(folder.root, armoured(77), 2)
    stock, _, set_aside = recover(folder)
    assert (stock[HERON].armour, stock[EGRET].name, set_aside) == (77, "Egret", [])
    assert len(list((home / "autosaves").iterdir())) == 1
    assert recover(Folder(folder.root)).stock == stock


def test_of_two_copies_changes_to_one_design_the_older_is_set_aside_as_a_pack(folder):
    left_by_a_copy(folder.root, armoured(11), 1)
    left_by_a_copy(folder.root, armoured(22), 2)
    stock, _, (fault,) = recover(folder)
    assert (stock[HERON].armour, "other changes to Héron" in fault.cause) == (22, True)
    assert read_pack(Path(fault.file), stock).stock[HERON].armour == 11


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such file")
def test_changes_to_a_file_that_only_this_system_could_name_come_back(folder):
    folder.paths[HERON].rename(folder.root / "why?.toml")
    folder.read()
    stock = folder.saved.put(key := Key(SHIP, "why?"), replace(folder.saved[key], armour=77))
    keep_draft(folder, stock)
    assert recover(Folder(folder.root)).stock[key].armour == 77


def test_a_save_that_stops_between_two_files_is_finished_by_the_draft(folder, monkeypatch):
    def stop_at_the_ship(source, target, real=os.replace):
        if Path(target).name == "heron.toml":
            raise SystemExit
        real(source, target)

    old = folder.saved
    stock = armoured(77)(old).put(DART, replace(old[DART], rads=9))
    keep_draft(folder, stock)
    monkeypatch.setattr(os, "replace", stop_at_the_ship)
    with pytest.raises(SystemExit):
        folder.write(stock)
    later = Folder(folder.root)
    assert (later.saved[DART], later.saved[HERON]) == (stock[DART], old[HERON])
    assert recover(later).stock == stock


def test_a_draft_moves_with_the_data_folder(home, monkeypatch):
    keep_draft(Folder(home), own_stock())
    monkeypatch.setenv("BATTLEDECK_HOME", str(moved := home.rename(home.with_name("moved"))))
    assert recover(Folder(moved)).stock.own == own_stock().own
