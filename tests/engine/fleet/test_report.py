import pytest

from battledeck.fleet.cards import Fire, Wait
from battledeck.fleet.events import Hit
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.report import report
from tests.engine.fleet.builders import (
    BEAM,
    battle,
    gunship,
    holding,
    only,
    play_round,
    primed,
    ship,
)


def test_health_falls_when_damage_is_done_and_the_last_blow_takes_the_kill():
    guns = gunship(0, (2, 5), 5, mass=150), gunship(0, (2, 6), 50, mass=150)
    game = battle(*guns, ship(1, (7, 5), BEAM, hull=20))
    opening = game.view(0)
    play_round(game, {0: [Fire()]})
    play_round(game, {1: [Wait(), Fire()]})
    result = report(Playbook(), opening, list(game.story(0)))
    assert result.health[1] == [(0, 20), (0.25, 15), (1.5, 0), (1.5, 0)]
    assert result.sources == [{"Gun": 20}, {}]
    assert [service[1:] for service in result.ships] == [
        (5, 0, 0, None),
        (15, 0, 1, None),
        (0, 20, 0, (1.5, 0)),
    ]


def test_luck_is_the_score_less_what_so_many_dice_average():
    game = battle(primed(holding(ship(0, (2, 5), BEAM), 0, 1), 0), ship(1, (7, 5)))
    opening = game.view(0)
    hit = only(play_round(game, {0: [Fire()]}), Hit)
    ours, theirs = report(Playbook(), opening, list(game.story(0))).luck
    # Of two dice the higher averages 161/36, and one time in six they match.
    assert ours.marks[-1][1] == pytest.approx(hit.score - 167 / 36)
    assert (ours.rolls, theirs.rolls, theirs.deviation) == (1, 0, 0)
