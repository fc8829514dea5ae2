import pytest
from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.core.errors import Refused
from battledeck.files.spreadsheets import export_designs, read_designs
from battledeck.fleet.design import SHIP
from battledeck.skirmish.character import CHARACTER, Character
from tests.engine.files.samples import write
from tests.engine.skirmish.bestiary import GHOUL, STOCK

ANN, KNOWN = Key(CHARACTER, "ann"), Key(CHARACTER, "ghoul")
FULL = Character(
    '=Zoë, "the" 熊',
    ("cave-bear", "strong", "strong"),
    ("brawn", "odd", "bite", "brawn"),
    {"for": 0, "str": -3, "siz": 9},
    ("fangs", "plate", "plate"),
    "crowd",
    17,
    "wolf",
    "ann.png",
    "Two;\nlines",
)


def read(tmp_path, text):
    return read_designs(write(tmp_path / "sheet.csv", text), STOCK.put(KNOWN, GHOUL))


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
def test_every_field_comes_back(tmp_path, name):
    stock = STOCK.put_all({ANN: FULL, KNOWN: GHOUL})
    export_designs(tmp_path / name, stock, [ANN, KNOWN])
    onto = STOCK.with_pictures({"ann.png": b"ann"})
    assert read_designs(tmp_path / name, onto) == ({ANN: FULL, KNOWN: GHOUL}, [], [])


def test_a_sheet_typed_by_hand_may_use_names_levels_and_attributes(tmp_path):
    text = "Name;Archetype;Traits;Gear;Attributes\nAnn;Elite;Brawn+, [Berserker];none;544|333|313\n"
    traits, changes = ("brawn", "brawn", "berserker"), {"cca": 1, "mov": -1}
    assert read(tmp_path, text) == ({ANN: Character("Ann", ("elite",), traits, changes)}, [], [])


@pytest.mark.parametrize("cell", ["-1", "(1)", "1-", "−1"])
def test_changes_outweigh_attributes_with_a_note(tmp_path, cell):
    designs, _, (note,) = read(tmp_path, f"id,attributes,str change\nghoul,402|044|424,{cell}\n")
    assert designs == {KNOWN: replace(GHOUL, changes={"str": -1})}
    assert "Row 2: its parts make its attributes 402|043|424" in note


def test_headings_that_suit_ships_too_go_by_the_ids(tmp_path):
    assert list(read(tmp_path, "id,name\nghoul,Gus\n").designs) == [KNOWN]
    assert list(read(tmp_path, "id,name\nhalo,Gus\n").designs) == [Key(SHIP, "halo")]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Ann,Elite,Clews,", 'C (traits): there is no trait "Clews". Did you mean "Claws"?'),
        ("Ann,,Claws,", "B (archetypes): a new character needs its archetypes"),
        ("Ann,Elite,,222|22", 'D (attributes): "222|22" is not nine attributes'),
    ],
)
def test_a_bad_cell_is_named(tmp_path, row, fault):
    designs, (found,), _ = read(tmp_path, f"name,archetypes,traits,attributes\n{row}\n")
    assert not designs
    assert found.startswith(f"Row 2, column {fault}")


def test_ships_and_characters_do_not_share_a_sheet(tmp_path):
    with pytest.raises(Refused, match="Put Halo in a pack"):
        export_designs(tmp_path / "a.csv", STOCK.put(KNOWN, GHOUL), [KNOWN, Key(SHIP, "halo")])
