from itertools import product

import pytest
from msgspec.structs import replace

from battledeck.voyage import events as ev
from battledeck.voyage import itineraries
from battledeck.voyage.cards import Venture
from battledeck.voyage.itineraries import best_itinerary, itinerary
from tests.engine.voyage import staging as s
from tests.engine.voyage.tales import BRAWL, CASH, FALL, ORE, RECRUIT, TOLL, site_of, with_row


def planned(state, plan):
    captain = state.world.captains[0]
    return itinerary(s.view_of(state), captain, captain.officers[0], site_of(state), plan)


@pytest.mark.parametrize("credits", [1, 22, 500])
def test_every_plan_goes_as_the_rules_take_it(credits):
    state = with_row(s.career(), FALL, TOLL, CASH, RECRUIT, ORE)
    hold = state.setup.tuning.ships.hold
    state = s.with_captain(state, credits=credits, ore={"X1": hold - 1})
    officer = state.world.captains[0].officers[0]
    for plan in product((False, True), repeat=5):
        legs = planned(state, plan).legs
        record = s.turn(state, [Venture(officer.id, plan)])
        purse, points = credits, 0
        for leg, event in zip(legs, s.told(record, ev.Faced), strict=True):
            purse, points = purse + event.credits, points + event.points
            assert (leg.faced, leg.captain.credits, leg.points) == (
                event.result == "taken",
                purse,
                points,
            )
            assert leg.ore == sum(units for units in event.ore.values() if units > 0)
            if leg.wished and not leg.faced:
                assert leg.obstacle == event.reason
            if event.roll:
                assert leg.harm == pytest.approx(1 - event.roll.chance)


def test_a_recruit_takes_the_last_berth():
    state = with_row(s.career(3), FALL, FALL, FALL, *[RECRUIT] * 3)
    scores = [replace(state.world.standings[0], score=score) for score in (2, 1, 3)]
    state = s.with_world(state, standings=tuple(scores))  # Half way up, which is 6 berths.
    state = s.with_captain(state, officers=state.world.captains[0].officers * 4)
    assert [leg.faced for leg in planned(state, [True] * 6).legs[3:]] == [True, True, False]


def test_skill_lessens_each_risk():
    state = with_row(s.career(), FALL, FALL)
    assert planned(s.with_levels(state, fieldcraft=1), [True, True]).unharmed == 0.25
    assert planned(s.with_levels(state, fieldcraft=2), [True, False]).unharmed == 0.75


def test_the_best_plan_earns_no_points_that_it_cannot_spend():
    state = with_row(s.career(), TOLL, FALL, CASH, FALL)
    view = s.view_of(state)
    plan = best_itinerary(view, view.captain, view.captain.officers[0], site_of(state)).plan
    assert plan == (False, True, True, False)
    rivals = (planned(state, each) for each in product((False, True), repeat=4))
    honest = [each for each in rivals if all(leg.faced == leg.wished for leg in each.legs)]
    assert planned(state, plan).worth == max(each.worth for each in honest)


def test_skirmishes_can_be_ruled_out():
    state = with_row(s.career(), BRAWL, CASH)
    view, site = s.view_of(state), site_of(state)
    assert best_itinerary(view, view.captain, view.captain.officers[0], site).plan == (True, True)
    assert best_itinerary(
        view, view.captain, view.captain.officers[0], site, fights=False
    ).plan == (False, False)


def test_a_skirmish_puts_only_later_prizes_at_stake():
    early = planned(with_row(s.career(), BRAWL, FALL, CASH), [True] * 3)
    late = planned(with_row(s.career(), FALL, CASH, BRAWL), [True] * 3)
    assert early.worth < late.worth


def test_prizes_are_worth_more_far_from_earth():
    state = s.tuned(with_row(s.career(), FALL, ORE), "trade", tech_distance=1)
    captain, site = state.world.captains[0], site_of(state)
    here, there = (
        best_itinerary(state, each, captain.officers[0], site).legs[1]
        for each in (captain, replace(captain, star=s.neighbour(state)))
    )
    assert itineraries.prize_worth(state, here) == ORE.reward.ore * state.setup.tuning.trade.ore[1]
    assert itineraries.prize_worth(state, there) > itineraries.prize_worth(state, here)
