from battledeck import voyage as v
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.ruleset import EVERYTHING
from battledeck_qt.voyage import replay
from tests.engine.voyage.reading import ambush, attack
from tests.gui.voyage.bridge import Skipper
from tests.gui.voyage.sailing import match


def four_turns():
    """With a fight in the second."""
    game = match(state := ambush())
    for deck in ((v.Wait(),), attack(state), (), ()):
        game.submit_together([(0, [v.Commit(deck)]), (1, [v.Commit()])])
        if game.state.world.fight:
            play_on(game, seat_bots(game, ["easy"], 0), 1)
    return game


def test_it_steps_through_the_turns_and_shows_nothing_of_later_ones(qtbot):
    player = Skipper(qtbot, game=four_turns())
    player.choose("Replay")
    assert (player.view.world.turn, player.view.seat, player.report) == (1, 0, [])
    assert not (player.helm.planning or player.screen.viewpoint.isEnabled())
    player.keys(".")
    assert "After turn 1 of 4" in player.words and "Turn 2" not in player.report
    player.keys("]")
    assert (player.screen.place, player.view.world.battles) == (2, 1)
    player.keys("]")
    assert (player.screen.place, player.hint) == (2, "There was no later fight.")
    for page in "TYWVKM":
        player.keys(page)
        player.window.grab()

    player.helm.session.battle_wanted.emit(0)
    assert player.screen.playback.opening.ruleset == "duel"
    player.keys("Esc")
    assert player.screen.place == 2
    player.press("Branch from turn 3")
    player.until(lambda: player.window.sitting.whole is not player.game)
    branch = player.window.sitting.whole
    assert (branch.status.round, branch.to_act, branch.state.world.battles) == (3, (0, 1), 1)
    assert player.game.status.round == 5


def test_a_finished_career_plays_to_its_end_through_any_captains_eyes(qtbot, monkeypatch):
    monkeypatch.setattr(replay, "_TURN_MS", 1)
    (game := four_turns()).submit(0, v.Retire())
    player = Skipper(qtbot, game=game)
    player.choose("Replay")
    menu, rival = player.screen.viewpoint, game.status.seats[1]
    assert not any("locals" in menu.itemText(index) for index in range(menu.count()))
    assert player.view.seat == 0 and player.view.world.captains[1].credits == 0
    player.pick("Viewpoint", f"As {rival} saw it")
    assert player.helm.captain.credits > 0 == player.view.world.captains[0].credits
    player.pick("Viewpoint", "Everything shown")
    player.press("Play")
    player.until(lambda: player.view.status.outcome and "Play" in player.buttons())
    assert player.view.seat == EVERYTHING
    for page in "TYWVKM":
        player.keys(page)
        player.window.grab()
