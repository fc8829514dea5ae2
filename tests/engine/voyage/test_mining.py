from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.fleet.modules import CARDS
from battledeck.voyage import events as ev
from battledeck.voyage import ships, tasks, upkeep
from battledeck.voyage.ores import COMMON, cruder, every_ore
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Part, sky_of
from tests.engine.voyage.staging import (
    career,
    primes,
    reseeded,
    told,
    tuned,
    turn,
    with_captain,
    with_levels,
    with_parts,
    with_secret,
    with_world,
)

START = career()
SETUP, LETTER = START.setup, sky_of(START).star(EARTH).letter
SURE = tuned(START, "mining", difficulty=(0, 0, 0))


def prospect(state, level):
    return turn(state, (*primes(state, "sensor"), v.Prospect(level)))


def test_check_the_levels_that_prospecting_finds():
    two, three = tasks.levels_found(2), tasks.levels_found(3)
    assert (two[3], two[4]) == (1 / 2, 1 / 4)
    assert (three[3], three[4]) == pytest.approx((Fraction(2, 9), Fraction(1, 3)))
    assert tasks.levels_found(1) == {2: 1}


@pytest.mark.parametrize(
    ("state", "level"), [(SURE, 3), (tuned(START, "mining", difficulty=(2,) * 3), 2)]
)
def test_prospecting_finds_each_ore_as_often_as_the_odds_said(state, level):
    found = Counter(
        secret.ore
        for seed in range(400)
        for secret in prospect(reseeded(state, seed), level).state.world.secrets
    )
    odds = tasks.finds(state, state.world.captains[0], level, 1)
    assert {ore: count / 400 for ore, count in found.items()} == pytest.approx(odds, abs=0.06)


def test_a_find_makes_the_same_one_less_likely_for_a_while():
    def odds(state):
        return tasks.finds(state, state.world.captains[1], 2, 0)

    state, ore = prospect(SURE, 1).state, f"{LETTER}2"
    assert [each for each in odds(SURE) if odds(state)[each] < odds(SURE)[each]] == [ore]
    later = turn(with_world(state, turn=SETUP.tuning.mining.exhaustion)).state
    assert odds(later) == odds(SURE)


def test_x1_needs_no_secret_and_the_longest_run_counts():
    state = with_levels(START, engineering=6)
    (haul,) = told(turn(state, (*primes(state, "impulse", 2), v.Collect())), ev.Collected)
    assert (haul.ore, len(haul.roll.runs)) == (COMMON, 6)
    assert haul.units == SETUP.tuning.mining.common * (2 + max(haul.roll.runs))


def test_a_deposit_is_finite_and_its_secret_goes_with_the_last_of_it():
    state = with_secret(START, "exploration", EARTH, ore="B3", units=2)
    dig = *primes(state, "impulse", 2), v.Collect(state.world.secrets[-1].id)
    record = turn(state, dig * 2)
    assert (record.state.world.captains[0].ore["B3"], record.state.world.secrets) == (2, ())
    assert told(record, ev.Fizzled)[0].reason == "its secret is used up"


def test_a_secret_lapses_and_its_holder_is_told():
    state = with_secret(START, "exploration", EARTH, ore="B3", units=2, until=2)
    state = turn(state).state
    assert state.world.secrets
    record = turn(state)
    assert (len(told(record, ev.Lapsed)), record.state.world.secrets) == (1, ())


def test_the_hold_takes_no_more_than_it_has_room_for():
    state = with_captain(START, ore={"A2": SETUP.tuning.ships.hold - 1})
    (haul,) = told(turn(state, (*primes(state, "impulse"), v.Collect())), ev.Collected)
    assert (haul.units, haul.limit) == (1, "the hold is full")


def test_ore_has_mass_so_a_laden_ship_plays_fewer_cards():
    def played(units):
        return len(told(turn(with_captain(START, ore={"A2": units}), [v.Wait()] * 60), ev.Waited))

    modules, ticks = len(START.world.captains[0].parts), SETUP.tuning.turn_ticks
    assert [played(9), played(100)] == [ticks // modules, ticks // (modules + 10)]


def test_refining_makes_more_of_the_level_below():
    state = with_captain(START, ore={"C3": 4})
    after = turn(state, (*primes(state, "impulse", 4), v.Refine("C3"))).state
    assert after.world.captains[0].ore == {"C2": 4 * SETUP.tuning.mining.refined // 100}
    assert cruder("C2") == COMMON


def test_every_ore_feeds_some_module_that_can_be_had_and_has_a_buyer():
    types = [type for type, weight in SETUP.tuning.trade.weights.items() if weight]
    fuels = {ships.fuel_of(SETUP, Part(0, type, tech)) for type in types for tech in range(1, 7)}
    bought = {post.ore for post in START.world.posts if post.star == EARTH}
    assert fuels == bought == set(every_ore(SETUP.catalogue.almanac.letters))


class TestUpkeep:
    def drained(self, ore, *held):
        state = with_parts(
            with_captain(START, parts=(), ore=ore), 0, ("warp", 3), "impulse", "lance"
        )
        parts = zip(state.world.captains[0].parts, held, strict=True)
        return with_captain(state, parts=tuple(replace(part, held=n) for part, n in parts))

    def after(self, state):
        captain = turn(state).state.world.captains[0]
        return [part.held for part in captain.parts], captain.ore

    def test_each_module_needs_its_own_ore_and_a_broken_one_is_maintained_too(self):
        assert self.after(self.drained({"A3": 2, COMMON: 1}, 0, 5, 5)) == (
            [1, 5, 5],
            {"A3": 1, COMMON: 1},
        )
        assert self.after(self.drained({"A2": 9, "A4": 9}, 2, 5, 5))[0] == [2, 5, 5]

    def test_the_most_damaged_comes_first(self):
        state = self.drained({COMMON: 1}, 5, 4, 3)
        assert self.after(state) == ([5, 4, 4], {})
        assert upkeep.maintenance(state, state.world.captains[0]).starved == (1,)

    def test_with_no_ore_at_all_the_vital_modules_still_creep_back_to_two_cards(self):
        state = self.drained({}, 0, 0, 0)
        for _ in range(3 * SETUP.tuning.ships.jury_rig):
            state = turn(state).state
        assert self.after(state) == ([2, 2, 0], {})

    def test_a_primed_card_waits_for_a_later_turn_but_life_support_is_used_up(self):
        state = with_captain(START, ore={})
        deck = [primes(state, role)[0] for role in ("warp", "sensor", "life-support")]
        parts = turn(state, deck).state.world.captains[0].parts
        cards = [(parts[card.module].held, parts[card.module].primed) for card in deck]
        assert cards == [(CARDS - 1, 1), (CARDS, 0), (CARDS - 1, 0)]
