from fractions import Fraction

import icepool
import pytest

from battledeck.core.dice import Dice
from battledeck.mechanics.coins import chance, mean_run, runs


def test_check_skill_10_at_difficulty_3_succeeds_73_7_percent_of_the_time():
    assert round(100 * chance(10, 3), 1) == 73.7


def test_the_tosses_succeed_as_often_as_the_chance_says():
    made = sum(max(runs(10, Dice(seed, "trial"))) >= 3 for seed in range(4000))
    assert made / 4000 == pytest.approx(0.737, abs=0.02)


@pytest.mark.parametrize("tries", [1, 2, 5])
def test_the_odds_agree_with_an_independent_oracle(tries):
    run = icepool.Die([0, 1]).explode([1], depth=20)
    longest = run.highest(tries)
    for difficulty in range(6):
        assert chance(tries, difficulty) == pytest.approx(longest.probability(">=", difficulty))
    assert mean_run(tries) == pytest.approx(Fraction(longest.mean()), abs=1e-4)


def test_no_difficulty_is_sure():
    assert chance(1, 0) == chance(1, -3) == 1
