from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battledeck import voyage as v
from battledeck.core.errors import Refused
from battledeck.voyage import auctions, markets, posts, ships
from battledeck.voyage import events as ev
from battledeck.voyage.ores import COMMON
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    submit,
    told,
    turn,
    with_captain,
    with_parts,
)

START = career(4)
SETUP = START.setup
BARE = neighbour(START, wanted=lambda star: all(p.star != star.id for p in START.world.posts))
POST = START.world.posts[-1]
ORES = sorted({COMMON, "B3", POST.ore})


def quoting(*quotes):
    return v.Commit(quotes=tuple(v.Quote(*quote) for quote in quotes))


def test_check_the_rulebooks_market_between_four_captains():
    state = moved(START, BARE, 0, 1, 2, 3)
    for seat in range(4):
        state = with_captain(state, seat, credits=100, ore={"B3": 10} if seat < 2 else {})
    orders = [("sell", 5, 0), ("sell", 6, 0), ("buy", 8, 10), ("buy", 10, 5)]
    record = turn(state, *(quoting(("B3", *order)) for order in orders))
    (traded,) = told(record, ev.Traded)
    assert (traded.price, traded.volume) == (7, 15)
    ends = [(each.ore.get("B3", 0), each.credits) for each in record.state.world.captains]
    assert ends == [(0, 170), (5, 135), (10, 30), (5, 65)]


def totals(world):
    ore = Counter()
    for holding in [each.ore for each in world.captains] + [{p.ore: p.stock} for p in world.posts]:
        ore.update(holding)
    return sum(c.credits for c in world.captains) + sum(p.takings for p in world.posts), ore


QUOTES = st.dictionaries(
    st.sampled_from(ORES),
    st.tuples(st.sampled_from(["buy", "sell"]), st.integers(1, 40), st.integers(0, 200)),
)
SHIPS = st.tuples(
    st.sampled_from([EARTH, BARE, POST.star]),
    st.integers(0, 900),
    st.dictionaries(st.sampled_from(ORES), st.integers(1, 50)),
    QUOTES,
)


@settings(max_examples=100)
@given(st.lists(SHIPS, min_size=4, max_size=4))
def test_markets_conserve_money_and_ore_and_keep_to_every_limit(fleet):
    state = START
    for seat, (star, credits, ore, quotes) in enumerate(fleet):
        standing = tuple(v.Quote(ore, *terms) for ore, terms in quotes.items())
        state = with_captain(state, seat, star=star, credits=credits, ore=ore, quotes=standing)
    markets.trade(record := submit(state), [])
    assert totals(record.state.world) == totals(state.world)
    assert all(post.stock >= 0 for post in record.state.world.posts)
    for captain in record.state.world.captains:
        assert captain.credits >= 0 and all(units > 0 for units in captain.ore.values())
        assert ships.cargo(captain) <= ships.hold(SETUP, captain)
    for traded in told(record, ev.Traded):
        for seat, units in (fill for fill in traded.fills if fill.seat is not None):
            side, price, _ = fleet[seat][3][traded.ore]
            assert fleet[seat][0] == traded.star
            assert (side == "buy", (price - traded.price) * units >= 0) == (units > 0, True)


def test_an_order_stands_until_it_can_be_filled_and_says_why_only_when_it_is_given():
    state = with_captain(moved(START, BARE), ore={"B3": 10}, credits=0)
    first = turn(state, quoting(("B3", "sell", 1, 4)))
    assert [e.reason for e in told(first, ev.Balked)] == ["nobody here bids for it, so it stands"]
    second = turn(first.state)
    assert not told(second, ev.Balked)
    captain = turn(moved(second.state, EARTH)).state.world.captains[0]
    assert captain.ore == {"B3": 4} and captain.credits > 0


def test_a_posts_price_falls_as_it_buys_and_then_recovers():
    def best_bid(state):
        return posts.ladder(SETUP, posts.post_at(state, POST.star, POST.ore))[0][0][1]

    state = with_captain(moved(START, POST.star), ore={POST.ore: 60})
    glutted = later = turn(state, quoting((POST.ore, "sell", 1, 0))).state
    for _ in range(60):
        later = turn(later).state
    assert best_bid(glutted) < best_bid(later) == best_bid(state)


@pytest.mark.parametrize("units", [5, 20, 60])
def test_nothing_is_made_by_selling_to_a_post_and_buying_back(units):
    def deal(state, side, level):
        outcomes = []
        for price in range(1, 60):
            quoted = with_captain(state, quotes=(v.Quote(POST.ore, side, price, level),))
            markets.trade(record := submit(quoted), [])
            outcomes += [record.state] * (
                record.state.world.captains[0].ore.get(POST.ore, 0) == level
            )
        return max(outcomes, key=lambda each: each.world.captains[0].credits)

    state = with_captain(moved(START, POST.star), ore={POST.ore: units}, credits=5000)
    assert deal(deal(state, "sell", 0), "buy", units).world.captains[0].credits < 5000


def test_orders_that_would_trade_with_each_other_are_refused():
    with pytest.raises(Refused, match="trade with each other"):
        turn(START, quoting(("B3", "sell", 5, 0), ("B3", "buy", 6, 10)))


class TestAuctions:
    RICH = with_captain(with_captain(START, 0, credits=9000), 1, credits=9000)
    LOT = START.world.lots[0]

    def bid(self, over, lot=LOT):
        return v.Commit(bids=(v.Bid(lot.part.id, lot.reserve + over),))

    def test_the_highest_bid_wins_earths_module_and_pays_the_next(self):
        world = turn(self.RICH, self.bid(10), self.bid(50)).state.world
        assert [c.credits for c in world.captains[:2]] == [9000, 9000 - self.LOT.reserve - 10]
        assert [c.spares for c in world.captains[:2]] == [(), (self.LOT.part,)]
        assert self.LOT.part.tech > 1
        assert world.lots[:-1] == START.world.lots[1:]

    def test_a_bid_that_cannot_be_paid_says_so_and_costs_nothing(self):
        record = turn(with_captain(START, credits=3), self.bid(0))
        assert "only 3 credits" in told(record, ev.Balked)[0].reason
        assert record.state.world.captains[0].credits == 3

    def test_a_bid_must_be_made_there_and_meet_the_reserve(self):
        with pytest.raises(Refused, match="not up for auction here"):
            turn(moved(self.RICH, BARE), self.bid(0))
        with pytest.raises(Refused, match=f"is {self.LOT.reserve} credits"):
            turn(self.RICH, self.bid(-1))

    def listed(self, star):
        state = with_parts(moved(self.RICH, star, 0, 1), 1, ("beam", 4), spare=True)
        sale = v.Sale(state.world.captains[1].spares[0].id, 200)
        state = turn(state, (), v.Commit(sale=sale)).state
        return state, auctions.lots_at(state, star)[-1]

    def test_a_ship_auctions_a_spare_at_its_own_star_for_at_least_its_reserve(self):
        state, lot = self.listed(BARE)
        buyer, seller = turn(state, self.bid(99, lot)).state.world.captains[:2]
        assert (buyer.spares, seller.spares, seller.sale) == ((lot.part,), (), None)
        assert (buyer.credits, seller.credits) == (8800, 9200)

    def test_a_bidder_is_told_if_the_module_was_scrapped_first(self):
        state, lot = self.listed(EARTH)
        record = turn(state, self.bid(0, lot), v.Commit(scrap=(lot.part.id,)))
        assert "scrapped" in told(record, ev.Balked)[0].reason
        assert record.state.world.captains[0].credits == 9000


class TestYard:
    def test_a_plain_module_is_bought_and_then_fitted_in_place_of_another(self):
        captain = (state := turn(START, v.Commit(buy=("warp",))).state).world.captains[0]
        (new,), (old, *rest) = captain.spares, captain.parts
        assert captain.credits == SETUP.tuning.ships.credits - SETUP.tuning.trade.modules[0]
        refit = v.Commit(fitted=tuple(part.id for part in (new, *rest)))
        captain = turn(state, refit).state.world.captains[0]
        assert (captain.parts, captain.spares) == ((new, *rest), (old,))

    def test_a_ship_keeps_its_vital_modules(self):
        others = tuple(p.id for p in START.world.captains[0].parts if p.type != "impulse")
        with pytest.raises(Refused, match="must keep an impulse module"):
            turn(START, v.Commit(fitted=others))
