"""The log, the chart, the result and the replay."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from battledeck.conquest import EndTurn, Grow, economy
from battledeck.files.branches import branch
from battledeck.files.games import solo
from battledeck_qt.conquest.annals.report import Report
from battledeck_qt.conquest.replay import ReplayScreen
from tests.engine.conquest.short_war import FRONT, short_war
from tests.engine.conquest.staging import TUNING, staged, star
from tests.gui.player import LEFT, PLAIN, Player, settle

WATCH = "Watch this battle"


def seated(qtbot, game):
    game.seating = solo(len(game.status.seats), 0, seed=0)
    return Player(qtbot, game=game)


@pytest.fixture
def victor(qtbot, home):
    return seated(qtbot, branch(short_war(), 99))


def lines(log):
    return [entry.text for entry in log.entries]


def click_line(log, words):
    item = log.topLevelItem(next(n for n, text in enumerate(lines(log)) if words in text))
    log.scrollToItem(item)
    QTest.mouseClick(log.viewport(), LEFT, PLAIN, log.visualItemRect(item).center())
    settle()
    return item


def test_an_old_turn_keeps_what_mattered_and_opens_into_the_rest(victor):
    victor.press("Log")
    log = victor.screen.log
    assert not any("launches" in text for text in lines(log))
    assert click_line(log, "Red defeats Blue").isExpanded()
    assert victor.screen.orders.cell == FRONT
    click_line(log, "Turn 1")
    assert "Star A1 launches Tack, a frigate." in lines(log)
    click_line(log, WATCH)
    assert victor.screen.view.ruleset == "fleet"
    victor.press("Close the replay")
    assert victor.screen.view.ruleset == "conquest"


def test_the_log_and_the_chart_follow_an_undo(qtbot, home):
    player = seated(qtbot, game := staged(star((1, 1), owner=0)))
    player.press("Log")
    player.screen.orders.give(Grow((1, 1)))
    assert lines(player.screen.log)[-1] == "Star B2 grows into a major system."
    player.choose("Undo")
    assert lines(player.screen.log) == []
    player.press("Worth")
    player.keys("Left")
    chart = player.screen.chart
    when, worths, _ = chart.reading(chart.pointed)
    assert (when, dict(worths)) == ("Now", dict(enumerate(economy.worths(game.state))))


def test_the_result_charts_the_war_and_its_story_leads_into_the_replay(victor):
    victor.press("Result")
    report = victor.window.findChild(Report)
    assert all(words in victor.words for words in ("Won by conquest", "Fell in turn 2", "1 of 1"))
    chart = report.chart
    QTest.mouseMove(chart, QPoint(chart.width() * 6 // 10, 60))
    assert chart.reading(chart.pointed)[::2] == ("As turn 3 began", ["Blue falls."])
    chart.grab()
    worth = economy.worth(victor.game.state, 0)
    assert f"Red: {worth.ships} in ships" in [note.title for note in chart.notes]
    click_line(report.story, "Blue falls")
    assert (type(victor.screen), victor.screen.turn) == (ReplayScreen, 2)


def test_a_replay_steps_by_turn_comes_back_from_a_battle_and_branches(victor):
    victor.choose("Replay")
    assert (victor.screen.turn, victor.screen.view.galaxy.battles) == (1, 0)
    assert victor.screen.view == victor.screen.playback.opening
    victor.keys("]")
    assert (victor.screen.view.galaxy.turn, victor.screen.view.galaxy.standing) == (2, [0, 1, 2])
    position = victor.screen.playback.position
    click_line(victor.screen.log, WATCH)
    assert victor.screen.view.ruleset == "fleet"
    victor.press("Close the replay")
    assert victor.screen.playback.position == position
    victor.keys("]", "]")
    assert victor.screen.view.status.outcome
    victor.keys("[")
    victor.press("Branch from turn 2")
    branched = victor.window.sitting.game
    assert branched is not victor.game
    assert (branched.finished, branched.state.galaxy.battles >= 1) == (False, True)


def test_a_game_won_as_a_turn_is_dealt_branches_from_the_turn_before(qtbot, home):
    """Only when every realm has the nexuses is one of them dealt the first card."""
    seats, held = (0, 1), range(1, TUNING.nexuses)
    nexuses = [star((n, 1 + seat), "nexus", seat, nexus="red") for seat in seats for n in held]
    game = staged(*nexuses, *(star((0, 1 + seat), "mega", seat, tokens=999) for seat in seats))
    for seat in seats:
        game.submit(seat, Grow((0, 1 + seat)), EndTurn())
    player = seated(qtbot, game)
    player.choose("Replay")
    player.keys("]")
    assert player.screen.view.galaxy.turn == 2
    player.press("Branch from turn 1")
    assert not player.window.sitting.game.finished
