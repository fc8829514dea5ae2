"""The clock, what each seat sees, and the end of a career."""

from functools import reduce
from random import Random

import msgspec
import pytest

from battledeck import voyage as v
from battledeck.core.errors import Refused
from battledeck.core.fields import LONGEST_NAME
from battledeck.core.ruleset import PUBLIC
from battledeck.voyage import conditions as t
from battledeck.voyage import events as ev
from battledeck.voyage import ships
from battledeck.voyage.almanac import Profile
from battledeck.voyage.forecast import forecast
from battledeck.voyage.scenario import Scenario, prepare
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import UNSEEN, Deal, Standing, Strike, sky_of
from tests.engine.fleet.random_play import LIBRARY
from tests.engine.played import played
from tests.engine.voyage import random_play
from tests.engine.voyage.staging import (
    VOYAGES,
    career,
    moved,
    neighbour,
    primes,
    reloaded,
    submit,
    told,
    turn,
    view_of,
    with_captain,
    with_parts,
    with_secret,
    with_world,
)

START = career(3)
NEAR = neighbour(START)
FAR = neighbour(START, reach=30, wanted=lambda star: abs(star.x) > 25)


def test_a_card_takes_mass_and_rads_in_ticks_and_a_false_condition_still_takes_its_time():
    mass = ships.mass(START.world.captains[0])
    deck = *primes(START, "warp"), v.Wait(when=t.AtMost("credits", 0)), v.Wait()
    events = told(turn(START, deck), ev.Played)
    assert [event.tick for event in events] == [mass, 2 * mass + 1, 3 * mass + 2]
    assert events[1].reason == "its condition is false"


def test_a_card_of_an_empty_module_is_skipped_at_no_cost():
    *_, last, skipped = told(turn(START, primes(START, "life-support") * 6), ev.Played)
    assert (skipped.tick, skipped.reason) == (last.tick, "its module has no card left")


def test_cards_that_do_not_fit_are_told_of():
    record = turn(START, [v.Wait()] * 100)
    assert told(record, ev.Unplayed) == [
        ev.Unplayed(0, len(told(record, ev.Waited)), "the turn ended first")
    ]


@pytest.mark.parametrize("seed", range(4))
def test_an_order_that_cannot_be_carried_out_says_why_and_loses_nothing(seed):
    game, seen = played("mustered-voyage", "random", seed), 0
    for step in range(1, len(game.history)):
        state = game.state_at(step - 1)
        for event in game.history[step].events:
            before, state = state, VOYAGES.apply(state, event)
            if isinstance(event, ev.Fizzled | ev.Unplayed | ev.Balked):
                assert len(event.reason.split()) > 2
                assert state == before
                seen += 1
    assert seen > 50


@pytest.mark.parametrize(
    ("role", "card"),
    [
        ("warp", v.Jump()),
        ("sensor", v.Navigate(EARTH)),
        ("sensor", v.Attack()),
        ("impulse", v.Refine("A3")),
        ("impulse", v.Beacon()),
        ("sick-bay", v.Treat()),
    ],
)
def test_the_cards_primed_for_a_futile_action_are_kept(role, card):
    record = turn(START, (*primes(START, role), card))
    before, after = (state.world.captains[0] for state in (START, record.state))
    assert told(record, ev.Fizzled)[0].card == card
    assert ([p.cards for p in after.parts], after.ore) == (
        [p.cards for p in before.parts],
        before.ore,
    )


def test_a_forecast_times_each_card_as_the_turn_does_and_touches_no_dice():
    for seed in range(30):
        orders = random_play.orders(view := view_of(START), Random(seed))
        foreseen = [step.event for step in forecast(view, orders).steps]
        real = told(turn(START, orders), ev.Played)
        rolled = next((n for n, e in enumerate(real) if getattr(e, "roll", None)), len(real))
        assert foreseen[:rolled] == real[:rolled]
        assert [e.tick for e in foreseen[: rolled + 1]] == [e.tick for e in real[: rolled + 1]]
        assert all(e.roll.made for e in foreseen if getattr(e, "roll", None))


@pytest.mark.parametrize(
    "orders",
    [
        v.Commit((v.Prime(10**5000),)),
        v.Commit(reduce(lambda deck, _: [deck], range(5000), [])),
        v.Commit(buy=("\ud800",)),
        v.Commit(follow=True),
    ],
    ids=["huge", "deep", "unwritable", "mistyped"],
)
def test_absurd_orders_are_refused(orders):
    with pytest.raises(Refused, match="malformed"):
        turn(START, orders)


def test_captains_who_share_the_longest_name_are_told_apart_and_can_be_saved():
    twin = Profile("R" * LONGEST_NAME, "G" * LONGEST_NAME)
    state = VOYAGES.start(prepare(Scenario("Twins", (twin, twin), 0), LIBRARY), 1)
    assert len(set(reloaded(state).setup.sides)) == 3


def test_the_richest_of_captains_can_be_saved():
    state = turn(with_captain(START, credits=10**12)).state
    assert reloaded(state) == state


class TestViews:
    def test_a_ship_is_seen_here_or_within_sight_or_in_ones_fleet(self):
        assert sky_of(START).distance(EARTH, NEAR) <= ships.sight(START, START.world.captains[0])
        state = moved(moved(START, NEAR, 1), FAR, 2)

        def stars(state):
            return [captain.star for captain in view_of(state).world.captains]

        assert stars(state) == [EARTH, NEAR, UNSEEN]
        assert stars(with_parts(state, 1, "cloak")) == [EARTH, UNSEEN, UNSEEN]
        assert stars(with_captain(state, 2, leader=0)) == [EARTH, NEAR, FAR]

    def test_what_a_ship_out_of_sight_does_changes_no_view_of_it(self):
        state = moved(START, FAR, 2)
        busy = with_secret(with_captain(state, 2, ore={"A2": 9}, rads=4), "navigation", NEAR, 2)
        busy = with_world(busy, serial=state.world.serial)
        assert view_of(busy) == view_of(state)

    def test_a_find_or_a_deal_away_from_a_post_is_learnt_only_by_being_there(self):
        posts = {post.star for post in START.world.posts}
        star = neighbour(START, wanted=lambda star: star.id not in posts)
        strikes, deals = (Strike(2, star, "A2"),), (Deal(2, star, "A2", 9, 5),)
        left = with_world(moved(moved(START, star), EARTH), turn=3, strikes=strikes, deals=deals)
        back = moved(moved(left, star), EARTH)
        for state, heard in ((left, ((), ())), (back, (strikes, deals))):
            assert (view_of(state).world.strikes, view_of(state).world.deals) == heard

    def test_a_captain_remembers_a_find_made_just_before_leaving(self):
        state = with_parts(with_world(START, turn=3), 0, ("sensor", 6), ("warp", 6))
        sensor, warp = primes(state, "sensor"), primes(state, "warp")
        deck = *sensor, v.Prospect(), *sensor, v.Navigate(NEAR), *warp, v.Jump()
        view = view_of(turn(state, deck).state)
        assert (view.captain.star, [each.star for each in view.world.strikes]) == (NEAR, [EARTH])

    def test_an_onlooker_sees_no_ship_and_hears_no_captains_own_events(self):
        record = turn(START, (v.Wait(),))
        assert {each.star for each in view_of(START, PUBLIC).world.captains} == {UNSEEN}
        heard = [VOYAGES.reveal(record.state, event, PUBLIC) for event in record.events]
        kinds = {type(event) for event in heard if event}
        assert kinds == {ev.Committed, ev.TurnBegan, ev.Ranked, ev.TurnEnded}
        assert heard[0] == ev.Committed(0)

    def test_a_bidder_learns_the_price_but_no_other_bid(self):
        lot, state = START.world.lots[0], START
        for seat in range(3):
            state = with_captain(state, seat, credits=9000)
        bids = (v.Commit(bids=(v.Bid(lot.part.id, lot.reserve + n),)) for n in range(3))
        (event,) = told(record := turn(state, *bids), ev.Auctioned)
        assert VOYAGES.reveal(record.state, event, 0).bids == ((0, lot.reserve),)


class TestEnding:
    AHEAD = Standing(renown=9, score=99), Standing(renown=5, score=50), Standing()

    def test_a_scored_career_ends_with_its_last_turn(self):
        state = turn(with_world(career(3, turn_limit=2), standings=self.AHEAD)).state
        assert state.outcome is None
        status = VOYAGES.status(state := turn(state).state)
        assert (status.outcome.winners, status.round, status.to_act) == ((0,), 2, ())
        with pytest.raises(Refused, match="career is over"):
            turn(state)

    @pytest.mark.parametrize(("limit", "winner"), [(None, 0), (50, 1)])
    def test_retiring_scores_an_endless_career_but_gives_up_a_scored_one(self, limit, winner):
        state = with_world(career(3, turn_limit=limit), standings=self.AHEAD)
        assert submit(state, (0, v.Retire())).state.outcome.winners == (winner,)

    def test_an_endless_careers_state_stops_growing(self):
        def size(state):
            return len(msgspec.json.encode(state.world))

        state, sizes = with_parts(career(2), 0, ("sensor", 6), ("warp", 6)), []
        fresh = state.world.captains[0]
        for number in range(1, 241):
            star = neighbour(
                state, state.world.captains[0].star, 8, lambda s, at=number: s.x > 2 * at - 4
            )
            deck = *primes(state, "sensor"), v.Navigate(star), *primes(state, "warp"), v.Jump()
            state = with_captain(turn(state, deck).state, parts=fresh.parts)
            sizes.append(size(state))
        assert sizes[119] > 1.3 * sizes[0]
        assert sizes[239] < 1.1 * sizes[119]
