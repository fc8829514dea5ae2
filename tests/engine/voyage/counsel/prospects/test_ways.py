import pytest
from msgspec.structs import replace

from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.prospects import ways
from battledeck.voyage.forecast import forecast
from battledeck.voyage.pilot import errands
from battledeck.voyage.stars import EARTH, id_at
from battledeck.voyage.tasks import Task
from tests.engine.voyage.staging import career, neighbour, primes, told, turn, view_of, with_captain

FAR = id_at(20, 0)


def sent(view, goal):
    return Commit(errands.deck_for(view, errand := Errand("travel", goal)), errand=errand)


def test_the_odds_shown_are_those_that_are_rolled():
    state = with_captain(career(), rads=12)
    way = ways.way_to(view := view_of(state), FAR)
    record = turn(state, sent(view, FAR))
    (course,), (jump,) = told(record, ev.Navigated), told(record, ev.Jumped)
    assert (course.star, course.roll.chance) == (way.hop.star, way.hop.navigation.chance)
    assert jump.roll.difficulty == way.hop.jump.difficulty


def test_a_way_runs_unbroken_to_its_goal_and_only_its_first_leg_has_odds():
    legs = (way := ways.way_to(view_of(career()), FAR)).legs
    assert [leg.origin for leg in legs] == [EARTH, *(leg.star for leg in legs[:-1])]
    assert (legs[-1].star, way.duration) == (FAR, f"{len(way.stages)} turns")
    assert [leg.chance for leg in legs] == [way.hop.chance] + [None] * (len(legs) - 1)


def test_an_errand_is_drawn_as_the_way_that_was_shown_for_it():
    seen = forecast(view := view_of(career()), orders := sent(view, FAR))
    assert [*ways.drafted(seen), *ways.onward(view, orders, seen)] == ways.way_to(view, FAR).legs


def test_a_star_beyond_the_pilots_reckoning_is_over_so_many_turns():
    assert ways.way_to(view_of(career()), id_at(900, 0)).duration.startswith("over ")


def test_a_ship_with_no_cards_waits():
    state = career()
    spent = tuple(replace(part, held=0) for part in state.world.captains[0].parts)
    view = view_of(with_captain(state, parts=spent))
    way = ways.way_to(view, neighbour(state))
    assert way.hop is None
    assert way.stages[0].star == EARTH
    assert "waits for cards" in ways.way_words(view, way)


def test_a_deck_of_ones_own_has_the_odds_of_its_own_cards():
    state = career()
    goal = neighbour(state, wanted=lambda star: star.x > 7)
    deck = (*primes(state, "sensor"), c.Navigate(goal), *primes(state, "warp"), c.Jump())
    (leg,) = ways.drafted(forecast(view_of(state), Commit(deck)))
    record = turn(state, deck)
    rolls = [told(record, kind)[0].roll.chance for kind in (ev.Navigated, ev.Jumped)]
    assert leg == (EARTH, goal, pytest.approx(rolls[0] * rolls[1]), "jump")
    assert leg.chance < 1


def test_the_two_misses_are_told_apart():
    even, view = Task("science", 1, (("any", 1),)), view_of(career())
    words = ways.miss_words(view, ways.Leap(FAR, even, even))
    assert words.startswith("25% that it ends at another star")
    assert "50% that the ship stays" in words
