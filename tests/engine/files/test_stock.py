import pytest
from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.core.errors import BattledeckError, Refused
from battledeck.files.stock import Stock, sound
from battledeck.fleet.design import SHIP
from tests.engine.files.stocks import DART, HERON, RAPIER, own_stock

STOCK = own_stock()


def test_an_own_document_hides_a_built_in_until_it_is_removed():
    changed = STOCK.put(RAPIER, replace(STOCK[RAPIER], armour=99))
    assert changed.every(SHIP)["rapier"].armour == 99 != STOCK.every(SHIP)["rapier"].armour
    assert changed.unlike(STOCK) == STOCK.unlike(changed) == [RAPIER]
    assert changed.without(RAPIER)[RAPIER] == Stock()[RAPIER]


def test_a_value_is_kept_as_it_would_be_read_back():
    design = STOCK.put(HERON, replace(STOCK[HERON], name=" Mew ", ore={"X1": 2}))[HERON]
    assert (design.name, design.ore) == ("Mew", {"x1": 2})


def test_what_could_not_be_saved_is_refused():
    with pytest.raises(Refused, match="ecm: it must be at most 12"):
        STOCK.put(HERON, replace(STOCK[HERON], ecm=13))
    with pytest.raises(Refused, match='no module "dart"'):
        Stock().put_all({HERON: STOCK[HERON]})


def test_documents_are_put_after_those_that_they_need():
    assert Stock().put_all({HERON: STOCK[HERON], DART: STOCK[DART]}).own == STOCK.own


def test_a_module_in_use_goes_only_with_its_ships():
    with pytest.raises(Refused, match="Flèche is still used by Héron"):
        STOCK.without(DART)
    assert not STOCK.without(DART, HERON).own


def test_a_new_key_avoids_own_and_built_in_ids():
    keys = [STOCK.new_key(SHIP, name) for name in ("Heron", "Rapier", "Sea/Mew")]
    assert keys == [Key(SHIP, id) for id in ("heron-2", "rapier-2", "sea-mew")]


def test_an_unknown_id_gets_the_nearest():
    with pytest.raises(BattledeckError, match='Did you mean "heron"'):
        STOCK.find(SHIP, "herron")


def test_sound_leaves_out_only_what_refers_to_nothing():
    stock, faults = sound(Stock({HERON: STOCK[HERON], RAPIER: STOCK[RAPIER]}))
    assert (list(stock.own), list(faults)) == ([RAPIER], [HERON])
