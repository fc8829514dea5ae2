from statistics import median

import pytest
from msgspec.structs import replace

from battledeck.core.ruleset import Record
from battledeck.voyage.peoples import pods
from battledeck.voyage.state import sky_of
from tests.engine.voyage.galaxy import living
from tests.engine.voyage.staging import VOYAGES, moved, neighbour, with_world

LAWS = living().setup.laws.pods


def wandered(state, turns):
    for _ in range(turns):
        pods.wander(record := Record(state, VOYAGES.apply))
        state = with_world(record.state, turn=state.world.turn + 1)
    return state


def usual(state):
    return median(sky_of(state).distance(0, pod.star) for pod in state.world.peoples.pods)


@pytest.mark.parametrize("captains", [2, 13])
def test_their_number_follows_the_captains_and_no_people_has_two_before_all_have_one(captains):
    found = living(captains).world.peoples.pods
    assert len(found) == LAWS.least + LAWS.per_captain * captains
    assert len({pod.people for pod in found}) == min(24, len(found))


def test_they_keep_at_about_the_captains_distance_and_catch_up_when_they_go_far():
    state = living()
    assert LAWS.nearest / 2 <= usual(state) <= LAWS.nearest * 1.5
    far = neighbour(state, reach=70, wanted=lambda star: star.x > 60)
    state = wandered(moved(state, far, 0, 1), 4 * LAWS.stay)
    distance = sky_of(state).distance(0, far)
    assert distance / 2 <= usual(state) <= distance * 1.5


def test_a_pod_stays_its_time_and_then_moves_on_mended():
    state = living()
    first, *rest = state.world.peoples.pods
    pod = replace(first, leaves=2, damage=3)
    state = wandered(with_world(state, peoples=replace(state.world.peoples, pods=(pod, *rest))), 1)
    assert state.world.peoples.pod(pod.id) == pod
    after = wandered(state, 1).world.peoples.pod(pod.id)
    assert after.star != pod.star
    assert (after.people, after.damage, after.leaves) == (pod.people, 0, 2 + LAWS.stay)


def test_lost_pods_are_made_up_one_a_turn():
    state = living()
    whole = state.world.peoples.pods
    state = with_world(state, peoples=replace(state.world.peoples, pods=whole[2:]))
    counts = [len(wandered(state, turns).world.peoples.pods) for turns in (1, 2, 3)]
    assert counts == [len(whole) - 1, len(whole), len(whole)]


def test_pods_offer_nothing_of_systems_that_are_off():
    off = ("secrets", "invasions", "religion")
    found = living(13, without=off).world.peoples.pods
    assert not any(pod.temple or pod.boon in ("rumour", "archaeological") for pod in found)
    assert any(pod.temple for pod in living(13).world.peoples.pods)
