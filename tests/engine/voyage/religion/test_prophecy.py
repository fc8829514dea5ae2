import pytest
from msgspec.structs import replace

from battledeck.voyage.business import Foretell
from battledeck.voyage.cards import Prophesy
from battledeck.voyage.events import Fizzled, Learnt
from battledeck.voyage.religion.luck import luck_of
from battledeck.voyage.religion.records import CREEDS
from battledeck.voyage.specialities import SPECIALITIES
from tests.engine.voyage.galaxy import doing, living, thwarted, with_influence
from tests.engine.voyage.peoples.visiting import at_pod, fated, standing
from tests.engine.voyage.staging import reloaded, reseeded, told, turn, with_captain

STATE = living()
LAWS, OFFICER = STATE.setup.laws.religion, STATE.world.captains[0].officers[0]
CREED = LAWS.creeds[OFFICER.calling]


def prophecies(record):
    return [event.secret for event in told(record, Learnt)]


def test_a_random_prophecy_tells_something_new_and_true_for_influence_and_gives_3_mana():
    state, pod = at_pod(temple=True)
    record = turn(with_influence(state, athenians=50), [Prophesy(pod.id, OFFICER.id)] * 8)
    found, after = prophecies(record), reloaded(record.state)
    assert len({(each.subject, each.until) for each in found}) == 8
    for each in found:
        assert 1 < each.until <= 1 + LAWS.near
        assert each.luck == luck_of(state, each.subject, each.until)
    assert after.world.captains[0].mana == {CREED: 8 * 3}
    assert standing(after, "athenians") == 50 - 8 * LAWS.influence


def test_it_favours_rare_luck_and_the_captains_own_ship():
    state, pod = at_pod(state=living(13), temple=True)
    state, deck = with_influence(state, athenians=50), [Prophesy(pod.id, OFFICER.id)] * 5
    found = [each for seed in range(12) for each in prophecies(turn(reseeded(state, seed), deck))]
    assert sum(each.luck != "neutral" for each in found) > len(found) / 2
    assert len(found) / 5 < sum(each.subject == 0 for each in found) < len(found) * 2 / 3


@pytest.mark.parametrize(
    ("temple", "influence", "reason"),
    [
        (False, 9, "no temple"),
        (True, LAWS.influence - 1, "influence with the Athenians"),
    ],
)
def test_it_needs_a_temple_and_influence(temple, influence, reason):
    state, pod = at_pod(temple=temple)
    record = turn(with_influence(state, athenians=influence), [Prophesy(pod.id, OFFICER.id)])
    assert reason in told(record, Fizzled)[0].reason
    assert standing(record.state, "athenians") == influence


def test_each_calling_uses_one_of_the_four_kinds():
    state, pod = at_pod(temple=True)
    crew = tuple(replace(OFFICER, id=900 + n, calling=c) for n, c in enumerate(SPECIALITIES))
    state = with_influence(with_captain(state, officers=crew), athenians=50)
    mana = turn(state, [Prophesy(pod.id, each.id) for each in crew]).state.world.captains[0].mana
    assert mana == {creed: 3 * [*LAWS.creeds.values()].count(creed) for creed in CREEDS}


def test_a_directed_prophecy_picks_the_ship_and_turn_anywhere_for_mana():
    state = with_captain(STATE, mana={CREED: LAWS.directed + 1})
    last = 1 + LAWS.furthest
    record = doing(state, Foretell(OFFICER.id, 1, last), Foretell(OFFICER.id, 0, 2))
    assert [(s.subject, s.until, s.luck) for s in prophecies(record)] == [
        (1, last, luck_of(state, 1, last))
    ]
    assert record.state.world.captains[0].mana == {CREED: 1}
    assert thwarted(record) == [f"it takes {LAWS.directed} {CREED.title()} mana, and you have 1"]


def test_it_is_not_of_this_turn_nor_too_far_nor_known_nor_paid_in_another_kind():
    state = fated(with_captain(STATE, mana={CREED: 99}), "lucky", 5)
    record = doing(state, *(Foretell(OFFICER.id, 0, n) for n in (1, 2 + LAWS.furthest, 5)))
    assert len(thwarted(record)) == 3 and record.state.world.captains[0].mana == {CREED: 99}
    others = with_captain(STATE, mana={creed: 99 for creed in CREEDS if creed != CREED})
    assert thwarted(doing(others, Foretell(OFFICER.id, 0, 3)))


def test_a_prophet_pays_half_for_both():
    state, pod = at_pod(temple=True)
    state = with_influence(with_captain(state, prophet=CREED, mana={CREED: 90}), athenians=9)
    after = turn(state, [Prophesy(pod.id, OFFICER.id)]).state
    assert standing(after, "athenians") == 9 - (LAWS.influence + 1) // 2
    after = doing(state, Foretell(OFFICER.id, 0, 3)).state
    assert after.world.captains[0].mana[CREED] == 90 - (LAWS.directed + 1) // 2 - LAWS.upkeep
