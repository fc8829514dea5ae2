import icepool
import pytest

from battledeck.mechanics import pool_score
from battledeck.mechanics.pool import pool_size, score_odds


@pytest.mark.parametrize(
    ("faces", "score"), [([2, 5, 5, 5, 6], 6), ([2, 3, 5, 5, 5], 7), ([1], 1), ([6] * 10, 15)]
)
def test_the_score_is_the_highest_face_plus_its_repeats(faces, score):
    assert pool_score(faces) == score


def test_one_more_die_can_lower_a_score():
    assert pool_score([5, 5, 5, 6]) < pool_score([5, 5, 5])


def test_two_dice_score_seven_once_in_36():
    assert sum(score_odds(2)[7:]) == pytest.approx(1 / 36)


def test_a_pool_of_12_is_rolled_as_10():
    assert [pool_size(dice) for dice in (0, 1, 10, 12)] == [1, 1, 10, 10]
    assert score_odds(12) == score_odds(10)


@pytest.mark.parametrize("faces", [[], [0], [3, 7]])
def test_impossible_rolls_are_refused(faces):
    with pytest.raises(ValueError, match="faces from 1 to 6"):
        pool_score(faces)


@pytest.mark.parametrize("dice", range(1, 11))
def test_score_odds_agree_with_icepool(dice):
    oracle = icepool.d6.pool(dice).expand().map(lambda f: max(f) + f.count(max(f)) - 1, star=False)
    odds = score_odds(dice)
    assert odds == pytest.approx([float(oracle.probability(n)) for n in range(len(odds))])
    assert sum(odds) == pytest.approx(1)
