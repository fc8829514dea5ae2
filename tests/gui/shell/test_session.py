import pytest

import battledeck
from battledeck.core.errors import Refused
from battledeck.fleet import Commit, Concede, Order, Wait
from battledeck_qt.modes import MODES
from battledeck_qt.shell.opponents import Opponents
from battledeck_qt.shell.session import Session
from tests.engine.fleet.builders import BEAM, IMPULSE, battle, ship
from tests.gui.player import settle, skirmish

WAITING = Commit((Order(0, (Wait(),)),))


pytestmark = pytest.mark.usefixtures("qapp")


def sit(game, seat=0):
    session = Session(game, seat, MODES["fleet"].mode().recall, opponents := Opponents(game))
    opponents.decided.connect(session.proceed)
    return session


def commit(session, command):
    session.submit(command)
    settle()


def test_undo_takes_back_both_sides_and_the_same_orders_get_the_same_dice():
    game = skirmish()
    session, before = sit(game), game.digest()
    commit(session, WAITING)
    after = game.digest()
    session.undo()
    assert game.digest() == before
    commit(session, WAITING)
    assert game.digest() == after != before


def test_undo_after_loading_brings_back_the_orders_of_that_round(tmp_path):
    game = skirmish()
    commit(sit(game), WAITING)
    game.save(tmp_path / "game.json")
    session = sit(battledeck.load(tmp_path / "game.json"))
    session.undo()
    assert session.draft == WAITING


def test_new_orders_end_the_redo_of_the_old_round():
    session = sit(skirmish())
    commit(session, Commit())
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
    settle()
    assert game.finished
    assert game.history.cursor > 1
    session.undo()
    assert (game.history.cursor, session.to_act) == (0, True)
    session.redo()
    assert game.finished


def test_a_game_in_which_the_player_has_already_committed_goes_on(player):
    game = skirmish()
    game.submit(0, WAITING)
    player.fight(game)
    assert game.rounds == 1
