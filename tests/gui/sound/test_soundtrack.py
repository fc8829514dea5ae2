import pytest

import battledeck
from battledeck.fleet import Concede
from battledeck_qt.look import preferences
from battledeck_qt.sound import sounds
from battledeck_qt.sound.synthesis import recipes
from tests.gui.player import Player, for_two, settle, skirmish
from tests.gui.skirmish.fighting import yard


@pytest.fixture
def heard(monkeypatch):
    """The names of the sounds, and "hush"."""
    names = []
    monkeypatch.setattr(sounds, "outlet", lambda new, gain: names.extend(new if gain else ["hush"]))
    yield names
    assert set(names) <= {*recipes(), "hush"}


def watch(player):
    playback = player.screen.playback
    playback.advance(playback.length)
    settle()


def test_a_round_is_heard_in_order_and_a_skipped_or_muted_one_is_not(duelling, heard):
    duelling.click((8, 5))
    duelling.keys("N")
    duelling.click((4, 8))
    duelling.press("Commit")
    assert heard == ["card", "card", "commit"]
    watch(duelling)
    assert "move" in heard
    assert heard.index("beam") < min(heard.index(n) for n in ("hull", "shield") if n in heard)
    heard.clear()
    duelling.play_round()
    assert heard == ["card", "commit", "hush"]
    preferences.change(muted=True)
    heard.clear()
    duelling.keys("Ctrl+Z")
    duelling.press("Commit")
    watch(duelling)
    assert set(heard) <= {"hush"}
    preferences.change(muted=False)


def test_in_hotseat_only_what_everyone_may_see_is_heard(qtbot, heard):
    player = Player(qtbot, game=for_two(skirmish()))
    player.press("I am Red")
    player.press("Suggest all")
    player.screen.plotter.refused.emit("No.")
    player.press("Rehearse")
    watch(player)
    for name in ("Back to my orders", "Commit", "I am Blue", "Suggest all", "Commit"):
        player.press(name)
    assert [name for name in heard if name != "hush"] == ["commit", "commit"]
    player.press("Watch")
    watch(player)
    assert "beam" in heard


@pytest.mark.parametrize("hiding", [False, True])
def test_a_hotseat_skirmish_is_silent_while_anyone_is_hidden(qtbot, tmp_path, heard, hiding):
    player = Player(qtbot, game=for_two(yard(tmp_path, first=1, hiding=hiding)))
    player.press("I am Theirs")
    player.click((11, 3))
    player.click((10, 3))
    assert player.screen.playback.running
    watch(player)
    assert ("step" in heard, bool(heard)) == (not hiding, not hiding)


def test_a_duel_is_heard_and_so_is_its_loss(qtbot, heard):
    player = Player(qtbot, game=battledeck.new_game("affair-of-honour", seed=1))
    player.keys("V")
    player.press("Commit")
    watch(player)
    assert {"beam", "hull"} <= set(heard)
    player.screen.result_wanted.disconnect()  # The result's page is slow to load.
    player.screen.plotter.session.resign(Concede())
    player.screen.playback.skip()
    assert heard[-2:] == ["hush", "defeat"]
