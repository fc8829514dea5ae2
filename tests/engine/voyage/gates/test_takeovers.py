import pytest

from battledeck.voyage import business as b
from tests.engine.voyage.galaxy import doing, thwarted, with_company
from tests.engine.voyage.gates.boardroom import (
    EAST,
    WEST,
    company,
    gains,
    meeting,
    start,
    with_past,
)
from tests.engine.voyage.staging import reloaded

START = with_company(start(), holdings={0: 25}, gates=[EAST], profit=400)
START = with_company(START, "Zenith", {1: 6, 2: 5, 0: 1}, gates=[WEST], profit=70)
OFFER, AYE = b.TakeOver("Acme", "Zenith", 30), b.Assent("Zenith")
OFFERED = doing(START, OFFER).state


def test_it_holds_100_a_share_from_capital_and_the_premium_from_profit_for_a_turn():
    acme = company(OFFERED)
    assert (acme.capital, acme.profit, acme.worth) == (300, 40, company(START).worth)
    assert company(OFFERED, "Zenith") == company(START, "Zenith")
    assert reloaded(OFFERED) == OFFERED


def test_with_most_of_the_shares_they_merge_and_even_those_against_are_bought_out():
    record = meeting(OFFERED, AYE, AYE)
    acme = company(record)
    assert (acme.gates, acme.capital, acme.profit) == ((EAST, WEST), 500, 110)
    assert (acme.holdings, company(record, "Zenith")) == ({0: 25}, None)
    assert gains(OFFERED, record) == [130, 780, 650]


@pytest.mark.parametrize("votes", [[], [[], AYE], [AYE, [], AYE], [[], [AYE, AYE]]])
def test_with_half_or_fewer_the_money_goes_back(votes):
    record = meeting(OFFERED, *votes)
    assert record.state.world.exchange.companies == START.world.exchange.companies
    assert not any(gains(OFFERED, record))


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ([b.TakeOver("Acme", "Zenith", 34)], "the premium takes 408 of profit, and there is 400"),
        ([b.Redeem("Acme", 4), OFFER], "it takes 1200 of capital, and there is 1100"),
        ([b.TakeOver("Acme", "Acme")], "a company cannot take itself over"),
        ([b.TakeOver("Acme", "Nadir")], "there is no company called Nadir"),
        ([OFFER, b.Liquidate("Acme")], "Acme is in the middle of a takeover"),
        ([OFFER, AYE], "there is no offer for any shares of yours"),
    ],
)
def test_what_bars_it(orders, reason):
    assert thwarted(doing(START, *orders)) == [reason]


def test_the_quarry_cannot_add_shares_that_the_money_held_would_not_cover():
    state = with_company(with_company(start(), holdings={0: 5}), "Zenith", {0: 2})
    record = doing(state, b.TakeOver("Acme", "Zenith"), b.Subscribe("Zenith", 9))
    assert thwarted(record) == ["Zenith is in the middle of a takeover"]


def test_a_merged_company_has_the_earnings_of_both():
    state = with_past(with_past(START, "Acme", 7, 30), "Zenith", 4, 30)
    merged = meeting(doing(state, OFFER).state, AYE, AYE).state
    assert merged.world.exchange.earnings(company(merged), 20) == (7 + 4) * 18 / 20
