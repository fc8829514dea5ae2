import re
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor

from battledeck.core.content import Key
from battledeck.files.places import bundled
from battledeck.files.stock import Stock
from battledeck.fleet.design import Shield
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD, Officers
from battledeck_qt.look import theme
from battledeck_qt.poker import stamps
from battledeck_qt.poker.faces import FACED
from tests.gui.poker.samples import GROUND, HALO, LONG, PLACE, changed, monster, picture, shown

pytestmark = pytest.mark.usefixtures("qapp")
LANCE, LOCKOUT = Key(MODULE, "lance"), Key(OFFICER_CARD, "lockout")


def pixels(image):
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rows[..., :3].astype(int)


def check_stays_on_the_card(stock, key):
    image, notes = shown(stock, key)
    outside = pixels(image)
    outside[10:388, 20:290] = GROUND.getRgb()[:3]
    assert (outside == GROUND.getRgb()[:3]).all()
    rim = pixels(image)[30:368, [22, 30, 279, 287]]
    assert (rim == rim[0, 0]).all()
    assert notes
    assert all(PLACE.contains(note.rect) for note in notes)
    return notes


def test_every_built_in_stays_inside_its_rim_and_names_real_rules():
    stock = Stock()
    rules = "".join((bundled("docs") / n).read_text("utf-8") for n in ("rules.md", "skirmish.md"))
    keys = [key for key in stock.documents if key.kind in FACED]
    topics = {note.topic for key in keys for note in check_stays_on_the_card(stock, key)}
    assert topics <= set(re.findall(r"(?m)^#+ (.*)", rules))


def test_the_largest_ship_shows_everything_and_nothing_overlaps():
    notes = check_stays_on_the_card(monster(), HALO)
    assert sum(note.topic == "Modules" for note in notes) == 24
    assert {LONG, "Ghost field", "Deflector", "Medical officer"} <= {note.title for note in notes}
    assert not [(a, b) for a, b in combinations(notes, 2) if a.rect.intersects(b.rect)]


def test_a_bare_hull_and_the_wildest_weapon_have_cards():
    check_stays_on_the_card(changed(modules=(), text="", shield=Shield()), HALO)
    weapon = replace(Stock()[LANCE].weapon, chart=(10_000,) * 15, hits=30, target_rads=10_000)
    wild = changed(LANCE, name=LONG, weapon=weapon, icon="unknown", text="Words. " * 700)
    check_stays_on_the_card(wild, LANCE)


@pytest.mark.parametrize(
    ("key", "edit"),
    [
        (HALO, {"name": "Nimbus"}),
        (HALO, {"colour": "red"}),
        (HALO, {"silhouette": "cruiser-green"}),
        (HALO, {"text": "Other words."}),
        (HALO, {"defence_names": {"shield": "Aegis"}}),
        (HALO, {"shield": Shield(6, (2, 2, 1, 2))}),
        (HALO, {"officers": Officers(science=2)}),
        (LANCE, {"rads": 9}),
        (LOCKOUT, {"rarity": "wild"}),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else value.id,
)
def test_an_edit_shows_at_once(key, edit):
    assert shown(Stock(), key)[0] != shown(changed(key, **edit), key)[0]


@pytest.mark.parametrize("look", ["dark", "light", "ink"])
def test_kept_parts_look_as_they_would_if_painted_afresh(monkeypatch, look):
    shown(changed(hull=99))
    kept = pixels(shown(Stock(), look=look)[0])
    monkeypatch.setattr(stamps, "_LARGEST_SCALE", 0)
    assert abs(kept - pixels(shown(Stock(), look=look)[0])).mean() < 1.5


def test_saving_ink_leaves_most_of_the_paper_bare():
    before = theme.current()
    card = pixels(shown(Stock(), look="ink")[0])[20:378, 30:280]
    assert card.mean() > 0.85 * 255
    assert theme.current() == before


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_picture_takes_the_place_of_the_silhouette(format):
    stock = changed(picture="own").with_pictures({"own": picture("#00c000", format)})
    seen = shown(stock)[0].pixelColor(155, 110)
    assert seen.getRgb() == pytest.approx(QColor("#00c000").getRgb(), abs=4)


@pytest.mark.parametrize("pictures", [{}, {"own": b"not a picture"}])
def test_a_missing_or_bad_picture_leaves_the_silhouette(pictures):
    assert shown(changed(picture="own").with_pictures(pictures))[0] == shown(Stock())[0]
