import pytest

import battledeck
from battledeck.core.errors import Refused
from battledeck.fleet import Commit, Concede, Order, Wait
from battledeck_qt.modes import MODES
from battledeck_qt.shell.session import Session
from tests.engine.fleet.builders import BEAM, IMPULSE, battle, ship
from tests.gui.player import skirmish

WAITING = Commit((Order(0, (Wait(),)),))


def sit(game, seat=0):
    return Session(game, seat, MODES["fleet"].recall)


def test_undo_takes_back_both_sides_and_the_same_orders_get_the_same_dice():
    game = skirmish()
    session, before = sit(game), game.digest()
    session.submit(WAITING)
    after = game.digest()
    session.undo()
    assert game.digest() == before
    session.submit(WAITING)
    assert game.digest() == after != before


def test_undo_after_loading_brings_back_the_orders_of_that_round(tmp_path):
    game = skirmish()
    sit(game).submit(WAITING)
    game.save(tmp_path / "game.json")
    session = sit(battledeck.load(tmp_path / "game.json"))
    session.undo()
    assert session.draft == WAITING


def test_new_orders_end_the_redo_of_the_old_round():
    session = sit(skirmish())
    session.submit(Commit())
    session.undo()
    assert session.redo_name == "round 1"
    session.edit("wait", WAITING)
    assert session.redo_name is None


def test_a_draft_that_could_not_be_committed_is_refused():
    session = sit(skirmish())
    with pytest.raises(Refused, match="limit is 200"):
        session.edit("flood", Commit((Order(0, (Wait(),) * 201),)))
    assert session.draft is None


def test_the_computer_finishes_a_battle_that_the_player_has_left_and_undo_returns_in_one():
    game = battle(*(ship(seat, (4 * seat, 5), IMPULSE, BEAM, hull=9) for seat in range(3)))
    session = sit(game)
    session.resign(Concede())
    assert game.finished
    assert game.history.cursor > 1
    session.undo()
    assert (game.history.cursor, session.to_act) == (0, True)
    session.redo()
    assert game.finished


def test_a_game_in_which_the_player_has_already_committed_can_go_on():
    game = skirmish()
    game.submit(0, WAITING)
    sit(game).submit()
    assert game.rounds == 1
