from battledeck.core.ruleset import PUBLIC
from battledeck.voyage.business import Release
from battledeck.voyage.cards import Ask, Favour
from battledeck.voyage.commands import Errand
from battledeck.voyage.counsel.goods import bidding
from battledeck.voyage.counsel.wording import star_name
from battledeck_qt.rulebook.pages import section_on
from battledeck_qt.voyage.map import galaxy
from tests.engine.voyage.galaxy import living, with_influence, with_mood, with_pod
from tests.engine.voyage.peoples.visiting import at_pod, joined, standing
from tests.engine.voyage.staging import neighbour, with_captain
from tests.gui.conquest.touching import notes, touch
from tests.gui.player import settle
from tests.gui.voyage.bridge import Skipper


def at_page(qtbot, state, name="Peoples"):
    skipper = Skipper(qtbot, state)
    skipper.screen.turn_to(name)
    settle()
    return skipper, skipper.screen.page_named(name)


def favour_name(state, pod):
    return f"Favour: {state.setup.gazetteer.wish[pod.wish].name}"


def test_a_first_favour_is_one_click_in_the_stars_panel_and_then_commit(qtbot):
    state, pod = at_pod(temple=True)
    skipper = Skipper(qtbot, with_captain(state, met=("peoples",)))
    panel = skipper.screen.star.sheet
    badges = [each for layer in galaxy.layers(skipper.view) for each in layer.badges(skipper.view)]
    assert [(star, badge.title) for star, badge in badges] == [(pod.star, "Athenian pod")]
    assert "Prophesy" not in notes(panel)
    touch(panel, favour_name(state, pod))
    skipper.commit()
    assert standing(skipper.game.state, "athenians") > 0
    assert any("Athenian pod a favour" in line for line in skipper.report)


def test_orders_are_given_swapped_withdrawn_and_undone_on_the_page(qtbot):
    state, pod = at_pod()
    skipper, page = at_page(qtbot, state)
    refusals = []
    skipper.helm.refused.connect(refusals.append)
    touch(page.dossier, "Ask for a route")
    assert "influence with the Athenians" in refusals[0] and not skipper.helm.orders.deck
    assert "−4 Athenians, +2 Spartans" in notes(page.dossier)["Bombard"]
    for name in (favour_name(state, pod), "Favour, lowering loyalty", "Ask for a route"):
        touch(page.dossier, name)
    calls = [card for card in skipper.helm.orders.deck if isinstance(card, Favour | Ask)]
    assert calls == [Favour(pod.id, loyal=False), Ask(pod.id)]
    touch(page.dossier, "Favour, lowering loyalty")
    assert "It will do nothing" in notes(page.dossier)["Ask for a route"]
    skipper.choose("Undo withdraw favour, lowering loyalty")
    assert "It will do nothing" not in notes(page.dossier)["Ask for a route"]


def test_a_people_is_chosen_by_click_or_key_and_its_pod_is_travelled_to(qtbot):
    state, pod = at_pod()
    state = with_pod(
        state, "maya", star := neighbour(state, pod.star, wanted=lambda s: s.id != pod.star)
    )
    skipper, page = at_page(qtbot, with_mood(with_influence(state, 1, maya=7), "maya", loyalty=3))
    said = notes(page.roll)["Maya"]
    assert "with 7" in said and "In rebellion" in said
    touch(page.roll, "Maya")
    touch(page.dossier, f"Go to {star_name(state, star)}")
    assert skipper.helm.orders.errand == Errand("travel", star)
    page.roll.setFocus()
    skipper.keys("Return", on=page.roll)
    assert "Vikings" in notes(page.dossier) and not page.dossier.spots


def test_a_crowded_page_fits_names_its_rules_and_serves_an_onlooker(qtbot):
    state = living(20)
    skipper, page = at_page(qtbot, state)
    for sheet in (page.roll, page.sightings, page.dossier):
        sheet.repaint()
        for topic in {note.topic for note in sheet.notes}:
            assert section_on(topic).heading == topic
    assert (len(page.roll.spots), len(page.sightings.spots)) == (24, len(state.world.peoples.pods))
    for sheet in (page.roll, page.dossier):
        assert sheet.minimumHeight() <= sheet.parentWidget().height()
    skipper.helm.show(skipper.game.view(PUBLIC))
    assert "Your influence" not in notes(page.roll)["Maya"]
    assert "Bombard" not in notes(page.dossier) and notes(page.sightings)


def test_a_joined_pod_is_released_on_the_ship_page_and_never_sold(qtbot):
    state, part = joined(living(), spare=True)
    skipper, page = at_page(qtbot, state, "Ship")
    view, name = skipper.view, "Tech 3 Lance (Viking pod)"
    assert part not in [
        ware.part for ware in bidding.wares(view, view.captain, skipper.helm.orders)
    ]
    touch(page.rack, name)
    assert "with no ore" in notes(page.rack)[name] and "Weaponry skill +3" in skipper.words
    assert "Sell" not in skipper.buttons()
    skipper.press("Release")
    assert skipper.helm.orders.business == (Release(part.id),) and "Keep" in skipper.buttons()
    skipper.press("Fit")
    assert skipper.helm.orders.business == () and "Release" not in skipper.buttons()
