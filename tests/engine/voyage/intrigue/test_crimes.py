"""Smuggling, subversion, scandal, blackmail and covering up."""

import pytest

from battledeck.voyage import business as b
from battledeck.voyage import events as ev
from battledeck.voyage import itineraries
from battledeck.voyage.cards import Scan, Smuggle, Subvert, Venture
from battledeck.voyage.commands import Commit
from battledeck.voyage.intrigue.events import Published, Smuggled, Subverted
from tests.engine.voyage import galaxy
from tests.engine.voyage.galaxy import business, doing, thwarted
from tests.engine.voyage.plots import PEOPLE, also_known, blackmailed, far_star, last, with_kind
from tests.engine.voyage.staging import (
    moved,
    neighbour,
    primes,
    reloaded,
    reseeded,
    told,
    turn,
    view_of,
    with_levels,
    with_world,
)

START = galaxy.with_influence(galaxy.living(3, without=("religion",)), **{PEOPLE: 5})
LAWS = START.setup.laws.secrets


def standing(state, seat=0):
    return state.world.peoples.standing(seat, PEOPLE)


def at_a_pod():
    state = galaxy.with_pod(moved(START, neighbour(START)), PEOPLE)
    return state, state.world.peoples.pods[-1]


def test_smuggling_pays_by_levels_and_heads_once_a_stay_and_only_the_culprit_knows():
    state, pod = at_a_pod()
    record = turn(state, (*primes(state, "impulse", 2), Smuggle(pod.id)) * 2)
    (deed,), crime = told(record, Smuggled), last(record.state)
    assert deed.credits == LAWS.contraband * (2 + deed.roll.best)
    assert record.state.world.captains[0].credits == state.world.captains[0].credits + deed.credits
    assert (crime.crime, crime.subject, crime.people) == ("smuggling", 0, PEOPLE)
    assert (crime.star, crime.until) == (pod.star, state.world.turn + LAWS.crime_lasts)
    assert crime.site.adventure == LAWS.cover_up and not view_of(record.state, 1).world.secrets


def test_subversion_wins_influence_and_lowers_loyalty():
    state, pod = at_a_pod()
    record = turn(state, (*primes(state, "sensor", 2), Subvert(pod.id)))
    (deed,) = told(record, Subverted)
    assert standing(record.state) - 5 == deed.influence == LAWS.subversion + 2 + deed.roll.best
    before, after = (each.world.senate.moods[PEOPLE].loyalty for each in (state, record.state))
    assert before - after == state.setup.laws.senate.subversion
    assert last(record.state).crime == "subversion"


@pytest.mark.parametrize("near", [True, False])
def test_a_scan_with_a_head_finds_out_a_crime_within_its_reach(near):
    state = with_kind(START, "political", 1, star=0 if near else far_star(START))
    state = with_levels(state, science=20)
    record = turn(state, (*primes(state, "sensor"), Scan()))
    assert record.state.world.secret(last(state).id).holders == ((0, 1) if near else (1,))


def test_a_scandal_disgraces_the_culprit_unseats_their_senator_and_rewards_the_informer():
    state = also_known(with_kind(galaxy.with_senators(START, **{PEOPLE: 0}), "political"), 1, 2)
    end = doing(state, b.Publish(last(state).id), seat=1).state
    assert [standing(end, seat) for seat in range(3)] == [-LAWS.disgrace, LAWS.informer, 0]
    assert end.world.senate.senator(PEOPLE) is None and not end.world.secrets


def test_a_culprit_can_neither_destroy_their_crime_nor_profit_by_confessing():
    state = with_kind(START, "political")
    id = last(state).id
    record = doing(state, b.Destroy(id), b.Blackmail(id, 9), b.Publish(id))
    assert len(thwarted(record)) == 2 and standing(record.state) == -LAWS.disgrace


def test_blackmail_that_is_paid_destroys_only_the_blackmailers_copy():
    state = also_known(with_kind(START, "political"), 1, 2)
    state = reloaded(doing(state, b.Blackmail(last(state).id, 60), seat=1).state)
    assert not view_of(state, 2).world.offers
    end = doing(state, b.Accept(view_of(state).world.offers[0].id)).state
    paid = zip(state.world.captains, end.world.captains, strict=True)
    assert [now.credits - then.credits for then, now in paid] == [-60, 60, 0]
    assert (last(end).holders, end.world.offers, standing(end)) == ((0, 2), (), 5)


def test_blackmail_that_is_not_paid_is_published_after_its_last_turn():
    state = also_known(with_kind(START, "political"), 1)
    state = doing(state, b.Blackmail(last(state).id, 60), seat=1).state
    for _ in range(LAWS.offer_lasts):
        assert standing(state) == 5
        state = (record := turn(state)).state
    assert [each.secret.holders for each in told(record, Published)] == [(1,)]
    assert (standing(state), state.world.offers) == (-LAWS.disgrace, ())


def test_nobody_is_both_paid_and_published_on_one_turn():
    state = blackmailed(START)
    orders = business(b.Accept(state.world.offers[0].id)), business(b.Publish(last(state).id))
    ends = (turn(reseeded(state, seed), *orders).state for seed in range(6))
    purse = state.world.captains[0].credits
    found = {(purse - end.world.captains[0].credits, standing(end)) for end in ends}
    assert found == {(60, 5), (0, -LAWS.disgrace)}


class TestCoveringUp:
    STATE = blackmailed(START, turns=0)
    CRIME = last(STATE)
    STATE = moved(STATE, CRIME.star, 0, 1)

    def venture(self, plan=None, seat=0):
        captain = self.STATE.world.captains[seat]
        officer, site = captain.officers[0], self.CRIME.site
        best = itineraries.best_itinerary(self.STATE, captain, officer, site, fights=False)
        card = Venture(officer.id, plan or best.plan, self.CRIME.id)
        return turn(self.STATE, *[Commit()] * seat, (card,))

    def test_the_best_plan_destroys_every_copy_in_time_to_foil_a_blackmailer(self):
        end = self.venture().state
        assert (end.world.secrets, end.world.offers, standing(end)) == ((), (), 5)

    def test_there_is_one_try(self, monkeypatch):
        monkeypatch.setattr(self, "STATE", with_world(self.STATE, offers=()))
        plan = (False,) * len(self.CRIME.site.row)
        monkeypatch.setattr(self, "STATE", reloaded(self.venture(plan).state))
        assert last(self.STATE).holders == (0, 1)
        assert told(self.venture(), ev.Fizzled)

    def test_only_the_culprit_can(self):
        assert told(self.venture(seat=1), ev.Fizzled, 1)
