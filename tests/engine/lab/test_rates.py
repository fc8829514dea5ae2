import pytest

from battledeck.lab.rates import Rate


@pytest.mark.parametrize(
    ("score", "battles", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (20, 20, 0.8389, 1),
        (50, 100, 0.4038, 0.5962),
    ],
)
def test_wilson_intervals(score, battles, low, high):
    rate = Rate(score, battles)
    assert rate.interval == pytest.approx((low, high), abs=1e-4)
    assert rate.reversed.interval == pytest.approx((1 - high, 1 - low), abs=1e-4)


def test_nothing_is_known_before_the_first_battle():
    assert (Rate().share, Rate().interval, Rate().may_be_even) == (0.5, (0, 1), True)


def test_a_lead_must_clear_the_interval():
    assert [Rate(n, 100).may_be_even for n in (40, 41, 59, 60)] == [False, True, True, False]
    assert str(Rate(50, 100)) == "50% (40–60%)"
