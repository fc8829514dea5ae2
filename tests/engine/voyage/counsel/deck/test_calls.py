"""A living galaxy's cards in the hand, and its business in the agenda."""

import pytest

from battledeck.voyage import business as b
from battledeck.voyage import cards as c
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel import guidance
from battledeck.voyage.counsel.deck import offers, rehearsal
from battledeck.voyage.counsel.deck.agenda import agenda
from battledeck.voyage.counsel.deck.timetable import timetable
from battledeck.voyage.forecast import forecast
from battledeck.voyage.intrigue.events import Smuggled
from battledeck.voyage.peoples.events import Favoured
from battledeck.voyage.pilot import errands
from tests.engine.voyage import galaxy, staging
from tests.engine.voyage.staging import view_of, with_captain, with_secret

EMPTY = galaxy.living(without=("religion",))
POD = galaxy.with_pod(EMPTY)
LIVING = {*c.PodCall.__subclasses__(), c.Excavate}


def hand(state):
    found = offers.hand(view_of(state), Commit(), None)
    return {offer.kind: offer for offer in found if offer.kind in LIVING}


def temple(luck=None):
    state = galaxy.with_influence(galaxy.with_pod(galaxy.living(), temple=True), athenians=30)
    state = with_secret(state, "archaeological", 0, depth=1)
    return with_secret(state, "religious", 0, until=1, subject=0, luck=luck) if luck else state


def test_a_card_is_in_the_hand_only_at_a_pod_or_dig_of_a_system_that_has_been_met():
    assert not hand(EMPTY) and not hand(with_captain(POD, met=()))
    assert {*hand(with_captain(POD, met=("peoples",)))} == {c.Favour, c.Ask, c.Bombard}
    found = hand(temple())
    assert {*found} == LIVING
    assert all(offer.promise.figure and not offer.fault for offer in found.values())


def test_a_card_goes_to_the_next_pod_when_the_first_has_had_it():
    state = galaxy.with_pod(POD, "romans")
    first, second = state.world.peoples.pods[-2:]
    assert hand(state)[c.Favour].card.pod == first.id
    state = staging.turn(state, hand(state)[c.Favour].bundle).state
    card = hand(state)[c.Favour].card
    assert card.pod == second.id
    choices = offers.choices(view_of(state), state.world.captains[0], card, None)
    assert [label for heading, label, _ in choices if heading == "Pod"] == ["Athenians", "Romans"]


def test_the_figures_hold_what_the_rules_then_give():
    found, earned, taken = hand(POD), set(), []
    for seed in range(40):
        state = staging.reseeded(POD, seed)
        earned |= {
            e.influence for e in staging.told(staging.turn(state, found[c.Favour].bundle), Favoured)
        }
        taken += [
            e.credits for e in staging.told(staging.turn(state, found[c.Smuggle].bundle), Smuggled)
        ]
    assert found[c.Favour].promise.figure == f"+{min(earned)}–{max(earned)}"
    assert f"At least {min(taken)} credits" in found[c.Smuggle].promise.words


def test_harm_says_what_it_will_cost():
    found, laws = hand(POD), POD.setup.laws
    assert f"costs {laws.pods.harm} influence with the Athenians" in found[c.Bombard].doubt
    assert f"falls to −{laws.secrets.disgrace}" in found[c.Smuggle].doubt
    assert "Spartans" in found[c.Favour].doubt


@pytest.mark.parametrize(
    ("luck", "chance"), [(None, 0.5), ("lucky", 0.75), ("blessed", 1), ("doomed", 0)]
)
def test_odds_allow_for_luck_that_is_known(luck, chance):
    offer = hand(state := temple(luck))[c.Excavate]
    assert offer.promise.chance == chance and (luck or "1 try") in offer.promise.words
    view = view_of(state)
    *_, slot = timetable(view, offer.bundle, forecast(view, Commit(offer.bundle)))
    assert bool(slot.caution.warning) == (luck == "doomed")


def test_odds_never_allow_for_the_luck_that_a_forecast_invents():
    turns = (staging.with_world(temple(), turn=turn) for turn in range(1, 16))
    assert {hand(state)[c.Excavate].promise.chance for state in turns} == {0.5}


def test_a_rehearsal_names_a_secret_only_by_its_kind():
    found = hand(state := temple())
    deck = found[c.Prophesy].bundle + found[c.Smuggle].bundle
    for run in rehearsal.runs(rehearsal.Trial(view_of(state), Commit(deck)), range(5)):
        assert run.finds == ("A prophecy", "Evidence of a crime") and not any(run.faults)


def test_business_is_listed_with_what_would_thwart_it_and_is_not_repeated():
    state = with_captain(EMPTY, credits=150)
    view, orders = view_of(state), galaxy.business(b.Found("One"), b.Found("Two"))
    first, second = agenda(view, orders)
    assert (first.matter, first.fault, first.without.business) == ("gates", "", (b.Found("Two"),))
    assert second.fault and second.fault in guidance.next_step(view, orders)
    assert not guidance.idle(view, orders)
    assert errands.standing(view_of(staging.turn(state, orders).state)) == Commit()
