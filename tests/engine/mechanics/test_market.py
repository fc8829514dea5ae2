import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck.mechanics import clear_market
from battledeck.mechanics.market import filled, volume_at

ORDERS = st.lists(st.tuples(st.integers(0, 20), st.integers(0, 30)), max_size=6)


def test_check_the_rulebooks_market():
    bids, offers = [(10, 8), (5, 10)], [(10, 5), (10, 6)]
    assert [price for price in range(20) if volume_at(price, bids, offers) == 15] == [6, 7, 8]
    assert clear_market(bids, offers) == (7, 15)
    assert filled(bids, 15, buying=True) == [10, 5]
    assert filled(offers, 15, buying=False) == [10, 5]


def test_the_middle_is_rounded_down():
    assert clear_market([(1, 8)], [(1, 5)]) == (6, 1)


@pytest.mark.parametrize(
    "book", [([], []), ([(5, 3)], []), ([(5, 3)], [(5, 4)]), ([(0, 9)], [(5, 1)])]
)
def test_with_nothing_to_trade_there_is_no_price(book):
    assert clear_market(*book) == (None, 0)


def test_an_order_for_less_than_nothing_is_refused():
    with pytest.raises(ValueError, match="-1 at 5"):
        clear_market([(-1, 5)], [])


@given(ORDERS, ORDERS)
def test_it_agrees_with_trying_every_price_and_nobody_trades_beyond_their_limit(bids, offers):
    volumes = [volume_at(price, bids, offers) for price in range(32)]
    best = [price for price, volume in enumerate(volumes) if volume == max(volumes)]
    price, volume = clear_market(iter(bids), iter(offers))
    assert (price, volume) == ((best[0] + best[-1]) // 2 if volume else None, max(volumes))
    bought, sold = filled(bids, volume, buying=True), filled(offers, volume, buying=False)
    assert sum(bought) == sum(sold) == volume
    assert all(bid >= price for (_, bid), units in zip(bids, bought, strict=True) if units)
    assert all(ask <= price for (_, ask), units in zip(offers, sold, strict=True) if units)
