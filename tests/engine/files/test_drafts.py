import pytest
from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.core.errors import BadFile
from battledeck.files.drafts import draft_path, keep_draft, recovered
from battledeck.files.folder import Folder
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
    assert (recovered(later), later.saved) == (stock, folder.saved)


def test_a_draft_goes_once_there_is_nothing_unsaved(folder):
    keep_draft(folder, with_egret(folder.saved))
    keep_draft(folder, folder.saved)
    assert (draft_path(folder.root).exists(), recovered(folder)) == (False, folder.saved)


def test_each_library_has_its_own_draft(folder, tmp_path):
    keep_draft(folder, with_egret(folder.saved))
    assert recovered(Folder(tmp_path / "other" / "fleet")).own == {}


def test_a_draft_leaves_alone_the_files_that_it_did_not_change(folder):
    keep_draft(folder, with_egret(folder.saved))
    folder.write(folder.saved.put(HERON, replace(folder.saved[HERON], armour=77)))
    stock = recovered(folder)
    assert (stock[HERON].armour, stock[EGRET].name) == (77, "Egret")


def test_a_deleted_card_stays_if_a_file_has_come_to_need_it(folder):
    keep_draft(folder, folder.saved.without(HERON, DART))
    folder.write(with_egret(folder.saved))
    assert recovered(folder).own.keys() == {DART, EGRET}


def test_a_damaged_draft_is_named_and_moved_out_of_harms_way(folder):
    keep_draft(folder, with_egret(folder.saved))
    path = draft_path(folder.root)
    path.write_bytes(cut := path.read_bytes()[:60])
    with pytest.raises(BadFile, match="could not be recovered") as caught:
        recovered(folder)
    keep_draft(folder, folder.saved)
    (aside,) = path.parent.iterdir()
    assert (str(aside), aside.read_bytes()) == (caught.value.file, cut)
