from concurrent.futures import BrokenExecutor

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

import battledeck
from battledeck.core.driver import play_on, seat_bots
from battledeck.fleet.commands import Concede
from battledeck.lab.review import DRAW
from tests.engine.fleet.builders import BEAM, IMPULSE, battle, play_round, ship
from tests.gui.player import LEFT, PLAIN, Player, for_two, settle


@pytest.fixture(autouse=True)
def no_review(monkeypatch):
    """These tests do have one, of a few games."""
    monkeypatch.setattr("battledeck.lab.review.PASSES", (2, 10))


def thrown_away():
    """Red cannot lose, and concedes in round 3."""
    game = battle(ship(0, (2, 5), IMPULSE, BEAM, BEAM), ship(1, (4, 5), ship_class="frigate"))
    play_round(game)
    play_round(game)
    game.submit(0, Concede())
    return game


def at_the_result(qtbot, game):
    player = Player(qtbot, game=game)
    player.window.sitting.show_result()
    settle()
    return player


def panel(player):
    return player.window.sitting.currentWidget().review


def work(workers):
    """Until there is none left. Gives how many jobs were run."""
    jobs = 0
    while workers.run_one():
        jobs += 1
        settle()
    return jobs


@pytest.fixture
def reviewing(qtbot, workers):
    return at_the_result(qtbot, thrown_away())


def test_it_finds_the_round_and_plays_on_from_it(reviewing, workers):
    assert "Looking for turning points" in reviewing.words
    work(workers)
    for words in ("Round 3", "Your chance, down 100 points", "10 games", "No other round"):
        assert words in reviewing.words
    assert reviewing.window.minimumSizeHint().height() < 700
    reviewing.press("Play from round 3")
    assert (reviewing.view.status.round, reviewing.view.status.to_act) == (3, (0, 1))


def test_leaving_stops_it_and_nothing_is_worked_out_twice(reviewing, workers):
    for _ in range(4):
        workers.run_one()
        settle()
    review = panel(reviewing).reviewer.review
    reviewing.press("Replay")
    assert reviewing.screen.playback.paused
    assert (work(workers), review.depth) == (0, 2)
    reviewing.keys("Esc")
    assert work(workers) > 0
    reviewing.press("Watch round 3")
    reviewing.keys("Esc")
    assert (work(workers), review.depth) == (0, 10)
    assert "Watch round 3" in reviewing.buttons()


def test_any_round_is_watched_by_keys_or_a_click(reviewing):
    chart = panel(reviewing).chart
    chart.setFocus()
    reviewing.keys("Right", "Return")
    assert (reviewing.screen.playback.beat.round, reviewing.screen.playback.paused) == (2, False)
    reviewing.keys("Esc")
    chart = panel(reviewing).chart
    spot = chart.mapFromScene(chart.plotItem.vb.mapViewToScene(QPointF(1.5, 0.5)))
    QTest.mouseClick(chart.viewport(), LEFT, PLAIN, QPoint(spot))
    settle()
    assert (reviewing.screen.playback.beat.round, reviewing.screen.playback.paused) == (1, False)


def test_a_skirmish_is_watched_from_a_later_round(qtbot, workers):
    game = battledeck.new_game("closing-time", seed=1)
    play_on(game, seat_bots(game, ["normal"], 1))
    player = at_the_result(qtbot, game)
    panel(player).chart.picked.emit(2)
    settle()
    assert player.screen.playback.view.status.round == 2


def test_hotseat_shows_each_side_and_hovering_explains(qtbot, workers):
    player = at_the_result(qtbot, for_two(thrown_away()))
    work(workers)
    assert "Blue, up 100 points" in player.words
    chart = panel(player).chart
    assert DRAW not in chart.sides
    for words in ("Red: 100% (72–100%)", "Blue: 0% (0–28%)", "Red concedes."):
        assert words in chart.explain(3.5, 0)


def test_dead_workers_are_replaced_and_at_last_owned_up_to(reviewing, workers):
    for _ in range(3):
        assert "Try again" not in reviewing.buttons()
        workers.queue.pop(0)[0].set_exception(BrokenExecutor())
        settle()
    assert "could not be played" in reviewing.words
    reviewing.press("Try again")
    work(workers)
    assert "Watch round 3" in reviewing.buttons()


def test_another_ending_gets_another_review(reviewing, workers):
    work(workers)
    reviewing.choose("Undo")
    play_round(reviewing.game)
    reviewing.game.submit(0, Concede())
    reviewing.window.sitting.session.look()
    reviewing.window.sitting.show_result()
    work(workers)
    assert "Watch round 4" in reviewing.buttons()
