import pytest

from battledeck.fleet.cards import Fire, Wait
from battledeck.fleet.report import report
from battledeck.fleet.trial import trial_battle
from tests.engine.fleet.builders import BEAM, CATALOGUE, battle, design, gunship, play_round, ship


def test_points_fall_when_damage_is_done_and_the_last_blow_takes_the_kill():
    guns = gunship(0, (2, 5), 5, mass=150), gunship(0, (2, 6), 50, mass=150)
    game = battle(*guns, ship(1, (7, 5), BEAM, hull=20))
    opening = game.view(0)
    play_round(game, {0: [Fire()]})
    play_round(game, {1: [Wait(), Fire()]})
    result = report(opening, game.story(0))
    full = result.points[1][0][1]
    assert result.points[1][1:3] == [(0.25, pytest.approx(0.75 * full)), (1.5, 0)]
    assert [service[1:] for service in result.ships] == [
        (5, 0, 0, None),
        (15, 0, 1, None),
        (0, 20, 0, (1.5, 0)),
    ]


def test_a_trial_is_against_the_other_design_nearest_in_points():
    small, middling, large = (design(BEAM, hull=hull, name=f"H{hull}") for hull in (10, 14, 90))
    setup = trial_battle(small, [large, small, middling], CATALOGUE)
    assert [ship.name for ship in setup.ships] == ["H10", "H14"]
