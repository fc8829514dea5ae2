import pytest
from PySide6.QtTest import QTest

from battledeck.voyage import alerts
from battledeck.voyage.commands import Errand
from battledeck_qt.voyage import going
from tests.gui.player import LEFT, settle
from tests.gui.voyage.bridge import Skipper

RESTING = Errand("rest", level=4)


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(going, "_PAUSE_MS", 0)


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setattr(going, "_PAUSE_MS", 600_000)


def test_it_plays_until_the_errand_is_over_and_says_so_and_undo_goes_back_by_turns(qtbot, hasty):
    player = Skipper(qtbot)
    player.helm.send("rest", RESTING)
    player.keys("G")
    player.rest()
    assert player.turn == 4 and "The errand is over" in player.notice
    assert "STOPPED AFTER 3 TURNS" in player.words
    assert [line for line in player.report if line.startswith("Turn")] == [
        f"Turn {n}" for n in (3, 2, 1)
    ]
    player.keys("Ctrl+Z")
    assert (player.turn, player.notice, player.screen.going.active) == (3, "", False)


def test_with_no_errand_it_soon_stops(qtbot, hasty, monkeypatch):
    monkeypatch.setattr(alerts, "LONGEST_IDLE", 2)
    player = Skipper(qtbot)
    player.press("Go on")
    player.rest()
    assert player.turn == 3 and "no errand" in player.notice


def test_escape_or_any_click_stops_it_and_does_nothing_else(qtbot, slow):
    player = Skipper(qtbot)
    stoppers = (
        lambda: player.keys("Esc"),
        lambda: player.press("Market"),
        lambda: player.press("Stop"),
    )
    for turn, stop in enumerate(stoppers, 2):
        player.press("Go on")
        player.until(lambda: player.helm.live)
        assert "Going on: 1 turn so far" in player.words
        stop()
        assert (player.turn, player.screen.going.active, player.screen.page) == (turn, False, "Map")


def test_taking_back_a_commit_that_waits_for_the_computer_stops_it(qtbot, thinkers):
    thinkers.prompt = False
    player = Skipper(qtbot)
    player.press("Go on")
    assert player.screen.going.active
    player.keys("Ctrl+Z")
    assert (player.turn, player.screen.going.active, player.helm.live) == (1, False, True)


def test_a_double_click_plays_one_turn(qtbot):
    player = Skipper(qtbot)
    player.commit()
    QTest.mouseDClick(player.buttons()["Commit"], LEFT)  # Qt sends only the second click of two.
    settle()
    player.rest()
    assert player.turn == 2
