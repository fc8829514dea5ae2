"""What the window does for any game, done for a crowd of captains."""

from PySide6.QtWidgets import QDialog, QMenu, QMessageBox

from battledeck import voyage as v
from battledeck.core.driver import play_on, seat_bots
from battledeck.files import shelf
from battledeck.files.bouts import fought
from battledeck.voyage.state import Standing
from battledeck_qt.shell.hosting import Sides
from battledeck_qt.shell.opponents import Opponents
from battledeck_qt.shell.session import Session
from battledeck_qt.voyage.mode import VoyageMode
from tests.engine.voyage import staging
from tests.engine.voyage.reading import ambush, attack
from tests.gui.player import settle
from tests.gui.voyage.bridge import Skipper, remote
from tests.gui.voyage.sailing import match


def seated(game):
    session = Session(game, 0, VoyageMode().recall, opponents := Opponents(game))
    opponents.decided.connect(session.proceed)
    return session


def test_a_dozen_rivals_think_in_two_jobs_and_play_as_they_would_alone(qtbot, thinkers):
    thinkers.prompt, state = False, remote(13)
    session = seated(game := match(state))
    session.submit(v.Commit())
    assert len(thinkers.queue) == 2
    assert session.waiting_words == "The computer is thinking for 12 rivals…"
    thinkers.prompt = True
    settle()
    alone = match(state)
    alone.submit(0, v.Commit())
    play_on(alone, seat_bots(alone, alone.seating.players, 0), 1)
    assert game.digest() == alone.digest() and game.status.round == 2


def test_a_delegated_fight_is_one_job_and_one_showing_and_keeps_its_steps(qtbot, thinkers):
    game = match(state := ambush())
    game.submit_together([(0, [v.Commit(attack(state))]), (1, [v.Commit()])])
    game.submit(1, v.Engage())
    session, shown, thinkers.prompt = seated(game), [], False
    session.played.connect(lambda before, frames: shown.append(frames[-1][1].world.turn))
    session.submit(v.Engage())
    assert (len(thinkers.queue), game.history.cursor) == (1, 2)
    assert session.waiting_words == "The turn is being played…"
    session.undo()
    thinkers.run_one()
    settle()
    assert (shown, game.history.cursor, session.to_act) == ([], 2, True)
    session.submit(v.Engage())
    assert (shown, game.history.cursor > 4) == ([2], True)
    assert fought(game)[0].finished
    session.undo()
    assert game.history.cursor == 2


def test_the_sides_of_a_battle_differ_in_shape_and_a_person_keeps_their_colour():
    class Reds:
        def tones(self, view):
            return ["realm_red"] * 9

    liveries = Sides(None, (8, 4), people=[4], nested=True).liveries(Reds())
    assert liveries[1] == (0, "realm_red")
    assert liveries[0][0] != 0 and liveries[0][1] != "realm_red"


def test_a_captain_retires_and_is_placed_and_there_is_no_other_side(qtbot):
    scores = [Standing(score=score) for score in (20, 30, 10)]
    player = Skipper(qtbot, staging.with_world(remote(3, turn_limit=9), standings=tuple(scores)))
    items = [a.text() for menu in player.window.findChildren(QMenu) for a in menu.actions()]
    assert "Retire…" in items and not any("other side" in item for item in items)
    player.choose("Retire")
    assert "2nd of 3, with 20 points. Retiring with 9 turns to go" in player.words
    player.press("Retire")
    player.until(lambda: "You finished 2nd of 3" in player.words)
    assert "Swap sides" not in player.buttons()
    player.press("Begin again")
    assert player.window.sitting.whole.seating.players[0] == "human"


def test_nobody_can_retire_from_a_challenge(qtbot):
    game = match(state := ambush())
    game.submit_together([(0, [v.Commit(attack(state))]), (1, [v.Commit()])])
    assert not Skipper(qtbot, game=game).menu_item("Retire").isEnabled()


def test_a_crowd_of_opponents_fit_their_dialog_and_change_together(qtbot):
    player = Skipper(qtbot, remote(13))
    player.choose("Change the opponent")
    assert player.window.findChild(QDialog).height() < 700
    player.press("All easy")
    assert player.game.seating.players == ("human", *["easy"] * 13)


def test_a_long_game_is_saved_when_play_pauses(qtbot, monkeypatch):
    monkeypatch.setattr("battledeck_qt.shell.keeper._LONG_STEPS", 2)
    player = Skipper(qtbot)
    for _ in range(2):
        player.helm.give(v.Commit())
        player.rest()
    assert shelf.game_to_continue()[0][1].status.round == 2
    player.window.sitting.keeper.flush()
    assert shelf.game_to_continue()[0][1].status.round == 3


def test_enter_plays_on_when_asked_about_retiring(qtbot):
    player = Skipper(qtbot, remote(3, turn_limit=9))
    player.choose("Retire")
    box = player.window.findChild(QMessageBox)
    assert box.defaultButton().text() == "Play on"
    player.keys("Return", on=box)
    assert not player.window.sitting.whole.finished
