from collections import Counter
from math import e

import pytest

from battledeck.core.dice import Dice
from battledeck.core.mixing import draw, equilibrium, favouring


def test_each_place_is_drawn_as_often_as_its_weight_says():
    dice = Dice(1)
    counts = Counter(draw([1, 0, 3], dice) for _ in range(4000))
    assert counts[1] == 0
    assert counts[2] / 4000 == pytest.approx(0.75, abs=0.03)


def test_a_plan_that_lags_by_the_tolerance_is_taken_e_times_less_often():
    assert favouring([5.0, 4.5], 0.5) == pytest.approx([1, 1 / e])


@pytest.mark.parametrize(
    ("payoffs", "rows", "columns"),
    [
        ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], [1 / 3] * 3, [1 / 3] * 3),
        ([[3, -1], [-2, 1]], [3 / 7, 4 / 7], [2 / 7, 5 / 7]),
        ([[2, 1], [0, -1]], [1, 0], [0, 1]),
    ],
)
def test_the_equilibrium_of_a_small_game(payoffs, rows, columns):
    assert equilibrium(payoffs) == (pytest.approx(rows, abs=0.02), pytest.approx(columns, abs=0.02))
