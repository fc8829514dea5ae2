import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battledeck.voyage import markets
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.counsel.goods import dealing, tickets
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Deal
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    turn,
    view_of,
    with_captain,
    with_parts,
    with_world,
)

ORE = "B3"


def fair(*rivals, held=0, credits=1000):
    """All at a star with no post. Each rival is a side, units and a price."""
    state = career(len(rivals) + 2)
    star = neighbour(state, wanted=lambda s: all(post.star != s.id for post in state.world.posts))
    state = moved(state, star, *range(len(rivals) + 1))
    for seat, (side, units, price) in enumerate(rivals, 1):
        quote = Quote(ORE, side, price, units * (side == "buy"))
        ore = {ORE: units} if side == "sell" else {}
        state = with_captain(state, seat, quotes=(quote,), ore=ore, credits=10_000)
    return with_captain(state, ore={ORE: held} if held else {}, credits=credits)


def market(state, *quotes, ore=ORE, star=None, **orders):
    star = state.world.captains[0].star if star is None else star
    return dealing.market_at(view_of(state), Commit(quotes=quotes, **orders), star, ore)


def gained(state, *quotes, **orders):
    """Units of the last order's ore and credits, by the real rules."""
    before = state.world.captains[0]
    after = turn(state, Commit(quotes=quotes, **orders)).state.world.captains[0]
    ore = quotes[-1].ore
    return after.ore.get(ore, 0) - before.ore.get(ore, 0), after.credits - before.credits


def test_the_rulebooks_example_is_explained():
    state = fair(("sell", 10, 5), ("buy", 10, 8), ("buy", 5, 10), held=10)
    found = market(state, quote := Quote(ORE, "sell", 6))
    assert dealing.busiest(found.book, 15) == (6, 8)
    assert (
        tickets.clearing_words(found)
        == "The greatest volume is 15, from 6 to 8, so the price is 7."
    )
    assert (
        tickets.prospect_words(found, quote)
        == "Sells 5 at 7, for 35 credits. It stands for 5 more."
    )
    assert dealing.depth(found.book, 9) == (5, 20)


RIVALS = st.lists(
    st.tuples(st.sampled_from(dealing.SIDES), st.integers(1, 30), st.integers(1, 12)), max_size=4
)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(RIVALS, st.integers(1, 40))
def test_no_limit_sells_for_more_than_the_best_and_the_rules_pay_no_less(rivals, held):
    found = market(state := fair(*rivals, held=held))
    best = dealing.best_bargain(found, "sell", 0)
    quotes = [Quote(ORE, "sell", limit) for limit in range(1, 14)]
    most = max(found.under((quote,)).bargain(quote).credits for quote in quotes)
    assert (best.credits if best else 0) == most
    if best:
        assert gained(state, best.quote)[1] >= best.credits


@settings(max_examples=30, deadline=None, derandomize=True)
@given(RIVALS, st.integers(1, 30), st.integers(1, 200))
def test_no_limit_buys_more_than_the_best_or_as_many_for_less(rivals, wanted, credits):
    found = market(fair(*rivals, credits=credits))
    best = dealing.best_bargain(found, "buy", wanted)
    quotes = [Quote(ORE, "buy", limit, wanted) for limit in range(1, 14)]
    bargains = [found.under((quote,)).bargain(quote) for quote in quotes]
    assert ((best.units, -best.credits) if best else (0, 0)) == max(
        (each.units, -each.credits) for each in bargains
    )


@pytest.mark.parametrize(("side", "level", "sign"), [("sell", 5, -1), ("buy", 48, 1)])
def test_at_a_post_the_rules_pay_just_what_was_said(side, level, sign):
    state = with_captain(career(), ore={ORE: 40}, credits=1000)
    best = dealing.best_bargain(market(state), side, level)
    assert best.units
    assert gained(state, best.quote) == (sign * best.units, -sign * best.credits)


def test_scrap_and_a_dearer_ore_pay_for_a_purchase():
    state = with_parts(with_captain(career(), ore={ORE: 3}, credits=0), 0, "beam", spare=True)
    scrap = (state.world.captains[0].spares[0].id,)
    assert dealing.best_bargain(market(state, ore="A2"), "buy", 10) is None
    sale = dealing.best_bargain(market(state), "sell", 0)
    bought = dealing.best_bargain(market(state, sale.quote, ore="A2", scrap=scrap), "buy", 10)
    units, credits = gained(state, sale.quote, bought.quote, scrap=scrap)
    assert units == bought.units > 0
    assert credits == dealing.purse(
        view_of(state), Commit(quotes=(sale.quote, bought.quote), scrap=scrap)
    )


def test_a_tie_is_reckoned_to_go_to_the_rival():
    found = market(fair(("sell", 10, 5), ("buy", 10, 5), held=10), quote := Quote(ORE, "sell", 5))
    assert found.bargain(quote).units == 0
    assert dealing.best_bargain(found, "sell", 0).quote.price == 4


def test_a_rivals_purse_is_not_given_away():
    rich = fair(("buy", 10, 8))
    assert market(with_captain(rich, 1, credits=0)).book == market(rich).book
    assert markets.book(with_captain(rich, 1, credits=0), market(rich).star, ORE).bids == []


def test_a_quick_order_displaces_only_one_that_would_undo_it():
    low, high, other = Quote(ORE, "buy", 9, 10), Quote(ORE, "buy", 9, 30), Quote("A2", "buy", 9, 30)
    sale = Quote(ORE, "sell", 12, 20)
    assert dealing.overriding((low, other), sale) == (low, other, sale)
    assert dealing.overriding((high, other), sale) == (other, sale)
    assert dealing.overriding((sale,), high) == (high,)


def test_outlets_are_the_nearest_posts_and_then_old_deals():
    state = fair()
    here = state.world.captains[0].star
    deals = Deal(1, here, ORE, 9, 4), Deal(2, here, ORE, 11, 2)
    state = with_world(state, turn=3, deals=deals)
    *priced, last = dealing.outlets(view_of(state), here, ORE)
    assert (last.star, last.bid, last.last.price) == (here, None, 11)
    assert EARTH in [each.star for each in priced]
    assert (
        dealing.nearest_market(view_of(state), here, ORE)
        == min(priced, key=lambda o: o.distance).star
    )


def test_an_order_for_a_distant_market_warns_if_it_would_trade_here():
    state, quote = fair(("buy", 10, 20), held=10), Quote(ORE, "sell", 2)
    words = tickets.forestalled(view_of(state), Commit(), market(state, quote, star=EARTH))
    assert words == "It trades here first. Sells 10 at 11, for 110 credits."
    assert not tickets.forestalled(view_of(state), Commit(), market(state, quote))


@pytest.mark.parametrize(
    ("rivals", "stores", "side", "words"),
    [
        ([("buy", 5, 5)], {}, "sell", "The hold has no B3 to sell."),
        ([], {"held": 5}, "sell", "Nobody here would buy B3."),
        ([], {}, "buy", "Nobody here offers B3."),
        ([("sell", 5, 5)], {"credits": 4}, "buy", "There are not the credits for more."),
    ],
)
def test_with_no_bargain_there_is_a_reason(rivals, stores, side, words):
    found, level = market(fair(*rivals, **stores)), 5 * (side == "buy")
    assert dealing.best_bargain(found, side, level) is None
    assert tickets.hindrance(found, side, level) == words


def test_an_order_for_once_lapses_with_its_first_trade_and_not_before():
    state, dear = fair(("buy", 4, 8), held=10), Quote(ORE, "sell", 9, once=True)
    assert turn(state, Commit(quotes=(dear,))).state.world.captains[0].quotes == (dear,)
    cheap, other = Quote(ORE, "sell", 8, once=True), Quote(ORE, "buy", 1)
    after = turn(state, Commit(quotes=(cheap, other))).state.world.captains[0]
    assert (after.ore[ORE], after.quotes) == (6, (other,))
    assert tickets.prospect_words(market(state, cheap), cheap).endswith("Then it lapses.")
    assert market(state, cheap, ore="X1").quotes == (cheap,)
