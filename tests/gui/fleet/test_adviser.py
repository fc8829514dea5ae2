import pytest

from battledeck.fleet.playbook import Playbook
from battledeck_qt.shell.remark import UNSEARCHED
from tests.gui.player import Player, settle
from tests.gui.skirmish.fighting import skip, yard

SEARCH = Playbook.suggest


@pytest.fixture
def asking(duelling, thinkers):
    thinkers.prompt = False
    duelling.keys("S")
    return duelling


def test_suggestions_are_one_step_and_keep_their_reasons_until_edited(asking, thinkers):
    asking.keys("N", "S")
    assert "Working out orders for 2 ships" in asking.words and "Thinking" in asking.buttons()
    thinkers.prompt = True
    settle()
    assert "This suits ship 1." in asking.words
    asking.add("Wait")
    assert "suits" not in asking.words
    asking.keys("N")
    assert "This suits ship 0." in asking.words
    asking.keys("Ctrl+Z")
    assert "This suits ship 1." in asking.words
    asking.choose("Undo Suggest")
    assert not asking.screen.plotter.decks


def test_anything_that_the_player_does_to_the_orders_drops_it(asking, thinkers):
    for key in ("Esc", "C", "Ctrl+Z", "Ctrl+Return"):
        assert "Working out" in asking.words
        asking.keys(key)
        assert "Working out" not in asking.words and not thinkers.run_one()
        if key != "Ctrl+Return":
            asking.keys("S")
    assert not asking.screen.plotter.decks


def test_the_real_search_gives_a_reason_and_a_failed_one_the_usual_plan(duelling, monkeypatch):
    monkeypatch.setattr(Playbook, "suggest", lambda *_: 1 / 0)
    duelling.keys("S")
    assert duelling.deck and UNSEARCHED in duelling.words
    monkeypatch.setattr(Playbook, "suggest", SEARCH)
    duelling.keys("S")
    reason = duelling.screen.adviser.reason
    assert reason not in ("", UNSEARCHED) and reason in duelling.words


def test_a_skirmish_step_is_suggested_with_its_reason_unless_the_player_acts(
    qtbot, thinkers, tmp_path
):
    player, thinkers.prompt = Player(qtbot, game=yard(tmp_path)), False
    player.keys("S")
    assert "Working out a move" in player.words
    player.keys("E")
    skip(player)
    assert (thinkers.run_one(), player.game.history.cursor) == (False, 1)
    player.keys("S")
    thinkers.run_one()
    settle()
    assert player.game.history.cursor == 2 and "It is sound." in player.words
    player.keys("Ctrl+Z")
    assert player.game.history.cursor == 1 and "It is sound." not in player.words
