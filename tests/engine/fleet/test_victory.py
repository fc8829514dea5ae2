import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.fleet import Commit, Concede, Fire, Order, Wait
from battledeck.fleet import events as ev
from tests.engine.fleet.builders import BEAM, battle, gunship, of, only, play_round, ship


def test_destroying_the_last_enemy_ends_the_battle_at_once():
    game = battle(ship(0, (2, 5)), gunship(1, (7, 5), 99))
    events = play_round(game, {1: [Fire(), Wait()]})
    assert [type(event) for event in events[-2:]] == [ev.Destroyed, ev.BattleEnded]
    assert (game.finished, game.winners, game.to_act, game.rounds) == (True, (1,), (), 1)


def test_a_side_fights_on_while_it_has_a_ship():
    game = battle(gunship(0, (2, 5), 99), ship(1, (7, 5)), ship(1, (8, 5)))
    play_round(game, {0: [Fire()]})
    assert (game.finished, game.to_act, game.rounds) == (False, (0, 1), 1)


def test_the_round_limit_is_20_and_level_points_are_a_draw():
    game = battle(ship(0, (2, 5), BEAM), ship(1, (7, 5), BEAM))
    while not game.finished:
        play_round(game)
    assert (game.rounds, game.winners) == (20, ())


@pytest.mark.parametrize(
    ("rivals", "winner"),
    [
        ([replace(ship(1, (7, 5), BEAM), damage=1)], 0),
        ([ship(1, (7, 5), BEAM, armour=30)], 1),
        ([ship(1, (7, 5), BEAM), ship(1, (8, 5), BEAM)], 1),
        ([replace(ship(1, (n, 5), BEAM), damage=30, checks=1) for n in (7, 8)], 0),
    ],
)
def test_at_the_round_limit_the_points_left_decide(rivals, winner):
    game = battle(ship(0, (2, 5), BEAM), *rivals, round_limit=1)
    play_round(game)
    assert game.winners == (winner,)


def test_conceding_gives_the_battle_to_the_other_side_even_after_committing():
    game = battle(ship(0, (2, 5)), ship(1, (7, 5)))
    game.submit(0, Commit())
    game.submit(0, Concede())
    assert game.winners == (1,)
    assert game.state.ships[0].fate == "withdrawn"


class TestThreeSides:
    @pytest.fixture
    def game(self):
        return battle(gunship(0, (2, 5), 99), ship(1, (7, 5)), gunship(2, (8, 5), 99))

    def test_the_round_waits_for_every_side(self, game):
        game.submit(2, Commit())
        game.submit(0, Commit())
        assert (game.to_act, game.rounds) == ((1,), 0)
        game.submit(1, Commit())
        assert (game.to_act, game.rounds) == ((0, 1, 2), 1)

    def test_a_beaten_side_drops_out_and_the_last_one_wins(self, game):
        play_round(game, {0: [Fire(1)]})
        assert game.to_act == (0, 2)
        with pytest.raises(Refused, match="Blue has no ships left"):
            game.submit(1, Commit())
        play_round(game, {2: [Fire()]})
        assert game.winners == (2,)

    def test_the_round_runs_when_the_side_awaited_concedes(self, game):
        game.submit(0, Commit())
        game.submit(2, Commit())
        game.submit(1, Concede())
        assert (game.to_act, game.rounds) == ((0, 2), 1)

    def test_the_orders_of_a_side_that_conceded_never_run(self, game):
        game.submit(0, Commit((Order(0, (Fire(),)),)), Concede())
        assert not of(play_round(game), ev.Fired)

    def test_a_withdrawn_ship_is_no_target(self, game):
        game.submit(1, Concede())
        assert only(play_round(game, {0: [Fire(1)]}), ev.Fired).target == 2
