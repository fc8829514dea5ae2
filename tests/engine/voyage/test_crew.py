"""Officers: experience, the tables, age and health."""

from collections import Counter

import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.core.dice import Dice
from battledeck.voyage import crew, health, rankings, ships
from battledeck.voyage import events as ev
from battledeck.voyage.specialities import SPECIALITIES, related
from battledeck.voyage.state import Ailment, Deed, Grade, Standing
from tests.engine.voyage.staging import (
    career,
    primes,
    submit,
    told,
    turn,
    with_captain,
    with_levels,
    with_parts,
    with_world,
)

START = career()
CREW, OFFICER = START.setup.tuning.crew, START.world.captains[0].officers[0]


def with_officer(state=START, **changes):
    return with_captain(state, officers=(replace(state.world.captains[0].officers[0], **changes),))


def first(state):
    return state.world.captains[0].officers[0]


def aged(state, *deck):
    return first(turn(state, deck).state).age - first(state).age


def test_each_turn_an_officers_experience_is_settled():
    grades = {"science": Grade(2, 12), "medical": Grade(2, 11), "weaponry": Grade(3, 2)}
    after = {"science": (3, 4), "medical": (2, 9), "weaponry": (2, 2)}
    assert first(turn(with_officer(grades=grades)).state).grades == after


def test_the_best_officer_aboard_gives_the_skill():
    officers = OFFICER, replace(OFFICER, id=900, grades={"engineering": Grade(4, 0)})
    state = with_captain(START, officers=officers)
    skills = [ships.skill(state, state.world.captains[0], each) for each in SPECIALITIES[:2]]
    assert skills == [4, 1]


@pytest.mark.parametrize(
    ("count", "paid"), [(13, [3, 2, 1, 1, 1, 1, 1] + [0] * 6), (10, [3, 1, 1, 1, 1] + [0] * 5)]
)
def test_a_table_pays_the_top_half_the_top_tenth_and_the_first(count, paid):
    tallies = range(count, 0, -1)
    assert [rankings.pay(tally, tallies) for tally in tallies] == paid


def test_nobody_is_paid_for_doing_nothing():
    assert not told(turn(START), ev.Earned)


def test_tables_count_the_last_50_turns_and_pay_experience_and_renown():
    state = with_captain(START, deeds=(Deed(1, "engineering", 5),))
    last = turn(turn(with_world(state, turn=49)).state)
    assert told(last, ev.Earned)[0].awards == (ev.Award(OFFICER.id, "engineering", 3),)
    standings = last.state.world.standings
    assert standings[0].score - standings[1].score == standings[0].renown == 6
    assert not told(turn(last.state), ev.Earned)


def test_the_skill_tree_gives_a_related_point_for_each_one_earned_if_it_is_on():
    def gained(state):
        crew.earn(record := submit(state), 0, "study", [ev.Award(first(state).id, "science", 30)])
        return {each: grade.experience for each, grade in first(record.state).grades.items()}

    assert gained(START) == {"science": 30}
    assert sum((spread := gained(career(skill_tree=True))).values()) == 60
    assert len(spread) > 2


def test_the_walk_ends_nearby_more_often_than_far_off():
    # From a fork the walk goes down half the time, and from the root it ends anywhere alike.
    ends = Counter(related("science", Dice(seed)) for seed in range(3000))
    expected = dict.fromkeys(SPECIALITIES, 1 / 12) | {"science": 1 / 3, "medical": 1 / 3}
    assert {end: n / 3000 for end, n in ends.items()} == pytest.approx(expected, abs=0.03)


def test_berths_run_from_1_in_the_lowest_tenth_to_10_in_the_top():
    state = with_world(career(10), standings=tuple(Standing(score=n) for n in range(10)))
    assert [crew.berths(state, seat) for seat in range(10)] == list(range(1, 11))


def test_equals_share_the_middle_of_their_berths():
    standings = tuple(Standing(score=n) for n in (0, 1, 1, 1, 1, 1, 1, 1, 2, 2))
    state = with_world(career(10), standings=standings)
    assert [crew.berths(state, seat) for seat in (0, 1, 9)] == [1, 5, 10]


def test_an_injury_ages_once_and_a_disease_every_turn():
    state = with_officer(injuries=(Ailment("Burn", 12, 0),), diseases=(Ailment("Cough", 3, 0),))
    assert aged(state) == CREW.months + 15
    assert aged(turn(state).state) == CREW.months + 3


def test_rads_are_stress():
    assert aged(with_captain(START, rads=5 * CREW.rads_a_month)) == CREW.months + 5


def test_life_support_lessens_more_in_better_hands_but_never_stops_ageing():
    ill = with_officer(diseases=(Ailment("Cough", 4, 0),))
    support = primes(ill, "life-support")
    states = [with_levels(ill, medical=level) for level in (1, 3, 9)]
    assert [aged(state, *support) - CREW.months for state in states] == [3, 1, 0]


def test_a_sick_bay_cures_and_halves_an_injury_at_best_however_often_it_is_used():
    state = with_officer(injuries=(Ailment("Burn", 12, 0),), diseases=(Ailment("Cough", 3, 0),))
    state = with_parts(state, 0, ("sick-bay", 6))
    care = *primes(state, "sick-bay"), v.Treat()
    assert aged(state, *care) == aged(state, *care * 3) == CREW.months + 6
    assert first(turn(state, care).state).diseases == ()


def test_treating_an_injury_again_spends_no_card():
    state = with_officer(injuries=(Ailment("A fall", 18, 0),))
    record = turn(state, (*primes(state, "sick-bay"), v.Treat()) * 2)
    assert len(told(record, ev.Treated)) == len(told(record, ev.Fizzled)) == 1


def test_the_risk_of_death_begins_with_old_age_and_ends_in_certainty():
    ages = CREW.youngest, CREW.old, CREW.old + 10, CREW.oldest
    young, old, older, oldest = (health.risk_of_death(START.setup, 12 * age) for age in ages)
    assert 0 == young == old < older < oldest == 1


def test_when_the_last_officer_dies_a_cadet_signs_on():
    record = turn(with_officer(age=12 * CREW.oldest))
    assert told(record, ev.Lived)[0].lives[0].died
    assert record.state.world.captains[0].officers == (told(record, ev.Joined)[0].officer,)
