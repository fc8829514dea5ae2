import pytest

from battledeck.core.content import Key
from battledeck.core.errors import BattledeckError
from battledeck.files.references import stock_for
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from tests.engine.files.samples import write

GRAPPLE = 'format = 1\nkind = "module"\nname = "Grapple"\nrole = "sensor"\nore = "G"\n'


def ship(name, more="modules = []"):
    return f'format = 1\nname = "{name}"\nclass = "frigate"\ncolour = "red"\n{more}\n'


def test_ids_name_ships_and_cards_and_make_nothing_the_designers_own():
    stock, keys = stock_for(["Rapier", "beam", "rapier"])
    assert keys == [Key(SHIP, "rapier"), Key(MODULE, "beam"), Key(SHIP, "rapier")]
    assert not stock.own


def test_a_file_brings_the_cards_of_its_library(tmp_path):
    write(tmp_path / "modules" / "grapple.toml", GRAPPLE)
    file = write(tmp_path / "ships" / "a.toml", ship("A", 'modules = [{ type = "grapple" }]'))
    stock, (key,) = stock_for([str(file)])
    assert stock.find(MODULE, stock[key].modules[0].type).name == "Grapple"


def test_designs_and_pictures_that_share_a_name_all_survive(tmp_path):
    files = []
    for name in "AB":
        write(tmp_path / name / "pictures" / "art.png", name.encode())
        text = ship(name, 'modules = []\npicture = "art.png"')
        files.append(str(write(tmp_path / name / "ships" / "rapier.toml", text)))
    stock, keys = stock_for(["rapier", *files])
    assert [stock[key].name for key in keys] == ["Rapier", "A", "B"]
    assert [stock.pictures[stock[key].picture] for key in keys[1:]] == [b"A", b"B"]


def test_an_unknown_id_gets_the_nearest():
    with pytest.raises(BattledeckError, match='Did you mean "rapier"'):
        stock_for(["rapeir"])
