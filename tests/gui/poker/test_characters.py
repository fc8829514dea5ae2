from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor

from battledeck.core.content import Key
from battledeck.skirmish.arena import parade
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.options import options
from battledeck.skirmish.paperwork import main_attacks
from battledeck.skirmish.squads import SQUAD, Member, Squad
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.poker.bundles import bundle_of
from battledeck_qt.printing import press
from battledeck_qt.printing.leaves import leaves_of
from battledeck_qt.printing.pieces import Options
from tests.engine.skirmish.bestiary import CATALOGUE, GHOUL, STOCK
from tests.gui.poker.samples import LONG, picture, shown
from tests.gui.poker.test_faces import check_stays_on_the_card

pytestmark = pytest.mark.usefixtures("qapp")
KEY, BAND = Key(CHARACTER, "ann"), Key(SQUAD, "band")
ANN = Character("Ann", ("average",), equipment=("sword", "rifle", "vest"))
BOOK = catalogue_of(STOCK).book
EVERYTHING = Character(
    f"Мария 熊 {LONG}"[:80],
    tuple(BOOK.archetypes)[:8],
    tuple(BOOK.traits)[:60],
    equipment=tuple(BOOK.equipment)[:60],
    text="Words. " * 700,
)


def having(character=ANN, *members):
    squad = Squad("Band", members or (Member(character="ann"),) * 2, budget=100)
    return STOCK.put_all({KEY: character, BAND: squad})


def test_attacks_have_the_figures_of_the_rules():
    skilled = replace(ANN, changes={"cca": 1, "str": 1})
    lines = {line.name: line.figures for line in main_attacks(parade(skilled, CATALOGUE))}
    assert (lines["Sword"], lines["Rifle"]) == (("+2", "30", "1"), ("+0", "14", "10"))


def test_the_largest_character_and_squad_fit_and_nothing_overlaps():
    members = [Member(character="ann", name=f"{n} {LONG}"[:80], wounds=(n,)) for n in range(16)]
    stock = having(EVERYTHING, *members)
    for key in (KEY, BAND):
        notes = check_stays_on_the_card(stock, key)
        boxes = [note.rect.adjusted(0.1, 0.1, -0.1, -0.1) for note in notes]
        assert not [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])]
    assert {member.name.strip() for member in members} <= {note.title for note in notes}


@pytest.mark.parametrize(
    "edit",
    [
        {"name": "Bea"},
        {"changes": {"mov": 1, "int": -1}},
        {"equipment": ("sword", "rifle", "helmet")},
        {"tier": "crowd"},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_an_edit_shows_on_its_card_and_its_squads(edit):
    for key in (KEY, BAND):
        assert shown(having(), key)[0] != shown(having(replace(ANN, **edit)), key)[0]


def test_a_picture_takes_the_place_of_the_figure():
    stock = having(replace(ANN, picture="own")).with_pictures({"own": picture("#00c000")})
    seen = shown(stock, KEY)[0].pixelColor(155, 110)
    assert seen.getRgb() == pytest.approx(QColor("#00c000").getRgb(), abs=4)


def test_a_squad_brings_each_member_and_one_of_each_ability():
    bundle = bundle_of(having(), [BAND], extras=True)
    scene = parade(ANN, catalogue_of(STOCK))
    assert len(bundle.cards) == 3 + len(options(scene, scene.fighters[0]))
    assert len({sheet.name for sheet in bundle.sheets}) == 2


@pytest.mark.parametrize("form", ["cards", "sheets"])
def test_every_tier_and_a_survivor_print(tmp_path, form):
    hurt = Member(own=GHOUL, wounds=(3, 0, 9), severed=(4,))
    members = (hurt, *(Member(own=replace(ANN, tier=tier)) for tier in ("mook", "crowd")))
    bundle = bundle_of(having(ANN, *members), [BAND], extras=True)
    leaves = leaves_of(bundle, Options(form))
    list(press.saving(leaves, out := tmp_path / "band.pdf", bundle.title))
    assert out.read_bytes().count(b"/MediaBox") == len(leaves)
    assert form == "cards" or len(leaves) == 3
