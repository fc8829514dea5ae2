"""Weighing a battle, choosing how to fight it, and reading what came of it."""

import pytest

from battledeck.conquest import battles, odds
from battledeck_qt.conquest.battle import outlook
from battledeck_qt.shell import jobs
from tests.engine.conquest.staging import HOME, ship
from tests.gui.conquest.warring import NEAR, PRIZE, SECOND, Admiral, hull, war
from tests.gui.player import settle


@pytest.fixture
def simulate(monkeypatch, simulators):
    """Runs so many jobs, or else all, and says how many were still wanted."""
    monkeypatch.setattr(outlook, "TRIALS", {"at-once": 2, "duels": 1})
    monkeypatch.setattr(outlook, "_JOB", {"at-once": 1, "duels": 1})
    monkeypatch.setattr(outlook, "_LINGER_MS", 0)
    monkeypatch.setattr(jobs, "_POLL_MS", 0)

    def run(most=9):
        settle()
        ran = sum(simulators.run_one() for _ in range(most))
        settle()
        return ran

    return run


def test_odds_refine_before_a_move_and_outlast_it_and_stale_ones_are_dropped(qtbot, home, simulate):
    pieces = ship(hull(0, 3), NEAR), ship(hull(1), PRIZE, 1, 6), ship(hull(1), (2, 2), 1)
    player = Admiral(qtbot, game=war("human", "human", pieces=pieces))
    player.click(NEAR)
    player.hover((2, 2))
    player.hover((0, 5))
    assert (player.panel.wanted, simulate()) == (False, 0)

    player.hover(PRIZE)
    assert "Star D4 falls if Red wins" in player.words
    assert "Resolve at once" not in player.buttons()
    simulate(1)
    board, duels = player.panel.odds.readings
    assert ("from 1 trial" in board.notes[0], duels.notes) == (True, ("Simulating…",))
    assert (simulate(), player.game.history.cursor) == (2, 0)

    player.click(PRIZE)
    view = player.view
    found = odds.odds_of(odds.sample(view, battles.engagement(view, PRIZE, 0), "board", range(2)))
    assert player.panel.odds.readings[0].figure == f"{found.chance:.0%} to win"
    player.keys("B")
    player.catch_up()
    assert (player.seat, player.curtained, simulate()) == (1, False, 0)
    assert [each.figure for each in player.panel.odds.readings] == [
        f"{found.stands / 2:.0%} to hold"
    ]
    assert "Red has chosen to fight on the board" in player.words
    assert {"Fight on the board", "Retreat"} <= player.buttons().keys()
    assert "Fight as duels" not in player.buttons()

    promise = player.buttons()["Retreat"].accessibleDescription()
    player.do("Retreat")
    assert "Blue retreats from Star D4" in player.words
    assert promise.split(",")[0].removeprefix("Fall back") in player.words
    assert (player.seat, player.buttons()["Watch the battle"].isEnabled()) == (0, False)


def test_battles_resolved_at_once_show_their_course_and_every_report_is_kept(qtbot, home, thinkers):
    fleets = [(ship(hull(0, 3), cell), ship(hull(1), cell, 1, 6)) for cell in (PRIZE, SECOND)]
    game = war("human", "human", pieces=[each for pair in fleets for each in pair])
    player = Admiral(qtbot, game=game)
    player.click(PRIZE)
    thinkers.prompt = False
    player.do("Resolve at once", "Resolve at once")
    assert "RESOLVING · ROUND 1" in player.words
    assert "Resolve at once" not in player.buttons()
    player.resume()
    assert ("RESOLVING" in player.words, player.curtained) == (True, False)

    thinkers.prompt = True
    player.catch_up()
    assert ("Red wins at Star D4" in player.words, player.seat) == (True, 0)
    assert player.panel.fleets.lineups[1].berths[0].fate == "destroyed"
    player.do("Watch the battle")
    assert player.view.status.title == "The battle of Star D4"
    player.do("Close the replay", "Next battle")
    assert "The battle of sector F2" in player.words
    player.do("Resolve at once", "Resolve at once")
    player.click(HOME)
    assert not player.panel.wanted
    player.keys("Ctrl+B")
    player.do("Turn 1: Red wins at Star D4")
    assert "Star D4 falls as Red ends its turn" in player.words


def test_the_computers_battle_waits_for_the_map_and_plays_on_past_a_fallen_player(qtbot, home):
    pieces = ship(hull(1), SECOND, 1), ship(hull(2, 3), SECOND, 2)
    game = war("human", "easy", "easy", pieces=pieces, turn_limit=1)
    player = Admiral(qtbot, game=game)
    player.choose("Concede")
    player.press("Concede")
    assert player.screen.showing.running
    assert player.galaxy.realms[0].fallen
    assert game.view(0).battle.round == 1 and not game.view(0).battle.status.outcome
    player.catch_up()
    assert game.finished and "Defeat" in player.words
    player.menu("Undo conceding")
    assert (game.history.cursor, player.screen.orders.live) == (0, True)


def test_duels_that_cannot_be_called_for_are_dimmed_and_not_simulated(qtbot, home, simulate):
    pieces = ship(hull(0), PRIZE), *[ship(hull(1, 2), PRIZE, 1)] * 2
    player = Admiral(qtbot, game=war("human", "easy", pieces=pieces))
    player.do("To battle")
    assert not player.buttons()["Fight as duels"].isEnabled()
    assert "you need a ship for each" in player.words
    assert (simulate(), [each.name for each in player.panel.odds.readings]) == (2, ["On the board"])
