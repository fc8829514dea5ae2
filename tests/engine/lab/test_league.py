import numpy as np
import pytest

from battledeck.lab.league import League, spearman
from tests.engine.lab.curves import by_chance

POINTS = [40, 48, 55, 63, 70, 80, 92, 105, 120]


def played(worths, battles=60):
    league = League(len(worths), lambda *pair: pair, battles)
    league.run(by_chance(lambda pair: 1 / (1 + (worths[pair[1]] / worths[pair[0]]) ** 4)))
    return league


def test_every_pair_meets_and_its_scores_are_shared():
    scores, battles = played(POINTS, 6).tables()
    assert (battles == 6 * (1 - np.eye(len(POINTS)))).all()
    assert (scores + scores.T == battles).all()
    assert scores[-1].sum() > scores[0].sum()


def test_honest_prices_name_nobody():
    standings = played(POINTS).standings(POINTS)
    assert not any(each.outlier for each in standings)
    assert [each.worth for each in standings] == pytest.approx(POINTS, rel=0.12)


@pytest.mark.parametrize("worth", [42, 115])
def test_a_planted_outlier_is_named_with_its_worth(worth):
    standings = played([*POINTS[:4], worth, *POINTS[5:]]).standings(POINTS)
    assert [place for place, each in enumerate(standings) if each.outlier] == [4]
    assert standings[4].worth == pytest.approx(worth, rel=0.2)


def test_before_any_battle_everyone_is_worth_their_price():
    standings = League(3, lambda *pair: pair, 8).standings(POINTS[:3])
    assert [each.worth for each in standings] == pytest.approx(POINTS[:3])
    assert not any(each.outlier for each in standings)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ([1, 2, 3, 4], [1, 10, 100, 1000], 1),
        ([1, 2, 3, 4], [9, 7, 2, 1], -1),
        ([1, 2, 3, 4, 5], [5, 6, 7, 8, 7], 8 / 95**0.5),
        ([1, 1, 2, 2], [1, 2, 1, 2], 0),
        ([1, 2, 3], [4, 4, 4], None),
    ],
)
def test_spearman(first, second, expected):
    assert spearman(first, second) == pytest.approx(expected)
