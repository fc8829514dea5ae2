import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck.mechanics import shield_damage


@pytest.mark.parametrize(
    ("damage", "result"),
    [(0, (0, 0)), (6, (0, 0)), (7, (1, 0)), (12, (1, 0)), (13, (2, 0)), (24, (3, 0)), (25, (4, 1))],
)
def test_value_6_with_4_layers(damage, result):
    assert shield_damage(damage, 6, 4) == result


@given(st.integers(0, 80), st.integers(1, 9), st.integers(0, 8))
def test_it_matches_marking_one_point_at_a_time(damage, value, layers):
    burnouts = wear = through = 0
    for _ in range(damage):
        if burnouts < layers and wear == value:
            burnouts, wear = burnouts + 1, 0
        if burnouts < layers:
            wear += 1
        else:
            through += 1
    assert shield_damage(damage, value, layers) == (burnouts, through)


def test_a_shield_of_no_value_stops_nothing():
    assert shield_damage(5, 0, 3) == (0, 5)


def test_negative_figures_are_refused():
    with pytest.raises(ValueError, match="negative"):
        shield_damage(-1, 6, 4)
