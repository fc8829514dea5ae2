import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

import battledeck
from battledeck.core.driver import play_on, seat_bots
from battledeck.files import shelf
from battledeck.files.games import load
from battledeck.files.places import bundled
from tests.gui.player import LEFT, PLAIN, Player


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    game = battledeck.new_game(bundled("resources") / "scenarios" / "gridlock.toml", seed=1)
    play_on(game, seat_bots(game, ["normal"], 1))
    game.save(path := tmp_path_factory.mktemp("replay") / "game.json")
    return path


@pytest.fixture
def replaying(qtbot, finished):
    player = Player(qtbot, game=battledeck.load(finished))
    player.choose("Replay")
    return player


def test_it_seeks_both_ways_by_round_and_tick(replaying):
    transport = replaying.screen.transport
    for round in (3, 2):
        transport.round.setValue(round)
        then = replaying.game.state_at(round - 1)
        assert [(s.cell, s.damage) for s in replaying.view.ships] == [
            (s.cell, s.damage) for s in then.ships
        ]
    transport.tick.setValue(450)
    ticks = [entry.tick for entry in replaying.screen.log.entries]
    assert 0 < max(filter(None, ticks[len(ticks) - ticks[::-1].index(None) :])) <= 450


def test_a_finished_game_shows_everything_or_what_one_seat_saw(replaying):
    replaying.screen.select(5)
    assert replaying.table.isVisible()
    replaying.pick("Viewpoint", "As Bargees' Union saw it")
    replaying.screen.select(5)
    assert not replaying.table.isVisible()


def test_a_branch_keeps_the_past_and_leaves_the_old_game_alone(replaying):
    replaying.screen.transport.round.setValue(3)
    replaying.press("Branch from round 3")
    branch = replaying.window.sitting.keeper.game
    assert branch.state == replaying.game.state_at(2)
    assert (replaying.view.round, replaying.game.finished) == (3, True)
    assert load(shelf.game_to_continue()[0][0].path).digest() == branch.digest()
    replaying.choose("Undo round 2")


def test_the_charts_open(replaying):
    replaying.press("Charts")
    replaying.press("Dice luck")
    assert "Foundry Guard: " in replaying.words


def test_an_unfinished_game_is_seen_only_through_ones_own_eyes(duelling):
    duelling.play_round()
    duelling.choose("Replay")
    assert duelling.screen.bar.viewpoint.count() == 1
    duelling.press("Close the replay")
    assert "Commit" in duelling.buttons()


def test_a_click_on_the_scrubber_goes_to_that_place(replaying):
    slider, playback = replaying.screen.transport.slider, replaying.screen.playback
    QTest.mouseClick(slider, LEFT, PLAIN, QPoint(slider.width() * 3 // 4, slider.height() // 2))
    assert playback.position / playback.length == pytest.approx(0.75, abs=0.02)
