from battledeck.voyage import business as b
from battledeck.voyage.forecast import forecast
from tests.engine.voyage.galaxy import business, doing, thwarted, with_company
from tests.engine.voyage.gates.boardroom import RICH, company, gains, meeting, start
from tests.engine.voyage.staging import view_of


def acme(chairs_credits=RICH, holdings=None):
    state = start(chairs_credits, RICH, RICH)
    return with_company(state, holdings=holdings or {0: 10, 1: 4, 2: 4}, price=120)


def buy(shares, price):
    return b.Bargain("Acme", "buy", shares, price)


def sell(shares, price):
    return b.Bargain("Acme", "sell", shares, price)


def test_the_chair_must_sell_to_higher_bids_at_the_dealing_price():
    record = meeting(state := acme(), [], buy(2, 500), buy(1, 119))
    assert gains(state, record) == [240, -240, 0]
    assert company(record).holdings == {0: 8, 1: 6, 2: 4}
    assert thwarted(record, 2) == ["nobody was left to deal with at the price of 120"]


def test_the_chair_must_buy_from_lower_offers_at_the_dealing_price():
    record = meeting(state := acme(), [], sell(3, 1), sell(1, 121))
    assert gains(state, record) == [-360, 360, 0]


def test_all_deal_at_once_so_a_chair_with_no_cash_meets_only_the_difference():
    record = meeting(state := acme(0), [], sell(3, 120), buy(4, 120))
    assert gains(state, record) == [120, 360, -480]


def test_if_the_chair_lacks_shares_the_price_rises_to_where_most_trades_happen():
    record = meeting(state := acme(), [], buy(12, 200), sell(4, 160))
    # 12 can trade from 160 to 200, and only the chair's 10 below that.
    assert gains(state, record) == [10 * 180, -12 * 180, 2 * 180]


def test_if_the_chair_lacks_cash_the_price_falls_to_where_most_trades_happen():
    record = meeting(state := acme(300), [], sell(4, 50), sell(4, 110))
    # 300 credits buy 4 at 75 or less, and only 2 at 110.
    assert (company(record).price, gains(state, record)) == (62, [-248, 248, 0])


def test_an_order_is_good_for_only_what_its_captain_has():
    record = meeting(acme(), buy(1, 120), sell(99, 1), buy(99, 2500))
    assert company(record).holdings == {0: 12, 2: 6}
    assert thwarted(record) == ["the chair deals only by setting the price"]


def test_a_new_price_holds_only_from_the_next_turn():
    record = meeting(state := acme(), b.Declare("Acme", 0, 900), buy(1, 900))
    assert (gains(state, record)[1], company(record).price) == (-120, 900)


def test_the_last_order_for_a_company_is_the_one_that_counts():
    assert company(doing(acme(), buy(5, 120), sell(1, 120), seat=1)).holdings[1] == 3


def test_a_forecast_takes_a_chair_whose_credits_are_secret_to_have_enough():
    seen = forecast(view_of(acme(0), 1), business(sell(4, 120)))
    assert seen.captain.credits == RICH + 480
