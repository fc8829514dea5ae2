import pytest
from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.fleet.upkeep import upkeep
from battledeck.voyage import battles, ships
from battledeck.voyage.business import Release
from battledeck.voyage.cards import Ask, Bombard, Favour
from battledeck.voyage.commands import Commit
from battledeck.voyage.events import Earned, Fizzled, Learnt
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.events import Bombarded, Favoured, Perished
from battledeck.voyage.state import Clash, Grade
from tests.engine.voyage.galaxy import doing, living, thwarted, with_influence
from tests.engine.voyage.peoples.visiting import at_pod, favour, joined, standing
from tests.engine.voyage.staging import (
    moved,
    primes,
    reloaded,
    reseeded,
    told,
    turn,
    with_captain,
    with_parts,
)

LAWS = living().setup.laws


def fizzles(record):
    return [event.reason for event in told(record, Fizzled)]


@pytest.mark.parametrize(("loyal", "way"), [(True, 1), (False, -1)])
def test_a_favour_earns_influence_and_experience_and_moves_loyalty(loyal, way):
    state, pod = at_pod()
    record = turn(state, favour(state, pod, loyal=loyal))
    (done,), after = told(record, Favoured), reloaded(record.state)
    earned = LAWS.pods.reward + 4 // 2 + min(done.roll.best, LAWS.pods.heads)
    assert (standing(after, "athenians"), standing(after, "spartans")) == (earned, -(earned // 2))
    loyalty = after.world.senate.moods["athenians"].loyalty
    assert loyalty == LAWS.senate.loyalty + way * LAWS.senate.help
    assert told(record, Earned)[0].awards[0].points == LAWS.pods.lesson


def test_each_captain_may_do_it_once_in_a_stay():
    state, pod = at_pod()
    state = moved(state, pod.star, 1)
    state = turn(state, favour(state, pod)).state
    record = turn(state, favour(state, pod), favour(state, pod))
    assert fizzles(record) == ["you have done this pod its favour"]
    assert standing(record.state, "athenians", 1) > 0


def test_with_too_few_levels_it_is_a_roll_and_a_miss_may_be_tried_again():
    state, pod = at_pod()
    deck = (*primes(state, "sensor"), Favour(pod.id))
    records = [turn(reseeded(state, seed), deck) for seed in range(12)]
    assert {told(each, Favoured)[0].roll.difficulty for each in records} == {
        calls.levels_asked(state.setup, pod) - 1
    }
    missed = next(each.state for each in records if not told(each, Favoured)[0].influence)
    assert not missed.world.peoples.influence[0]
    assert not calls.done(missed, missed.world.captains[0], pod, "favour")


def test_a_pod_must_be_there_and_free_and_a_favour_needs_its_cards():
    state, pod = at_pod()
    assert fizzles(turn(state, [Favour(pod.id)])) == ["no sensor card is primed"]
    assert "the pod is at" in fizzles(turn(moved(state, 0), favour(state, pod)))[0]
    state, pod = at_pod(levy="Admiral")
    assert fizzles(turn(state, favour(state, pod))) == ["the pod has been levied"]


@pytest.mark.parametrize("boon", ["exploration", "salvage", "navigation", "archaeological"])
def test_a_boon_spends_influence_on_a_secret_once(boon):
    state, pod = at_pod(boon=boon)
    price = LAWS.pods.prices[boon]
    poor = turn(with_influence(state, athenians=price - 1), [Ask(pod.id)])
    assert fizzles(poor)[0].startswith(f"it takes {price} influence")
    record = turn(with_influence(state, athenians=3 * price), [Ask(pod.id)] * 2)
    assert [event.secret.kind for event in told(record, Learnt)] == [boon]
    assert record.state.world.peoples.influence[0] == {"athenians": 2 * price}


def test_a_pod_that_joins_is_a_spare_and_lends_its_speciality_once_fitted():
    state, pod = at_pod("vikings", boon="join")
    state = turn(
        with_influence(state, vikings=calls.price_of(state.setup, pod)), [Ask(pod.id)]
    ).state
    captain = reloaded(state).world.captains[0]
    (part,), before = captain.spares, ships.skill(state, captain, "weaponry")
    assert (part.type, part.tech, part.people) == ("lance", 3, "vikings")
    assert state.world.peoples.pod(pod.id) is None and standing(state, "vikings") == 0
    fitted = replace(captain, parts=(*captain.parts, part))
    assert ships.skill(state, fitted, "weaponry") == before + 3
    assert ships.skill(state, fitted, "medical") == ships.skill(state, captain, "medical")


def test_it_needs_no_ore_between_turns():
    state, _ = joined(with_parts(living(), 0, ("lance", 3)), held=0)
    *rest, plain, pod = state.world.captains[0].parts
    state = with_captain(state, parts=(*rest, replace(plain, held=0), pod))
    after = turn(state).state.world.captains[0]
    assert [part.held for part in after.parts[-2:]] == [0, 1]
    assert after.ore == state.world.captains[0].ore


@pytest.mark.parametrize("way", ["duel", "board"])
def test_nor_between_the_rounds_of_a_fight(way):
    state, _ = joined(with_parts(living(), 0, ("lance", 3)), held=2)
    *rest, plain, pod = state.world.captains[0].parts
    state = with_captain(state, parts=(*rest, replace(plain, held=2), pod))
    setup = battles.battle_setup(state, Clash(0, (0,), (1,)), way)
    kept = upkeep(ship := setup.ships[0], setup.tuning, 0)
    assert (kept.regained, kept.ore) == ((len(rest) + 1,), ship.ore)


def test_it_is_released_only_as_a_spare_and_is_never_scrapped():
    state, part = joined(living())
    assert thwarted(doing(state, Release(part.id))) != []
    state, part = joined(living(), spare=True)
    with pytest.raises(Refused, match="not sold or scrapped"):
        turn(state, Commit(scrap=(part.id,)))
    after = doing(state, Release(part.id)).state.world.captains[0]
    assert (after.spares, after.credits) == ((), state.world.captains[0].credits)


def test_harm_costs_influence_pleases_the_enemy_and_offends_a_medic():
    state, pod = at_pod()
    first = state.world.captains[0].officers[0]
    medic = replace(first, calling="medical", grades={"medical": Grade(1, 4)})
    record = turn(
        with_captain(state, officers=(medic,)), (*primes(state, "weapon"), Bombard(pod.id))
    )
    harm, after = LAWS.pods.harm, record.state
    assert after.world.peoples.influence[0] == {"athenians": -harm, "spartans": harm // 2}
    assert after.world.peoples.pod(pod.id).damage == told(record, Bombarded)[0].hits > 0
    assert told(record, Earned)[0].awards[0].points < 0


def test_destroying_a_pod_brings_loot_and_fear_and_lowers_loyalty():
    state, pod = at_pod(damage=LAWS.pods.hull * 4 - 1)
    record = turn(state, (*primes(state, "weapon"), Bombard(pod.id)))
    after, terror = record.state.world, LAWS.senate.terror
    assert [event.culprit for event in told(record, Perished)] == [0]
    assert after.peoples.pod(pod.id) is None
    assert after.captains[0].credits == state.world.captains[0].credits + 4 * LAWS.pods.loot
    assert after.senate.moods["athenians"][:2] == (LAWS.senate.loyalty - terror // 2, terror)
    assert standing(record.state, "athenians") == -2 * LAWS.pods.harm
