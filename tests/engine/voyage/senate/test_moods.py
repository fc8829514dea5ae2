import pytest

from battledeck import voyage as v
from battledeck.voyage.senate import calendar, moods
from battledeck.voyage.senate.records import Mood
from tests.engine.voyage.galaxy import legislated, with_mood, with_pod, with_senators
from tests.engine.voyage.senate.politics import day, federation, seated, sit
from tests.engine.voyage.staging import moved, neighbour, primes, turn, with_parts

LAWS = federation().setup.laws.senate
HOUSE = with_senators(federation(), maya=0, khmer=1, nubians=2, song=2)


def test_a_people_with_neither_loyalty_nor_fear_at_10_is_in_rebellion():
    found = [Mood(*each).rebel for each in ((9, 9), (10, 0), (0, 10), (0, 0))]
    assert found == [True, False, False, True]
    assert moods.moved(Mood(19, 1), loyalty=4, fear=-3) == Mood(20, 0)


def test_a_rebels_senator_has_no_votes_and_drops_a_place_each_turn():
    state = with_mood(with_mood(HOUSE, "maya", loyalty=9), "khmer", loyalty=9)
    assert [*calendar.voters(day(state, 2))] == [2]
    orders = [[*seated(state := sit(state).state)] for _ in range(3)]
    assert orders[0] == ["nubians", "maya", "khmer", "song"]
    assert orders[1] == orders[2] == ["nubians", "song", "maya", "khmer"]


def test_fear_fades_until_a_cowed_people_rebels():
    state = with_mood(legislated(HOUSE, "senate", fading=2), "song", loyalty=3, fear=11)
    for _ in range(4):
        state = sit(state).state
    assert state.world.senate.moods["song"] == Mood(3, 9)


def calling(*modules):
    state = with_pod(moved(HOUSE, neighbour(HOUSE)), "inuit")
    return with_parts(
        legislated(state, "senate", fading=99), 0, *modules
    ), state.world.peoples.pods[-1].id


@pytest.mark.parametrize(("loyal", "way"), [(True, 1), (False, -1)])
def test_help_can_raise_or_lower_loyalty(loyal, way):
    state, pod = calling(("sensor", 6))
    after = turn(state, (*primes(state, "sensor"), v.Favour(pod, loyal=loyal))).state
    assert after.world.senate.moods["inuit"].loyalty == LAWS.loyalty + way * LAWS.help


def test_destroying_a_pod_raises_fear_and_lowers_loyalty():
    state, pod = calling(("lance", 6))
    after = turn(state, (*primes(state, "weapon", 4), v.Bombard(pod))).state
    assert after.world.senate.moods["inuit"] == Mood(LAWS.loyalty - LAWS.terror // 2, LAWS.terror)
