from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, Refused
from battledeck.core.revisions import REVISIONS, Copy, Revision, Revisions
from battledeck.files import packs
from battledeck.files.packs import Pack, pack_of, read_pack, write_pack
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.fleet.steps import Primes
from battledeck.fleet.tuning import TUNING
from tests.engine.files.samples import sample, write
from tests.engine.files.stocks import DART, HERON, HERON_TOML, RAPIER, own_stock, value_of

STOCK = own_stock()
HISTORY = Revisions((Revision("First", (Copy("heron", HERON_TOML.strip()),), "A\nnote"),))
SHIP_TOML = sample("ship.toml")


def zipped(tmp_path, members):
    with ZipFile(path := tmp_path / "pack.zip", "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_a_pack_carries_what_its_designs_need_and_no_more(tmp_path):
    needed = {
        Key(REVISIONS, "heron"): HISTORY,
        Key(TUNING, "fleet"): replace(STOCK.find(TUNING, "fleet"), round_ticks=500),
        Key(OFFICER_CARD, "grit"): value_of(sample("officer-card.toml")),
    }
    others = {
        Key(MODULE, "spare"): STOCK[DART],
        Key(SHIP, "mew"): replace(STOCK[HERON], picture="spare.png"),
        Key(REVISIONS, "mew"): HISTORY,
    }
    write_pack(path := tmp_path / "a.zip", pack_of(STOCK.put_all(needed | others), [HERON, RAPIER]))
    stock = read_pack(path, Stock()).stock
    assert stock.own == {**STOCK.own, **needed, RAPIER: STOCK[RAPIER]}
    assert stock.pictures == {"heron.png": b"heron"}


def test_a_module_that_only_a_deck_names_comes_along():
    stock = STOCK.put(RAPIER, replace(STOCK[RAPIER], deck=(Primes("dart"),)))
    assert set(pack_of(stock, [RAPIER]).stock.own) == {RAPIER, DART}


def test_an_id_that_another_system_would_refuse_is_not_packed():
    with pytest.raises(Refused, match='"what\\?"'):
        pack_of(STOCK.put(key := Key(SHIP, "what?"), STOCK[RAPIER]), [key])


def test_deletions_are_kept(tmp_path):
    write_pack(path := tmp_path / "a.zip", Pack(Stock(), [HERON, DART]))
    assert read_pack(path, Stock()).removed == [HERON, DART]


def test_a_folder_zipped_by_hand_may_use_the_cards_of_its_reader(tmp_path):
    junk = {"Fleet/.trash/old.toml": "", "__MACOSX/._Heron.toml": "", "../up.toml": "", "a.txt": ""}
    path = zipped(tmp_path, {"Fleet\\Heron.TOML": HERON_TOML.encode("utf-16"), **junk})
    assert read_pack(path, STOCK.without(HERON)).stock.own == {HERON: STOCK[HERON]}


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"a.txt": ""}, "holds no designs"),
        ({"ships/a.toml": "name ="}, r"a\.toml: this is not valid TOML"),
        ({"heron.toml": HERON_TOML}, r'heron\.toml: .*no module "dart"'),
        ({"a/x.toml": SHIP_TOML, "b/X.toml": SHIP_TOML}, "another ship of this id"),
        ({"a:b.toml": SHIP_TOML}, "no file can be named"),
        ({"nul.toml": SHIP_TOML}, "no file can be named"),
        ({"a\uff0f..\uff0f..\uff0fb.toml": SHIP_TOML}, "no file can be named"),
        ({"big.png": bytes(10_100_000)}, r"big\.png: it is 10.1 MB"),
    ],
)
def test_a_bad_pack_is_refused_by_name(tmp_path, members, cause):
    with pytest.raises(BadFile, match=f"pack.zip.*{cause}"):
        read_pack(zipped(tmp_path, members), Stock())


def test_a_pack_cut_short_is_refused(tmp_path):
    path = zipped(tmp_path, {"a.toml": SHIP_TOML})
    with pytest.raises(BadFile, match="cut short"):
        read_pack(write(path, path.read_bytes()[:-30]), Stock())


@pytest.mark.parametrize(("limit", "value"), [("PACK_FILES", 2), ("PACK_BYTES", 5000)])
def test_an_oversized_pack_is_neither_read_nor_written(tmp_path, monkeypatch, limit, value):
    pack = Pack(STOCK.with_pictures({"heron.png": bytes(5000)}))
    write_pack(path := tmp_path / "a.zip", pack)
    monkeypatch.setattr(packs, limit, value)
    with pytest.raises(BadFile, match="the limit is"):
        read_pack(path, Stock())
    with pytest.raises(BadFile, match="the limit is"):
        write_pack(path, pack)
