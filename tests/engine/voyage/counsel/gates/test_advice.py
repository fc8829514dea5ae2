"""What the bridge says of an order beforehand is what the turn then does."""

import pytest

from battledeck.voyage import business as b
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.gates import books, freight, guide, proposals
from battledeck.voyage.counsel.goods import dealing
from battledeck.voyage.gates.companies import floating
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import business, doing, with_company
from tests.engine.voyage.gates.boardroom import (
    EAST,
    NEAR,
    POST,
    WEST,
    company,
    gains,
    start,
    with_past,
)
from tests.engine.voyage.staging import moved, turn, view_of, with_captain

START = with_company(start(), holdings={0: 9, 1: 4}, gates=[EAST], profit=260, price=125)
START = with_company(START, "Zenith", {1: 6, 0: 4}, gates=[WEST], profit=50, price=110)
ACME, ZENITH = START.world.exchange.companies


def desk(state=START, *orders):
    return proposals.Desk(view_of(state), business(*orders))


@pytest.mark.parametrize(
    ("proposal", "words", "gain"),
    [
        (proposals.building(desk(), ACME), "7 new shares for 700", -700),
        (proposals.declaring(desk(), ACME, 4, 130), "52 a turn, 36 to you", 36),
        (proposals.redeeming(desk(), ACME, 3), "Capital falls to 0. You would hold 6 of 10", 300),
        (proposals.liquidating(desk(), ACME), "gets 120, so you get 1,080", 1080),
        (proposals.taking_over(desk(), ACME, ZENITH, 5), "7 new shares for 700", -700),
        (proposals.bargaining(desk(), ZENITH, "buy", 2, 300), "2 at 110, for 220", -220),
        (proposals.bargaining(desk(), ZENITH, "sell", 9, 1), "4 at 110, for 440", 440),
    ],
)
def test_a_proposal_costs_what_it_says(proposal, words, gain):
    assert (words in proposal.effect, proposal.barred) == (True, "")
    assert gains(START, doing(START, *proposal.adding))[0] == gain


def test_one_that_cannot_be_done_has_the_rules_own_reason():
    poor = desk(with_captain(START, credits=650))
    assert proposals.building(poor, ACME).barred == "It costs 700 credits, and there are only 650."
    assert "called zenith already" in proposals.founding(poor, " zenith", building=False).barred
    assert proposals.founding(poor, " ", building=True).barred == "A company needs a name."


def test_it_reckons_with_the_orders_so_far():
    assert "Capital pays" in proposals.building(desk(START, b.Subscribe("Acme", 7)), ACME).effect
    old = b.Declare("Acme", 9, 200)
    assert proposals.declaring(desk(START, old), ACME, 1, 130).dropping == [old]


def test_a_price_that_would_hurt_is_cautioned_against():
    low, fair, high = (proposals.declaring(desk(), ACME, 0, n).caution for n in (119, 150, 900))
    assert ("worth of 120" in low, fair, "for 3,600" in high) == (True, "", True)
    assert guide.waiting(view_of(doing(START, b.Declare("Acme", 0, 100)).state), Commit())
    assert not guide.waiting(view_of(START), Commit())


def test_a_fair_price_counts_earnings_and_a_chair_far_under_it_is_told():
    view = view_of(state := with_past(START, "Acme", 26, 40))
    assert books.fair_price(view, company(state)) == 120 + 2 * books.FORESIGHT
    assert "Raise its price" in guide.waiting(view, Commit())


def test_an_offer_for_a_captains_shares_stops_the_ship_and_waits_for_a_vote():
    state = doing(START, b.Subscribe("Zenith", 13), b.TakeOver("Zenith", "Acme"), seat=1).state
    assert [len([*guide.alerts(view_of(state, seat))]) for seat in range(3)] == [1, 1, 0]
    vote = proposals.assenting(desk(state), ACME)
    assert ("Your vote decides" in vote.effect, vote.caution) == (True, "They are worth 1,080.")
    assert "vote" in guide.waiting(view_of(state), Commit())
    assert not guide.waiting(view_of(state), business(*vote.adding))


def test_the_list_has_companies_that_are_being_founded_or_ended():
    orders = business(b.Liquidate("Acme"), *floating("Nadir"))
    listed = books.listed(view_of(START), orders)
    assert [(c.name, c.gates) for c in listed] == [
        ("Acme", (EAST,)),
        ("Zenith", (WEST,)),
        ("Nadir", (EARTH,)),
    ]
    assert books.bound_up(orders, b.Found("Nadir")) == floating("Nadir")
    assert books.bound_up(orders, b.Build("Nadir")) == floating("Nadir")[:0:-1]


@pytest.mark.parametrize(("side", "level"), [("sell", 0), ("buy", 45)])
@pytest.mark.parametrize("ore", ["A2", POST.ore])
def test_the_best_bargain_in_the_gate_market_is_what_is_got(side, level, ore):
    state = with_company(moved(start(), NEAR), holdings={1: 30}, gates=[NEAR, EARTH, POST.star])
    view = view_of(state := with_captain(state, ore={ore: 30}))
    assert freight.usual_outlet(view, NEAR, ore) == (NEAR, True)
    bargain = dealing.best_bargain(freight.market_at(view, Commit(), NEAR, ore), side, level)
    record = turn(state, orders := Commit(quotes=(bargain.quote,)))
    assert abs(gains(state, record)[0]) == bargain.credits > 0
    assert freight.market_here(view, orders, ore).bargain(bargain.quote) == bargain
    assert company(record).profit >= 2 * bargain.units


def test_the_gate_market_is_hidden_until_gates_are_met():
    state = with_company(moved(start(), NEAR), holdings={1: 20}, gates=[NEAR, EARTH])
    assert freight.outlet(view_of(state), NEAR, "A2").gated
    assert freight.outlet(view_of(with_captain(state, met=())), NEAR, "A2") is None
