from collections import Counter

import pytest

from battledeck.files.stock import Stock
from battledeck.fleet import cards, paperwork
from battledeck.fleet.design import SHIP
from battledeck.fleet.legends import terms_of
from battledeck.fleet.ship import commission
from battledeck.fleet.steps import Primes
from battledeck.mechanics.toughness import marked
from battledeck_qt.look import theme
from battledeck_qt.poker import fittings, ticks
from battledeck_qt.poker.bundles import bundle_of
from battledeck_qt.printing import press
from battledeck_qt.printing.leaves import leaves_of
from battledeck_qt.printing.pieces import Options
from tests.gui.poker.samples import HALO, changed, monster

pytestmark = pytest.mark.usefixtures("qapp")


def painted(stock, keys=(HALO,)):
    leaves = leaves_of(bundle_of(stock, keys), Options("sheets", "letter"))
    for leaf in leaves:
        list(press.picturing(leaf, press.blank(leaf.pixels / 8)))
    return leaves


def test_every_built_in_ship_fits_one_page_of_the_shorter_paper():
    keys = [key for key in Stock().documents if key.kind is SHIP]
    assert len(leaves_of(bundle_of(Stock(), keys), Options("sheets", "letter"))) == len(keys)


def test_the_largest_ship_runs_on_to_more_pages():
    assert painted(monster())[1].caption.endswith("2 of 2")


def test_there_is_a_box_for_every_point_of_hull_armour_and_shield(monkeypatch):
    boxes = Counter()
    monkeypatch.setattr(ticks, "tick_box", lambda _, __, ink, **___: boxes.update([ink.name()]))
    painted(changed(hull=130, armour=17))
    with theme.using("light"):
        found = [boxes[theme.colour(name).name()] for name in ("hull", "armour", "shield")]
    assert found == [130, 17, 6 * 2 * 4]


@pytest.mark.parametrize(("hull", "armour"), [(14, 0), (26, 11), (3, 1), (2, 9)])
def test_the_rows_are_marked_in_the_order_of_the_rules(hull, armour):
    stock = changed(hull=hull, armour=armour)
    rows = paperwork.hull_rows(commission(stock[HALO], terms_of(stock).catalogue))
    boxes = "".join("a" * row.armour + "h" * row.hull for row in rows)
    for damage in range(hull + armour + 1):
        struck = boxes[:damage]
        assert (struck.count("h"), struck.count("a")) == marked(damage, hull, armour)


def test_the_default_deck_is_listed_with_its_special_cards(monkeypatch):
    listed = []
    monkeypatch.setattr(
        fittings, "_order", lambda face, place, times, *_: listed.append((face.name, place, times))
    )
    painted(changed(deck=(Primes("fighter", 2), cards.Special("blink"), cards.Fire())))
    assert listed == [("Fighter", 1, 2), ("Blink", 3, 1), ("Fire", 4, 1)]
