from msgspec.structs import replace

from battledeck.core.ruleset import PUBLIC
from battledeck.voyage.business import Foretell, Ordain
from battledeck.voyage.cards import Prophesy
from battledeck.voyage.religion.luck import luck_of
from battledeck_qt.rulebook.pages import section_on
from tests.engine.voyage.galaxy import living, with_influence
from tests.engine.voyage.peoples.visiting import at_pod
from tests.engine.voyage.staging import with_captain, with_world
from tests.gui.conquest.touching import notes, touch
from tests.gui.voyage.peoples.test_page import at_page


def devout(**mana):
    """At a temple, with a scientist and a medic."""
    state, pod = at_pod(temple=True)
    first = state.world.captains[0].officers[0]
    crew = replace(first, calling="science"), replace(first, id=900, calling="medical")
    state = with_captain(with_world(state, serial=901), officers=crew, mana=mana)
    return with_influence(state, athenians=20), pod


def test_a_click_on_the_almanac_asks_a_prophecy_which_shows_only_once_it_is_made(qtbot):
    state, _ = devout(wise=living().setup.laws.religion.directed)
    skipper, page = at_page(qtbot, state, "Religion")
    refusals, cell = [], "Your ship, turn 5"
    skipper.helm.refused.connect(refusals.append)
    for name in (cell, cell, cell, "Your ship, turn 6", "Your ship, turn 1"):
        touch(page.almanac, name)
    assert skipper.helm.orders.business == (Foretell(skipper.view.captain.officers[0].id, 0, 5),)
    assert len(refusals) == 1 and "Wise mana, and you have 0" in refusals[0]
    assert notes(page.almanac)[cell].startswith("You will learn it")
    skipper.commit()
    assert notes(page.almanac)[cell].startswith(luck_of(state, 0, 5).title())


def test_keys_walk_the_almanac_and_the_chosen_mana_pays_and_is_earned(qtbot):
    state, pod = devout(wise=20, merciful=10)
    skipper, page = at_page(qtbot, state, "Religion")
    touch(page.gauges, "Merciful mana")
    touch(page.gauges, "Fierce mana")
    page.almanac.setFocus()
    skipper.keys("Right", "Right", "Down", "Return", on=page.almanac)
    assert skipper.helm.orders.business == (Foretell(900, 1, 3),)
    for name in ("Prophesy", "Prophesy", "Prophesy", "Prophecies in the deck: 3"):
        touch(page.temples, name)
    assert skipper.helm.orders.deck == (Prophesy(pod.id, 900),) * 2
    touch(skipper.screen.star.sheet, "Prophesy")
    assert len(skipper.helm.orders.deck) == 3


def test_a_captain_becomes_a_prophet_and_steps_down(qtbot):
    skipper, page = at_page(qtbot, devout(wise=31)[0], "Religion")
    assert "one for 3 turns" in notes(page.gauges)["Be its prophet"]
    touch(page.gauges, "Be its prophet")
    skipper.commit()
    assert "Foresight" in notes(page.prophets)["Reyes"]
    touch(page.gauges, "Step down")
    assert skipper.helm.orders.business == (Ordain(None),)
    touch(page.gauges, "Step down")
    assert skipper.helm.orders.business == ()


def test_a_crowded_page_names_its_rules_and_shows_an_onlooker_only_the_prophets(qtbot):
    state = with_captain(with_captain(living(20), 3, prophet="fierce"), 4, leader=3)
    skipper, page = at_page(qtbot, state, "Religion")
    for sheet in (page.almanac, page.gauges, page.temples, page.prophets):
        sheet.repaint()
        for topic in {note.topic for note in sheet.notes}:
            assert section_on(topic).heading == topic
    assert page.gauges.minimumHeight() <= page.gauges.parentWidget().height()
    skipper.helm.show(skipper.game.view(PUBLIC))
    sides = state.setup.sides
    assert f"Followed by {sides[4]}" in notes(page.prophets)[sides[3]]
    assert not notes(page.gauges) and "Prophesy" not in notes(page.temples)
    assert notes(page.almanac)[f"{sides[0]}, turn 2"] == "Unknown."
