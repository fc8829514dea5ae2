from hypothesis import given
from hypothesis import strategies as st

from battledeck.mechanics import build_points
from battledeck.mechanics.costs import cost_steps, estimate

BRUTE_WITH_BRAWLER = [(26, -2), (25, 1)]
ADDITIONS = [(9, 0), (3, 0), (8, 0), (5, 0), (-2, -1)]
parts = st.lists(st.tuples(st.integers(-30, 90), st.integers(-4, 4)), max_size=7)


def test_brute_with_brawler():
    assert cost_steps(BRUTE_WITH_BRAWLER) == [51, 56, 46]
    assert (build_points(BRUTE_WITH_BRAWLER), estimate(BRUTE_WITH_BRAWLER)) == (46, 45)


def test_brute_with_brawler_and_five_traits():
    whole = BRUTE_WITH_BRAWLER + ADDITIONS
    assert (cost_steps(whole), estimate(whole)) == ([74, 81, 73, 59], 59)


def test_a_ratio_counts_each_full_ten():
    assert [build_points([part]) for part in ((100, 1), (100, -2), (19, 3))] == [110, 80, 22]


def test_a_ratio_does_nothing_to_a_sum_below_ten():
    assert [build_points(each) for each in ([], [(9, 5)], [(-15, 2)])] == [0, 9, -15]


@given(parts, st.randoms())
def test_the_order_of_the_parts_never_matters(listed, random):
    assert cost_steps(iter(random.sample(listed, len(listed)))) == cost_steps(listed)
