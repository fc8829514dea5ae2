import pytest
from msgspec.structs import replace

from battledeck.voyage.cards import Ask, Bombard, Collect, Favour, Smuggle, Subvert
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.peoples import regard, visits
from battledeck.voyage.peoples.events import Favoured
from battledeck.voyage.pilot import errands
from tests.engine.voyage import galaxy, staging
from tests.engine.voyage.galaxy import living, with_influence, with_mood
from tests.engine.voyage.peoples.visiting import at_pod, favour, standing
from tests.engine.voyage.staging import (
    moved,
    primes,
    reseeded,
    told,
    turn,
    view_of,
    with_captain,
)

STATE, POD = at_pod()
NOTHING = Commit()


def offered(card, orders=NOTHING, state=STATE):
    return visits.visit(view_of(state), orders, state.world.peoples.pod(card.pod), card)


def effects(visit):
    return [each.words for each in visit.effects]


def test_a_favour_promises_just_the_range_that_it_earns():
    visit = offered(Favour(POD.id))
    records = (turn(reseeded(STATE, seed), visit.order.does) for seed in range(20))
    earned = {told(record, Favoured)[0].influence for record in records}
    least, most = min(earned), max(earned)
    assert visit.order.figure == f"+{least}–{most} · 100%"
    assert effects(visit)[1] == f"−{least // 2} to −{most // 2} Spartans"


def test_its_odds_fall_with_the_cards_in_hand_and_with_foreseen_luck():
    parts = STATE.world.captains[0].parts
    first = next(part for part in parts if part.type == "sensor")
    worn = tuple(replace(p, held=int(p == first)) if p.type == "sensor" else p for p in parts)
    state = with_captain(STATE, parts=worn)
    visit = offered(Favour(POD.id), state=state)
    chance = told(turn(state, visit.order.does), Favoured)[0].roll.chance
    assert chance < 1 and visit.order.figure.endswith(f" {chance:.0%}")
    assert offered(Favour(POD.id), state=at_pod(luck="doomed")[0]).order.figure.endswith("doomed")


@pytest.mark.parametrize("kind", [Bombard, Subvert, Smuggle])
def test_harm_and_crime_show_the_least_that_comes_of_them(kind):
    state = at_pod(luck="doomed")[0]
    visit = offered(kind(POD.id), state=state)
    after = turn(state, visit.order.does).state
    gain = after.world.captains[0].credits - state.world.captains[0].credits
    change = f"{standing(after, 'athenians'):+} Athenians".replace("-", "−")
    assert effects(visit)[0] == (f"{gain} credits or more" if kind is Smuggle else change)


def test_a_favour_warns_of_the_rebellion_that_it_would_cause():
    state = with_mood(STATE, "athenians", loyalty=10)
    assert "they rebel" in effects(offered(Favour(POD.id, loyal=False), state=state))
    assert "they rebel" not in effects(offered(Favour(POD.id), state=state))


def test_nothing_is_offered_or_said_of_systems_that_are_not_met():
    state = with_captain(STATE, met=("peoples",))
    assert [*map(type, visits.cards_at(view_of(state), POD))] == [Favour, Ask, Bombard]
    assert "loyalty" not in offered(Favour(POD.id), state=state).order.help
    assert regard.regard(view_of(state), "athenians").mood is None


def test_one_that_is_given_is_withdrawn_with_its_cards_or_replaced_by_its_other_form():
    other = Commit((*primes(STATE, "impulse"), Collect()))
    orders = offered(Favour(POD.id), other).order.does
    again = offered(Favour(POD.id), orders).order
    assert again.given and again.does == other
    swapped = offered(Favour(POD.id, loyal=False), orders).order.does
    assert swapped.deck == (*orders.deck[:-1], Favour(POD.id, loyal=False))


def test_a_ship_that_was_leaving_stays_for_it_and_keeps_its_errand():
    errand = Errand("travel", 0)
    leaving = Commit(errands.deck_for(view_of(STATE), errand), errand=errand)
    order = offered(Favour(POD.id), leaving).order
    after = turn(STATE, order.does).state
    assert "stays for it" in order.help and standing(after, "athenians") > 0
    assert (after.world.captains[0].star, after.world.captains[0].errand) == (POD.star, errand)


def test_from_afar_it_shows_its_terms_and_offers_the_way_with_a_warning_if_too_late():
    state = moved(STATE, 0)
    visit, view = offered(Favour(POD.id), state=state), view_of(state)
    assert visit.distant and visit.order.barred and "Athenians" in effects(visit)[0]
    journey = visits.journey(view, NOTHING, POD)
    assert journey.order.does == Errand("travel", POD.star) and not journey.effects
    assert visits.journey(view, NOTHING, replace(POD, leaves=0)).effects


def test_a_boon_that_hangs_on_this_turns_favour_says_so():
    assert "it takes" in offered(Ask(POD.id)).order.barred.lower()
    visit = offered(Ask(POD.id), Commit(favour(STATE, POD)))
    assert not visit.order.barred and "counts on" in effects(visit)[-1]


def test_the_roll_call_pairs_enemies_and_finds_who_leads():
    state = with_influence(with_influence(living(), romans=3, inca=2), 1, romans=5, inca=2)
    called = regard.roll_call(view_of(state))
    feuding = [each.culture for each in called if each.culture.enemy]
    assert [each.culture for each in called[: len(feuding)]] == feuding and len(called) == 24
    assert all(a.enemy == b.id for a, b in zip(feuding[::2], feuding[1::2], strict=True))
    leaders = {each.culture.id: each.leaders for each in called if each.leaders}
    assert leaders == {"romans": (1,), "inca": (0, 1)}


def test_a_pod_that_is_asked_to_join_is_not_said_to_be_gone():
    state = galaxy.with_pod(galaxy.with_influence(galaxy.living(), athenians=99), boon="join")
    pod, view = state.world.peoples.pods[-1], staging.view_of(state)
    later = visits.visit(view, Commit((Ask(pod.id),)), pod, Smuggle(pod.id))
    assert "must come before the card that makes the pod join" in later.order.barred
