import pytest

import battledeck
from battledeck.campaign import Launch
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.errors import Refused
from battledeck.core.nesting import Closed, Leave
from battledeck.core.ruleset import PUBLIC
from battledeck.files.bouts import fought, in_play
from battledeck.files.branches import branch
from battledeck.files.saves import Seating
from battledeck.fleet import Commit, Concede, Order, Wait
from battledeck.fleet.events import Committed
from tests.engine.campaign.builders import errand
from tests.engine.core.tourney import Challenge, tourney

WAITING = Commit((Order(0, (Wait(),)),))


@pytest.fixture
def game():
    """Seat 2 is the battle's seat 0, and seat 0 is its seat 1."""
    game = tourney()
    game.submit(2, Challenge(0))
    return game


def test_each_seat_sees_the_battle_from_its_place_in_it(game):
    assert [(game.view(seat).ruleset, game.view(seat).seat) for seat in range(3)] == [
        ("fleet", 1),
        ("fleet", PUBLIC),
        ("fleet", 0),
    ]
    assert game.to_act == (0, 2)
    with pytest.raises(Refused, match="Bo has no part in this battle"):
        game.submit(1, Commit())


def test_a_seats_secrets_reach_no_other(game):
    heard = [[], [], []]
    for seat in range(3):
        game.subscribe(seat, heard[seat].append)
    game.submit(2, WAITING)
    assert heard == [[Committed(0)], [Committed(0)], [Committed(0, WAITING.orders)]]
    ((opened, _),) = game.frames(1, 1)
    assert (opened.battle.seats, opened.battle.state) == ((2, 0), None)


def test_a_battle_that_is_over_waits_to_be_left_and_is_then_settled(game):
    game.submit(2, Concede())
    assert (game.to_act, game.view(2).ruleset, game.state.winners) == ((2,), "tourney", ())
    for seat, command in ((0, Leave()), (2, Challenge(1))):
        with pytest.raises(Refused, match="goes on when Cy leaves it"):
            game.submit(seat, command)
    game.submit(2, Leave())
    assert (game.state.winners, game.state.battle) == ((0,), None)
    with pytest.raises(Refused, match="no battle to leave"):
        game.submit(1, Leave())


def test_the_driver_plays_through_every_battle(game):
    play_on(game, seat_bots(game, ["normal"], 1))
    assert game.finished
    assert [(bout.seats, bout.finished) for bout in fought(game)] == [
        ((2, 0), True),
        ((1, 2), True),
    ]


def test_a_bout_is_the_battle_as_a_game_of_its_own(game):
    game.seating = Seating(("hard", "easy", "human"), 5)
    bout = in_play(game)
    assert (bout.seating.players, bout.history.cursor, bout.undo()) == (("human", "hard"), 0, False)
    bout.submit(0, WAITING)
    assert (bout.to_act, game.to_act, in_play(game, bout)) == ((1,), (0,), bout)
    assert bout.history.present.events == (Committed(0, WAITING.orders),)
    bout.submit(1, Concede())
    bout.leave()
    assert in_play(game, bout) is game
    game.undo()
    assert (bout.undo(), bout.redo(), bout.redo()) == (True, True, False)
    assert Closed() in game.history[game.history.cursor + 1].events


def test_a_branch_of_a_past_battle_brings_the_whole_game(game):
    game.submit_together([(0, [Commit()]), (2, [Commit()])])
    second_round = game.state
    game.submit(0, Concede())
    game.submit(2, Leave())
    assert branch(fought(game)[0], 2).state == second_round


def test_a_draft_in_a_battle_is_saved_with_the_whole_game(tmp_path):
    game = errand()
    game.submit(0, Launch())
    in_play(game).keep_draft(0, WAITING)
    in_play(game).save(tmp_path / "game.json")
    loaded = battledeck.load(tmp_path / "game.json")
    assert (loaded.state, in_play(loaded).draft(0)) == (game.state, WAITING)


def test_one_step_may_leave_a_battle_and_open_the_next(tmp_path):
    game = errand()
    game.submit(0, Launch())
    game.subscribe(0, lambda _: None)
    game.submit(0, Concede(), Leave(), Launch())
    game.save(tmp_path / "game.json")
    bout = in_play(battledeck.load(tmp_path / "game.json"))
    assert (bout.ruleset.name, bout.history.cursor) == ("skirmish", 0)
