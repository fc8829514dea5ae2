import pytest

from battledeck.mechanics import advance


@pytest.mark.parametrize(
    ("before", "after"), [((2, 12), (3, 4)), ((2, 11), (2, 9)), ((3, 2), (2, 2))]
)
def test_check_an_officer_rises_stays_or_drops(before, after):
    assert advance(*before) == after


def test_nobody_drops_below_level_1():
    assert advance(1, 0) == (1, 0)


def test_an_officer_rises_one_level_a_turn_at_most():
    assert advance(1, 100) == (2, 96)


@pytest.mark.parametrize("impossible", [(0, 5), (1, -1)])
def test_an_impossible_officer_is_refused(impossible):
    with pytest.raises(ValueError, match="from 1"):
        advance(*impossible)
