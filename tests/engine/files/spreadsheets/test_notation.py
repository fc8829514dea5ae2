import pytest
from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.core.errors import Invalid
from battledeck.files.conform import conform
from battledeck.files.spreadsheets import notation
from battledeck.fleet.design import Mount
from battledeck.fleet.modules import MODULE
from tests.engine.files.stocks import DART, HERON, own_stock

ODD_IDS = ("beam-2", "mark-3", "x", "7", "none", "dart,(copy)")
STOCK = own_stock().put_all({Key(MODULE, id): own_stock()[DART] for id in ODD_IDS})


def mounts(text):
    return [conform(mount, Mount) for mount in notation.read_modules(text, STOCK)]


def test_modules_and_ore_are_written_briefly():
    modules = "2 x impulse 1, dart 2 (port fore), beam 1 (all)"
    assert notation.modules_text(STOCK[HERON], STOCK) == modules
    assert notation.ore_text(STOCK[HERON], STOCK) == "X1 12, G2 0"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Beam", [Mount("beam")]),
        ("beam 2", [Mount("beam", 2)]),
        ("Mark 3", [Mount("mark-3")]),
        ("Dirty Bomb T3(Fore, Aft)", [Mount("dirty-bomb", 3, ("fore", "aft"))]),
        ("beam x2;\n 2× lance tech 4,", [Mount("beam")] * 2 + [Mount("lance", 4)] * 2),
        ("None", []),
    ],
)
def test_modules_are_read_as_people_type_them(text, expected):
    assert mounts(text) == expected


@pytest.mark.parametrize("id", ODD_IDS)
@pytest.mark.parametrize("count", [1, 2])
def test_a_module_of_any_id_reads_back(id, count):
    design = replace(STOCK[HERON], modules=(Mount(id, 2),) * count)
    assert tuple(mounts(notation.modules_text(design, STOCK))) == design.modules


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (notation.read_modules, "beam (fore, lance", "cannot be read"),
        (notation.read_modules, "25 x beam", "at most 24"),
        (notation.read_ore, "lots", "like this: X1 20"),
        (notation.read_ore, "X1 2, x1 = 3", "X1 is given twice"),
        (notation.read_layers, "3/2", "or four"),
        (notation.read_deck, "prime {kind = beam}", "cannot be read"),
    ],
)
def test_bad_notation_is_explained(read, text, cause):
    with pytest.raises(Invalid, match=cause):
        read(text, STOCK)
