import pytest
from PySide6.QtTest import QTest

from battledeck.fleet.events import Moved
from battledeck_qt.board.cells import centre
from tests.gui.player import LEFT, PLAIN, settle


@pytest.fixture
def watching(duelling):
    duelling.click((5, 5))
    duelling.click((8, 5))
    duelling.press("Commit")
    duelling.press("Commit as it is")
    duelling.press("Pause")
    return duelling


def log_lines(player):
    return [entry.text for entry in player.screen.log.entries]


def test_commit_lists_the_ships_without_orders(duelling):
    duelling.click((5, 5))
    duelling.press("Commit")
    assert "Ship 1 will hold still." in duelling.words
    duelling.press("Keep plotting")
    assert (duelling.game.rounds, duelling.screen.plotter.selected) == (0, 1)


def test_suggest_at_commit_keeps_the_orders_already_given(duelling):
    duelling.click((5, 5))
    given = duelling.screen.plotter.decks[0]
    duelling.press("Commit")
    duelling.press("Suggest, and commit")
    first, second = (ship.program.deck for ship in duelling.game.view(0).ships[:2])
    assert first == given
    assert second


def test_a_round_unfolds_on_the_clock_and_gives_nothing_away_early(watching):
    screen, ticks, between = watching.screen, [], []
    playback, grid = screen.playback, screen.stage.board.grid
    while playback.running:
        ticks.append(playback.tick)
        assert all(entry.tick <= playback.tick for entry in screen.log.entries if entry.tick)
        assert screen.roster.view is playback.view
        if any(isinstance(event, Moved) and event.ship == 0 for event in playback.events):
            between.append(screen.stage.tokens[0].pos().x())
        playback.advance(0.1)
        settle()
    assert ticks == sorted(ticks)
    assert any(centre(grid, (2, 5)).x() < x < centre(grid, (5, 5)).x() for x in between)
    assert watching.view == watching.game.view(0)
    assert any("Ship 0 fires on Ship 2" in line for line in log_lines(watching))


def test_pause_holds_the_clock_and_play_runs_it(watching, qtbot):
    playback = watching.screen.playback
    tick = playback.tick
    qtbot.wait(60)
    assert playback.tick == tick
    watching.keys("X", "Space")
    assert playback.speed == 2
    qtbot.waitUntil(lambda: not playback.running or playback.tick > tick)


def test_no_order_can_be_given_while_a_round_is_shown(watching):
    watching.click((3, 3))
    watching.click_card(watching.table.hand, "Wait")
    watching.keys("S", "A", "E", "Ctrl+Return")
    assert (watching.window.sitting.session.draft, watching.game.rounds) == (None, 1)


def test_undo_during_a_round_returns_to_its_orders_with_nothing_stale(watching):
    watching.screen.playback.advance(3)
    watching.keys("Ctrl+Z")
    assert not watching.screen.playback.running
    assert watching.deck[:2] == ["Impulse", "Move"]
    assert log_lines(watching) == []
    assert [token.ship for token in watching.screen.stage.tokens] == list(watching.view.ships)
    assert watching.view.ships[0].cell == (2, 5)


def test_a_log_line_opens_into_dice_and_selects_its_ship(watching):
    watching.press("Skip")
    log = watching.screen.log
    row = next(i for i, line in enumerate(log_lines(watching)) if line.startswith("Ship 2 fires"))
    item = log.topLevelItem(row)
    log.scrollToItem(item)
    QTest.mouseClick(log.viewport(), LEFT, PLAIN, log.visualItemRect(item).center())
    settle()
    assert item.isExpanded()
    assert any(detail.dice for detail in log.entries[row].details)
    assert watching.screen.plotter.selected == 2


def test_every_card_can_be_logged(watching):
    watching.press("Skip")
    assert "Ship 0 primes Impulse." not in log_lines(watching)
    watching.choose("Log every card")
    assert "Ship 0 primes Impulse." in log_lines(watching)
