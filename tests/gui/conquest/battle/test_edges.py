"""Battles that are fought in person: into them, out of them, and back across either edge."""

from battledeck.conquest import Answer, Attack, Concede, EndTurn, Move
from battledeck.conquest.economy import funds
from battledeck.conquest.events import Fought
from battledeck.files import shelf
from battledeck.files.bouts import in_play
from battledeck.files.games import load
from battledeck_qt.conquest.mode import ConquestMode
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.look import theme
from battledeck_qt.shell.saves import SavesDialog
from tests.engine.conquest.staging import fight_out, ship
from tests.gui.conquest.warring import NEAR, PRIZE, Admiral, hull, war


def test_a_defender_fights_on_the_board_resumes_there_and_is_then_shown_the_losses(qtbot, home):
    pieces = ship(hull(0), PRIZE), ship(hull(2, 3), PRIZE, 2)
    game = war("normal:war", "easy", "human", pieces=pieces, colours=("red", "blue", "green"))
    game.submit(0, Attack(PRIZE))
    player = Admiral(qtbot, game=game)
    green = colour(player.view, 2)
    player.window.autosave()
    player.resume()
    assert "GREEN IS UNDER ATTACK" in player.words

    player.do("Fight on the board")
    assert (player.view.ruleset, player.seat, theme.side(1)) == ("fleet", 1, green)
    assert player.window.sitting.session.opponents[0][0] == "Normal"
    player.choose("Change the opponent")
    player.pick("Level of Red", "Easy")
    player.do("Done", "Suggest all")
    draft = player.window.sitting.session.draft
    player.resume()
    assert player.game.seating.players[0] == "easy:war"
    assert draft and player.window.sitting.session.draft == draft

    player.concede()
    assert "Battle lost" in player.words and "Green falls back" in player.words
    player.window.sitting.opponents.blockSignals(True)  # The computer's turn goes no further.
    player.press("Continue")
    assert any(isinstance(event, Fought) for event, _ in player.screen.playback.frames)
    assert player.screen.playback.opening.galaxy.fleet_at(PRIZE, 2)
    player.catch_up()
    assert "Red wins at Star D4" in player.words
    assert not player.view.galaxy.fleet_at(PRIZE, 2)

    player.menu("Undo leaving")
    assert "Continue" in player.buttons()
    player.menu("Undo")
    assert player.window.sitting.session.to_act
    while player.view.ruleset == "fleet":
        player.menu("Undo")
    assert "GREEN IS UNDER ATTACK" in player.words
    player.menu("Redo standing to fight")
    assert player.view.ruleset == "fleet"
    player.fight()
    assert theme.side(1) != green


def duels_of_four_against_one(seed):
    """At their end, and not yet left."""
    pieces = *[ship(hull(0, 1), PRIZE)] * 4, ship(hull(1, 2), PRIZE, 1)
    game = war("easy", "human", pieces=pieces, seed=seed)
    game.submit(0, Attack(PRIZE, "duels"))
    game.submit(1, Answer())
    fight_out(game)
    game.undo()
    return game


def test_duels_go_to_the_side_with_more_points_left_whoever_won_more_bouts(qtbot, home):
    games = map(duels_of_four_against_one, range(20))
    player = Admiral(qtbot, game=next(game for game in games if in_play(game).winners == (1,)))
    player.do("Result")
    assert "Battle lost" in player.words and "Turning points" not in player.buttons()
    assert "Red wins at Star D4" in player.words and "spare ships included" in player.words


def test_four_people_need_curtains_only_in_a_battle_and_consent_only_for_others_moves(qtbot, home):
    pieces = ship(hull(0), NEAR), ship(hull(2), PRIZE, 2)
    player = Admiral(qtbot, game=(game := war(*["human"] * 4, pieces=pieces)))
    assert not player.curtained
    player.click(NEAR)
    player.click(PRIZE)
    player.menu("Undo moving")
    player.menu("Redo moving")
    player.click(PRIZE)
    player.do("Fight as duels")
    assert (player.seat, player.curtained) == (2, False)
    player.menu("Undo attacking")
    assert "Green asks" in player.words
    player.do("Red agrees", "Refuse")
    assert (player.seat, player.curtained, game.history.cursor) == (2, False, 2)

    player.do("Fight as duels")
    assert "Pass to Red" in player.words
    player.do("I am Red", "Suggest all", "Commit")
    player.resume()
    player.do("I am Green")
    player.concede()
    player.do("Watch")
    assert "Victory for Red" in player.words
    player.do("Continue")
    assert (player.seat, player.curtained) == (0, False)
    player.menu("Undo leaving")
    assert "Victory for Red" in player.words
    player.menu("Redo leaving")
    assert (player.seat, player.curtained) == (0, False)


def test_one_who_looks_on_must_agree_before_dice_are_taken_back(qtbot, home):
    pieces = ship(hull(0, 2), PRIZE), ship(hull(1, 2), PRIZE, 1)  # Both outlast a round.
    game = war("human", "easy", "human", pieces=pieces)
    game.submit(0, Attack(PRIZE, "board"))
    game.submit(1, Answer())
    player = Admiral(qtbot, game=game)
    player.do("Suggest all", "Commit")
    assert (player.view.round, player.curtained) == (2, False)
    player.menu("Undo")
    player.do("Green agrees")
    assert (player.view.round, player.window.sitting.session.to_act) == (1, True)


def test_undo_calls_off_a_battle_that_is_being_resolved_and_redo_takes_it_up(qtbot, home, thinkers):
    pieces = ship(hull(0), PRIZE), ship(hull(1, 1), PRIZE, 1)
    player = Admiral(qtbot, game=(game := war("human", "easy", pieces=pieces)))
    thinkers.prompt = False
    player.click(PRIZE)
    player.do("Resolve at once")
    while not game.status.delegated or game.history.cursor < 3:
        assert thinkers.run_one()
        player.catch_up()
    player.menu("Undo attacking")
    assert (game.history.cursor, thinkers.run_one()) == (0, False)
    player.menu("Redo attacking")
    assert game.history.cursor == 3
    thinkers.prompt = True
    player.catch_up()
    assert (player.galaxy.battles, player.screen.orders.live) == (1, True)


def test_a_computers_turn_with_a_bad_command_late_in_it_goes_to_a_simpler_level(
    qtbot, home, monkeypatch, capsys
):
    game = war("normal", "human", pieces=(ship(hull(0), NEAR),))
    plans = iter([[Move((0,), PRIZE), Move((0,), PRIZE), EndTurn()], [EndTurn()]])
    monkeypatch.setattr("battledeck.core.nesting._Staff.choose", lambda *_: next(plans))
    player = Admiral(qtbot, game=game)
    player.catch_up()
    assert (game.to_act, player.galaxy.vessel(0).cell) == ((1,), NEAR)
    assert "already at Star D4" in capsys.readouterr().err


def test_a_person_whose_realm_fell_earlier_is_not_asked_to_agree(qtbot, home):
    game = war("human", "human", "human", pieces=[ship(hull(1), PRIZE, 1)])
    game.submit(0, Concede())
    game.submit(1, EndTurn())
    player = Admiral(qtbot, game=game)
    player.menu("Undo")
    player.do("Blue agrees")
    assert (player.seat, player.curtained) == (1, False)


def test_a_battle_says_what_it_forgoes_what_is_at_stake_and_what_conceding_costs(qtbot, home):
    pieces = ship(hull(0), PRIZE), ship(hull(1), PRIZE, 1), ship(hull(0), NEAR)
    player = Admiral(qtbot, game=war("human", "human", pieces=pieces, tokens=50))
    player.click(PRIZE)
    assert f"1 fleet unmoved and {funds(player.game.state, 0)} tokens unspent." in player.words
    player.game.submit(0, Attack(PRIZE, "board"))
    player.game.submit(1, Answer())
    player.fight(player.game)
    player.do("I am Red")
    assert "THE BATTLE OF STAR D4, IN TURN 1" in player.words
    assert "Star D4 falls if Red wins" in player.words
    assert player.menu_item("Begin the whole game again").isEnabled()
    player.choose("Concede")
    assert "Your ships fall back from Star D4" in player.words


def test_duels_tell_their_terms_and_the_war_is_begun_again_only_when_asked(qtbot, home):
    game = war("human", "easy", pieces=(ship(hull(0), PRIZE), ship(hull(1), PRIZE, 1)))
    game.submit(0, Attack(PRIZE, "duels"))
    game.submit(1, Answer())
    player = Admiral(qtbot, game=game)
    assert "Damage counts as rads" in player.words
    player.menu("Begin the whole game again")
    player.do("Play on")
    assert player.window.sitting.whole is game
    player.menu("Begin the whole game again")
    player.do("Begin again")
    assert player.window.sitting.whole is not game
    assert game.digest() in [load(each.path).digest() for each in shelf.entries()]


def test_a_save_in_a_battle_is_pictured_in_the_realms_colours(qtbot, home, monkeypatch):
    game, seen = war("human", "easy"), []
    game.submit(0, Attack(PRIZE, "board"))
    game.submit(1, Answer())
    game.save(shelf.saves_folder() / "War.json")
    monkeypatch.setattr(FleetMode, "paint_map", lambda *_: seen.append(theme.side(0)))
    qtbot.addWidget(dialog := SavesDialog(None, {"fleet": FleetMode(), "conquest": ConquestMode()}))
    dialog.show()
    qtbot.waitUntil(lambda: bool(seen))
    assert seen == [theme.colour("realm-red")]
