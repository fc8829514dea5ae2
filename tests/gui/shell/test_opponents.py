import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import battledeck
from battledeck.core.driver import computer_turns, play_on, seat_bots
from battledeck.files.saves import Seating
from battledeck.fleet import Commit
from battledeck.rulesets import RULESETS
from battledeck_qt.shell import jobs
from battledeck_qt.shell.opponents import Opponents
from tests.engine.fleet.builders import BEAM, FLEET, IMPULSE, battle, ship
from tests.gui.player import Player, settle, skirmish
from tests.gui.shell import bots
from tests.gui.skirmish.fighting import yard


def against(game, *players):
    game.seating = Seating(players, 7)
    return game


def in_process(game, player="normal"):
    """The digest after a round in which seat 0 gives no orders."""
    turns = computer_turns(game, seat_bots(game, ["human", player], 7))
    game.submit_together([(0, [Commit()]), *turns])
    return game.digest()


def commit(player):
    player.keys("Ctrl+Return")
    player.press("Commit as it is")


def finish_thinking(thinkers):
    thinkers.prompt = True
    settle()


@pytest.fixture
def slow(thinkers):
    thinkers.prompt = False
    return thinkers


def test_it_thinks_while_the_player_plots_and_watches(qtbot, slow):
    player = Player(qtbot, game=against(skirmish(), "human", "easy:raider"))
    assert slow.run_one()
    player.add("Wait")
    player.keys("Ctrl+Z")
    assert not slow.queue
    commit(player)
    assert player.game.digest() == in_process(skirmish(), "easy:raider")
    assert player.screen.playback.running and slow.run_one()


def test_an_early_commit_waits_and_can_be_taken_back(qtbot, slow):
    player = Player(qtbot, game=against(skirmish(), "human", "normal"))
    for way_back in ("Esc", "Ctrl+Z"):
        commit(player)
        player.click((5, 5))
        assert "is thinking for Blue…" in player.words and not player.screen.plotter.decks
        player.keys(way_back)
        assert "thinking" not in player.words
    commit(player)
    assert (player.game.rounds, len(slow.queue)) == (0, 1)
    finish_thinking(slow)
    assert (player.game.digest(), len(player.game.history)) == (in_process(skirmish()), 2)


@pytest.mark.parametrize("way", ["undo", "load", "rematch", "concede"])
def test_leaving_a_position_drops_the_thought_about_it(qtbot, slow, tmp_path, way):
    in_process(game := against(skirmish(), "human", "normal"))
    game.save(tmp_path / "game.json")
    player = Player(qtbot, game=game)
    commit(player)
    thought = slow.queue.pop()
    if way == "undo":
        player.keys("Ctrl+Z", "Ctrl+Z")
    elif way == "load":
        player.window.open(str(tmp_path / "game.json"))
    else:
        player.choose(way.title())
    if way == "concede":
        player.press("Concede")
    settle()
    fresh, slow.queue = slow.queue, [thought]
    assert not slow.run_one()
    slow.queue = fresh
    finish_thinking(slow)
    assert game.history.cursor == {"undo": 0, "concede": 2}.get(way, 1)


def test_a_finished_thought_is_not_played_in_another_position(qapp, slow):
    in_process(game := against(skirmish(), "human", "normal"))
    opponents = Opponents(game)
    opponents.follow()
    finish_thinking(slow)
    assert opponents.turns
    game.undo()
    assert (opponents.turns, opponents.undecided) == ([], [1])


@pytest.mark.parametrize("bot", [bots.Raising, bots.Silent, bots.Lawless])
def test_a_simpler_level_takes_a_move_that_fails(qapp, monkeypatch, bot):
    monkeypatch.setitem(FLEET.bots, "hard", lambda *_: bot())
    opponents, said = Opponents(game := against(skirmish(), "human", "hard:sniper")), []
    opponents.faltered.connect(said.append)
    opponents.follow()
    settle()
    assert opponents.turns == computer_turns(game, seat_bots(game, ["human", "normal:sniper"], 7))
    assert len(said) == 1


def test_the_game_goes_on_where_no_process_can_be_started(qapp, monkeypatch):
    def refuse(*_):
        raise OSError("no processes")

    monkeypatch.setattr(jobs.ERRANDS, "executor", None)
    monkeypatch.setattr("battledeck.core.workers.ProcessPoolExecutor", refuse)
    opponents = Opponents(game := against(skirmish(), "human", "hard"))
    opponents.follow()
    settle()
    assert opponents.turns == computer_turns(game, seat_bots(game, ["human", "normal"], 7))


def test_a_killed_worker_is_replaced_and_the_round_is_played(qtbot, monkeypatch, tmp_path):
    (folder := tmp_path / "workers").mkdir()
    monkeypatch.setattr(jobs.ERRANDS, "executor", None)
    monkeypatch.setitem(FLEET.bots, "hard", lambda *_: bots.Endless(folder))
    player = Player(qtbot, game=against(skirmish(), "human", "hard"))
    commit(player)
    qtbot.waitUntil(lambda: any(folder.iterdir()), timeout=120_000)
    os.kill(int(next(folder.iterdir()).name), signal.SIGTERM)
    qtbot.waitUntil(lambda: player.game.rounds == 1, timeout=120_000)
    assert player.game.digest() == in_process(skirmish())
    assert "a simpler level moves for Blue" in player.words
    qtbot.waitUntil(lambda: len([*folder.iterdir()]) == 2, timeout=120_000)
    player.window.close()
    jobs.ERRANDS.executor.shutdown()  # It returns only if the endless thought has stopped.


def test_a_thought_starts_behind_a_full_batch_and_quitting_stops_both(tmp_path):
    for part in ("thought", "batch"):
        (tmp_path / "work" / part).mkdir(parents=True)
    command = [sys.executable, "-m", "tests.gui.shell.quitting", tmp_path / "work"]
    root = Path(__file__).parents[3]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert len([*(tmp_path / "work").glob("*/*")]) == 2


def test_every_computer_player_can_be_sent_to_a_worker():
    for ruleset in RULESETS.values():
        for make in ruleset.bots.values():
            assert type(pickle.loads(pickle.dumps(make(1, "sniper")))) is type(make(1, "sniper"))


def test_a_turn_comes_command_by_command_and_can_be_saved_midway(qtbot, slow, tmp_path):
    player = Player(qtbot, game=against(yard(tmp_path, first=1), "human", "normal"))
    assert "is thinking for Theirs…" in player.words
    slow.run_one()
    settle()
    assert player.screen.playback.running and len(slow.queue) == 1
    assert (player.game.history.cursor, player.menu_item("Undo").isEnabled()) == (1, False)
    player.window.sitting.filing.save_to(tmp_path / "game.json")
    finish_thinking(slow)
    assert [*player.screen.playback.frames] == [*player.game.story(0)]

    alone = yard(tmp_path, first=1)
    play_on(alone, seat_bots(alone, ["human", "normal"], 7))
    player.window.open(str(tmp_path / "game.json"))
    settle()
    assert player.window.sitting.keeper.game.digest() == player.game.digest() == alone.digest()


def test_undo_in_the_computers_turn_goes_back_to_the_players_order(qtbot, slow, tmp_path):
    player = Player(qtbot, game=yard(tmp_path))
    player.press("End turn")
    slow.run_one()
    settle()
    assert (player.game.history.cursor, player.game.to_act) == (2, (1,))
    player.choose("Undo Ada's end of turn")
    assert (slow.run_one(), player.game.history.cursor) == (False, 0)
    player.choose("Redo")
    finish_thinking(slow)
    assert player.game.to_act == (0,) and player.game.history.cursor > 2


def test_in_hotseat_the_computers_orders_wait_for_the_last_person(qtbot, slow):
    ships = (ship(seat, (4 * seat, 5), IMPULSE, BEAM) for seat in range(3))
    player = Player(qtbot, game=against(battle(*ships), "normal", "human", "human"))
    for seat in (1, 2):
        assert player.screen is None and player.game.state.sealed[0] is None
        player.press(f"I am {player.game.status.seats[seat]}")
        commit(player)
    assert "is thinking for Red…" in player.words and player.view.seat == 2
    finish_thinking(slow)
    assert (player.game.rounds, player.screen) == (1, None)
    assert "Everyone may look" in player.words


def test_the_chosen_opponent_is_shown_kept_and_remembered(qtbot, slow, tmp_path):
    player = Player(qtbot, game=skirmish())
    player.window.show_briefing(FLEET, player.view.setup)
    settle()
    player.pick("Level of Blue", "Easy")
    player.pick("Temperament of Blue", "Raider")
    player.press("Begin")
    assert player.screen.roster.opponents[1][0] == "Easy raider"
    commit(player)
    player.choose("Change the opponent")
    player.pick("Temperament of Blue", "Sniper")
    player.press("Done")
    assert player.screen.roster.opponents[1][0] == "Easy sniper"
    assert slow.run_one() and not slow.queue  # The raider's thought was dropped.
    settle()
    player.window.sitting.filing.save_to(tmp_path / "game.json")
    assert battledeck.load(tmp_path / "game.json").seating.players == ("human", "easy:sniper")
    player.choose("Rematch on the other side")
    assert player.window.sitting.keeper.game.seating.players == ("easy:sniper", "human")
    player.choose("Hotseat")
    player.press("Computer plays seat 1")
    player.press("Begin")
    assert player.window.sitting.keeper.game.seating.players == ("easy:sniper", "human")
    player.keys("S", "Ctrl+Return")
    assert "is thinking for Dawn Fleet…" in player.words
    finish_thinking(slow)
    assert player.view.ships
