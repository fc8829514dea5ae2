import re
from datetime import date
from zipfile import ZipFile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from openpyxl import Workbook

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, Refused
from battledeck.files.places import bundled
from battledeck.files.spreadsheets import export_designs, read_designs
from battledeck.files.spreadsheets.ships import SHIPS
from battledeck.files.stock import Stock
from battledeck.files.writing import plain
from battledeck.fleet.design import SHIP, Design
from tests.engine.files.samples import write
from tests.engine.files.stocks import DART, HERON, RAPIER, own_stock

STOCK = own_stock()
BARE = STOCK.without(HERON)
ANVIL = Key(SHIP, "anvil")
CHANGED = {RAPIER: replace(STOCK[RAPIER], name="Épée", armour=32, deflector=4, tunnel_drive=True)}
TABLE = "id,name,armour,deflector,tunnel_drive\nrapier,Épée,32,4+,yes\n"


@pytest.fixture
def read(tmp_path):
    return lambda content: read_designs(write(tmp_path / "a.csv", content), STOCK)


def workbook(tmp_path, **sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path := tmp_path / "a.xlsx")
    return path, book


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
class TestRoundTrip:
    def test_every_field_and_every_built_in_comes_back(self, tmp_path, name):
        assert len(plain(STOCK[HERON])) == len(msgspec.structs.fields(Design))
        ships = {Key(SHIP, id): design for id, design in STOCK.every(SHIP).items()}
        ships[Key(SHIP, "hulk-(2)")] = Design("=1+1", "frigate", "red", (), "<b>x</b>", ore={})
        export_designs(tmp_path / name, STOCK.put_all(ships), list(ships))
        assert read_designs(tmp_path / name, BARE) == (ships, [], [])

    def test_a_plain_design_replaces_all_of_a_rich_one(self, tmp_path, name):
        export_designs(tmp_path / name, Stock({HERON: STOCK[ANVIL]}), [HERON])
        assert read_designs(tmp_path / name, STOCK).designs == {HERON: STOCK[ANVIL]}

    @settings(max_examples=20)
    @given(text=st.text(min_size=1, max_size=12).filter(str.strip))
    def test_any_name_and_text_come_back(self, tmp_path_factory, name, text):
        stock = Stock().put(ANVIL, replace(STOCK[ANVIL], name=text, text=text))
        export_designs(path := tmp_path_factory.getbasetemp() / name, stock, [ANVIL])
        assert read_designs(path, Stock()).designs == stock.own


def test_the_manual_lists_every_column_and_its_example_reads(read):
    page = (bundled("docs") / "formats.md").read_text(encoding="utf-8")
    _, example, table = page.split("## Spreadsheets\n")[1].split("```")[:3]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\| (.*?) \|", table)))
    assert set(listed) == {"id", *(column.heading for column in SHIPS.columns)}
    assert [len(design.modules) for design in read(example).designs.values()] == [3, 2]


def test_only_ships_go_in_a_spreadsheet(tmp_path):
    with pytest.raises(Refused, match="Put Flèche in a pack"):
        export_designs(tmp_path / "a.csv", STOCK, [HERON, DART])


@pytest.mark.parametrize(
    "content",
    [
        *(TABLE.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        *(TABLE.replace("\n", ending) for ending in ("\r\n", "\r", ",,\n\n,,,\n")),
        *(TABLE.replace(",", mark).replace("32", "32,0") for mark in ";\t|"),
        "sep=:\n" + TABLE.replace(",", ":"),
        "Our fleet; by name, class; and so on\nName,Ann\n\n" + TABLE,
        TABLE + TABLE.splitlines()[0],
        TABLE + "Cruisers\nTotal,,32\n",
        ', Tunnel Drive ,ARMOR (boxes),,Deflector,shipName,ID\n,TRUE,"32,0",,4, "Épée" ,RAPIER\n',
        'id,name,armour,deflector,tunnel_drive,points,hull\nrapier,Épée,="32",4.0,WAHR,#REF!\n',
    ],
)
def test_a_file_is_read_however_it_was_saved_and_keeps_what_has_no_column(read, content):
    assert read(content)[:2] == (CHANGED, [])


def test_a_blank_cell_means_the_usual_value_or_keeps_what_has_none(read):
    (design,) = read(
        "id,name,class,hull,ore,shield layers,medical\nheron\xa0,,,,,,0\n"
    ).designs.values()
    old = STOCK[HERON]
    shield, officers = replace(old.shield, layers=0), replace(old.officers, medical=0)
    assert design == replace(old, hull=None, ore=None, shield=shield, officers=officers)


def test_a_row_with_no_id_gets_one_from_its_name(read):
    designs = read("name,class,color\nRapier,cruiser,\n../Sea Mew,Frigate,RED\n").designs
    assert designs == {
        RAPIER: replace(STOCK[RAPIER], ship_class="cruiser"),
        Key(SHIP, "sea-mew"): Design("../Sea Mew", "frigate", "red", ()),
    }


def test_every_bad_cell_is_named_and_its_row_left_out(read):
    designs, faults, _ = read(
        "sep=;\nTitle\n\nid;text;class;colour;modules;ecm\n"
        'anvil;"two\nlines";cruiser;red;beam;2\n'
        "halo;;cruser;red;baem;13\n"
        "tack;#REF!;;;beam 7;2,5\n"
        "Anvil;;;;;0\n"
        ";;frigate\n"
        "../up;;frigate\n"
        "mew;;frigate;\n"
        "wisp;;;;;1;5\n"
    )
    assert list(designs) == [ANVIL]
    assert faults == [
        'Row 5, column C (class): "cruser" is not a choice here. Did you mean "cruiser"?',
        'Row 5, column E (modules): modules[1].type: there is no module "baem". '
        'Did you mean "beam"?',
        "Row 5, column F (ecm): it must be at most 12, not 13",
        "Row 6, column B (text): its formula gave the error #REF!",
        "Row 6, column E (modules): modules[1].tech: it must be at most 6, not 7",
        "Row 6, column F (ecm): expected a whole number, but found 2.5",
        'Row 7, column A (id): row 4 has the id "anvil" too',
        "Row 8, column A (id): a row needs an id or a name",
        'Row 9, column A (id): no file can be named "../up". Try "up"',
        "Row 10, column D (colour): a new ship needs its colour",
        'Row 10: "mew" is a new ship, so it needs these columns: name',
        'Row 11, column G: it is past the last heading. Put any ";" in quotes',
    ]


def test_a_heading_given_twice_reads_nothing(read):
    fault = "Row 1, column AB (armour): column B has this heading too"
    assert read(f"id,armour{',' * 26}Armor\nanvil,1\n")[:2] == ({}, [fault])


@pytest.mark.parametrize("depth", [40, 400, 4000])
def test_a_condition_nested_too_deeply_is_a_fault(read, depth):
    when = "{test='not', part=" * depth + "{test='has-fired'}" + "}" * depth
    (fault,) = read(f"id;deck\nanvil;fire {{when={when}}}\n").faults
    assert "(deck)" in fault
    assert "32" in fault


def test_notes_tell_of_all_that_was_passed_over(read):
    content = "id,armuor,,picture,Owner,ecm\nanvil,3,x,gone.png,Zoë\nFrigates,,,,\ntack,1"
    designs, faults, notes = read(content.encode("cp1252"))
    assert (len(designs), faults) == (2, [])
    assert notes == [
        "It is not UTF-8, so it was read as Windows-1252. Check any accented letters.",
        "Row 4 ends early. The file may have been cut short.",
        'Column B, "armuor", is not known, and is ignored. Did you mean "armour"?',
        "Column C has no heading, and is ignored.",
        'Column E, "Owner", is not known, and is ignored.',
        'Row 2: there is no picture "gone.png".',
        'Row 3, "Frigates", is not a design, and is ignored.',
    ]


@pytest.mark.parametrize(
    ("content", "cause"), [("a,b\n1,2\n", "no header"), ("\nid,name\n,\n", "no designs under")]
)
def test_a_table_with_no_designs_is_refused(read, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(content)


def test_designs_are_found_on_a_later_sheet(tmp_path):
    header = [None, *TABLE.splitlines()[0].split(",")]
    ships = [["Fleet"], [], header, [None, "rapier", "Épée", "32,0", 4, True]]
    path, _ = workbook(tmp_path, People=[["Name", "Age"], ["Ann", 3]], Ships=ships)
    note = 'The sheet "Ships" was read, and not "People".'
    assert read_designs(path, STOCK) == (CHANGED, [], [note])


def test_a_cell_merged_down_a_column_serves_all_its_rows(tmp_path):
    rows = [["id", "armour"], ["tack", 9], ["halo"], ["anvil"]]
    path, book = workbook(tmp_path, Ships=rows)
    book["Ships"].merge_cells("B2:B3")
    book.save(path)
    assert [design.armour for design in read_designs(path, STOCK).designs.values()] == [9, 9, 0]


def test_a_formula_gives_its_saved_value_and_lost_cells_are_faults(tmp_path):
    header = ["id", "armour", "name", "points"]
    rows = [["anvil", "=4*8", 1701, "=1"], ["halo", "=1+1"], ["tack", "#DIV/0!", date(2024, 3, 2)]]
    path, _ = workbook(tmp_path, Ships=[header, *rows])
    with ZipFile(path) as plain_book, ZipFile(saved := tmp_path / "b.xlsx", "w") as archive:
        for part in plain_book.namelist():
            archive.writestr(part, plain_book.read(part).replace(b"4*8</f>", b"4*8</f><v>32</v>"))
    designs, faults, _ = read_designs(saved, STOCK)
    assert designs == {ANVIL: replace(STOCK[ANVIL], armour=32, name="1701")}
    assert [fault.split(". ")[0] for fault in faults] == [
        "Row 3, column B (armour): its formula has no saved value",
        "Row 4, column B (armour): its formula gave the error #DIV/0!",
        "Row 4, column C (name): a spreadsheet made a date or time of this cell",
    ]
