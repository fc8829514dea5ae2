"""Ships and ore that go through the gates."""

import pytest

from battledeck.core.errors import Refused
from battledeck.voyage import business as b
from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage import posts
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.gates.events import Shipped
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import business, with_company
from tests.engine.voyage.gates.boardroom import EAST, FEE, NEAR, WEST, company, gains, start
from tests.engine.voyage.staging import VOYAGES, moved, primes, told, turn, with_captain

START = with_company(start(), holdings={2: 20}, gates=[NEAR, EAST])
START = moved(with_company(START, "Zenith", {2: 10}, gates=[WEST]), NEAR)


def profits(record):
    return [company(record, name).profit for name in ("Acme", "Zenith")]


class TestTravel:
    def test_each_end_has_a_fee_and_the_deck_is_played_at_the_far_one(self):
        record = turn(START, Commit((*primes(START, "sensor"), c.Navigate(NEAR)), gate=WEST))
        assert (record.state.world.captains[0].star, profits(record)) == (WEST, [FEE, FEE])
        assert gains(START, record)[0] == -2 * FEE
        assert told(record, ev.Navigated)

    def test_a_company_that_owns_both_ends_gets_only_one(self):
        record = turn(START, Commit(gate=EAST))
        assert (gains(START, record)[0], profits(record)) == (-FEE, [FEE, 0])

    @pytest.mark.parametrize(
        ("state", "others"),
        [
            (with_captain(START, credits=2 * FEE - 1), []),
            (moved(START, EARTH), []),
            (START, [Commit(), business(b.Liquidate("Zenith"))]),
        ],
    )
    def test_with_no_fare_or_no_gate_the_ship_stays_and_pays_nothing(self, state, others):
        record = turn(state, Commit(gate=WEST), *others)
        assert record.state.world.captains[0].star == state.world.captains[0].star
        assert (gains(state, record)[0], len(told(record, ev.Balked))) == (0, 1)

    @pytest.mark.parametrize("star", [NEAR, EARTH, -5])
    def test_it_leads_only_to_another_gate(self, star):
        with pytest.raises(Refused):
            turn(START, Commit(gate=star))


def dealing(ask, bid, star=WEST, state=START):
    """The first captain sells 10, and the second buys as many."""
    state = with_captain(moved(state, star, 1), ore={"A2": 10})
    quotes = Quote("A2", "sell", ask), Quote("A2", "buy", bid, 10)
    return state, turn(state, *(Commit(quotes=(each,)) for each in quotes))


class TestTheGateMarket:
    def test_offers_count_1_higher_and_bids_1_lower_and_the_owners_have_the_difference(self):
        state, record = dealing(5, 10)
        assert [(each.price, each.volume) for each in told(record, Shipped)] == [(7, 10)]
        assert (gains(state, record), profits(record)) == ([60, -80, 0], [10, 10])
        assert record.state.world.captains[1].ore["A2"] == 10

    def test_one_owner_of_both_gates_has_it_all(self):
        assert profits(dealing(5, 7, EAST)[1]) == [20, 0]

    def test_prices_must_be_2_apart(self):
        assert not told(dealing(5, 6)[1], Shipped)

    def test_local_markets_clear_first(self):
        better = with_captain(moved(START, WEST, 2), 2, quotes=(Quote("A2", "buy", 50, 14),))
        state, record = dealing(5, 5, NEAR, better)
        assert (gains(state, record), told(record, Shipped)) == ([50, -50, 0], [])

    def test_a_star_with_no_gate_is_no_part_of_it(self):
        assert not told(dealing(1, 5, EARTH)[1], Shipped)

    def test_a_post_deals_through_its_stars_gate(self):
        state = with_captain(with_company(START, "Home", {2: 10}, [EARTH]), ore={"A2": 1})
        _, best = posts.ladder(state.setup, posts.post_at(state, EARTH, "A2"))[0][0]
        record = turn(state, Commit(quotes=(Quote("A2", "sell", best - 2),)))
        assert (gains(state, record)[0], company(record, "Home").profit) == (best - 2, 1)

    def test_a_seat_hears_of_no_shipment_but_its_own(self):
        _, record = dealing(5, 10)
        (event,) = told(record, Shipped)
        heard = [VOYAGES.reveal(record.state, event, seat).shipments for seat in range(3)]
        assert [[each.seat for each in shipments] for shipments in heard] == [[0], [1], []]
