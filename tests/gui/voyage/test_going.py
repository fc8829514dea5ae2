import pytest
from PySide6.QtTest import QTest

from battledeck.voyage.commands import Errand
from battledeck_qt.voyage import going
from tests.gui.player import LEFT, settle
from tests.gui.voyage.bridge import Skipper, remote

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


def test_escape_or_any_click_stops_it_and_does_nothing_else(qtbot, slow):
    player = Skipper(qtbot)
    player.helm.send("rest", Errand("rest", level=9))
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
    player.helm.send("rest", RESTING)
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


def test_in_hotseat_the_other_captain_plays_on_until_the_absent_one_is_wanted(qtbot):
    player = Skipper(qtbot, state := remote(3, people=2), people=2)
    first, second = state.setup.sides[:2]
    player.press(f"I am {first}")
    player.helm.send("rest", RESTING)
    player.press("Go on")
    player.press(f"I am {second}")
    for turn in (2, 3, 4):
        player.commit()
        assert (player.turn, player.view.seat, player.helm.live) == (turn, 1, True)
        assert player.menu_item("Call back").isEnabled() == (turn < 4)
    player.press("Commit")
    player.press(f"I am {first}")
    assert "The errand is over" in player.notice and "STOPPED AFTER 3 TURNS" in player.words
    assert player.report[0] == "Turn 3" and "Turn 1" in player.report


def test_in_hotseat_both_can_go_on_and_an_absent_captain_can_be_called_back(qtbot, hasty):
    player = Skipper(qtbot, state := remote(3, people=2), people=2)
    for name, until in zip(state.setup.sides, (9, 3), strict=False):
        player.press(f"I am {name}")
        player.helm.send("rest", Errand("rest", level=until))
        player.press("Go on")
    player.rest()
    assert (player.turn, player.view.seat) == (3, 1) and "errand is over" in player.notice
    player.choose("Call back")
    player.commit()
    player.press("Commit")
    assert player.turn == 4 and f"I am {state.setup.sides[0]}" in player.buttons()


def test_with_no_errand_it_throws_no_turn_away(qtbot):
    player = Skipper(qtbot)
    player.press("Go on")
    assert player.turn == 1 and "no errand to go on with" in player.words
