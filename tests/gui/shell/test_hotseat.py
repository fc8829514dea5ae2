import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QInputDialog, QLineEdit

import battledeck
from battledeck.core.ruleset import PUBLIC
from battledeck.files.games import begin
from battledeck.fleet import Commit, Order, Wait
from battledeck.fleet.events import SecretEvent
from battledeck.fleet.officers import Hand
from battledeck_qt.decks.table import CardTable
from tests.gui.player import Player, for_two, settle, skirmish


def plot(player, name):
    player.press(f"I am {name}")
    player.press("Suggest all")
    player.press("Commit")


def curtained(player):
    """Nothing of a seat's is left in the window, even out of sight."""
    undo = player.menu_item("Undo")
    return not player.window.findChildren(CardTable) and (undo.text(), undo.isEnabled()) == (
        "Undo",
        False,
    )


@pytest.fixture
def second_round(player):
    player.fight(for_two(skirmish()))
    plot(player, "Red")
    plot(player, "Blue")
    for name in ("Watch", "Skip", "Go on", "I am Red"):
        player.press(name)
    return player


def test_two_people_muster_and_fight_to_the_end(player):
    player.press("Hotseat")
    player.window.findChildren(QLineEdit)[0].setText("Ann")
    player.pick("Handicap of seat 2", "+20%")
    player.press("Begin hotseat")
    game = player.window.sitting.keeper.game
    first, second = game.view(0).setup.muster.budgets
    assert second * 5 == first * 6
    for name in ("Ann", "Dusk Fleet"):
        assert curtained(player)
        player.press(f"I am {name}")
        assert player.screen.picks == []
        player.press("Suggest a fleet")
        player.press("Deploy")
    while not game.finished:
        for name in ("Ann", "Dusk Fleet"):
            assert curtained(player)
            plot(player, name)
        player.press("Watch")
        assert player.view.seat == PUBLIC
        assert not any(isinstance(e, SecretEvent) for e, _ in player.screen.playback.frames)
        player.press("Skip")
        if not game.finished:
            player.press("Go on")
    assert ("Victory for" if game.winners else "Draw") in player.words


def test_everyone_on_one_team_is_refused(player):
    player.press("Hotseat")
    player.pick("Team of seat 2", "Team A")
    assert "nobody to fight" in player.words
    assert not player.buttons()["Begin"].isEnabled()


def test_a_muster_keeps_to_the_budget_and_the_zone(player):
    for name in ("Hotseat", "Begin hotseat", "I am Dawn Fleet"):
        player.press(name)
    player.keys("End", "Space", "Space")
    assert "over the budget" in player.words
    player.screen.field.cell_picked.emit((9, 0))
    assert "own side's zone" in player.words
    player.keys("E")
    assert [pick.facing for pick in player.screen.picks] == [1]


def test_the_log_gives_nothing_away_before_the_round_is_watched(player):
    player.fight(for_two(skirmish()))
    plot(player, "Red")
    plot(player, "Blue")
    player.press("Watch")
    player.screen.playback.seek(0)
    assert [entry.text for entry in player.screen.log.entries] == ["Round 1"]


def test_a_commit_can_be_taken_back_from_the_curtain(player):
    player.fight(for_two(skirmish()))
    player.press("I am Red")
    player.add("Wait")
    player.press("Commit")
    player.press("Commit as it is")
    player.press("Back to Red")
    assert curtained(player)
    player.press("I am Red")
    assert (player.deck, player.game.to_act) == (["Wait"], (0, 1))


def test_undo_is_free_in_ones_own_plotting_and_needs_consent_beyond_it(second_round):
    player = second_round
    player.add("Wait")
    player.choose("Undo add Wait")
    player.choose("Undo round 1")
    assert curtained(player)
    player.press("Refuse")
    assert player.game.rounds == 1
    player.press("I am Red")
    player.choose("Undo round 1")
    player.press("Blue agrees")
    assert (player.game.rounds, curtained(player)) == (0, True)
    player.press("I am Blue")
    assert player.screen.plotter.decks.keys() == {2}


def test_replay_is_locked_to_the_seat_and_a_branch_needs_consent(second_round):
    player = second_round
    player.choose("Replay")
    assert [player.screen.bar.viewpoint.currentText(), player.screen.bar.viewpoint.count()] == [
        "As Red saw it",
        1,
    ]
    player.press("Branch from round 1")
    assert player.window.sitting.keeper.game is player.game
    player.press("Blue agrees")
    assert (player.window.sitting.keeper.game.rounds, curtained(player)) == (0, True)


def test_a_save_made_after_one_commit_resumes_with_those_orders_secret(player, qtbot, tmp_path):
    player.fight(for_two(skirmish()))
    plot(player, "Red")
    player.window.sitting.filing.save_to(path := tmp_path / "game.json")
    later = Player(qtbot)
    later.window.open(str(path))
    settle()
    assert curtained(later)
    assert "Back to Red" not in later.buttons()
    later.press("I am Blue")
    later.screen.select(0)
    assert not later.table.isVisible()
    assert later.window.sitting.keeper.game.state.sealed == player.game.state.sealed


def test_a_rivals_deck_and_officer_cards_change_nothing_that_a_seat_sees(qtbot, monkeypatch):
    monkeypatch.setattr("battledeck_qt.fleet.rehearser.fresh_seed", lambda: 5)
    setup = battledeck.new_game("first-blood").view(0).setup

    def seen(deck, cards):
        game = for_two(begin(battledeck.new_game("first-blood").ruleset, setup, 3))
        start = game.history[0]
        own, rival = start.state.ships
        start.state = replace(start.state, ships=(own, replace(rival, hand=Hand(cards))))
        game.submit(1, Commit((Order(1, deck),)))
        player = Player(qtbot)
        player.fight(game)
        pictures = [player.window.grab().toImage()]
        player.press("I am Harbour Watch")
        for id in (0, 1):
            player.screen.select(id)
            pictures.append(player.window.grab().toImage())
        player.press("Rehearse")
        player.screen.rehearser.batch.cancel()
        frames = player.screen.playback.frames
        return game.digest(), (game.view(0), list(game.story(0)), frames, pictures)

    (one, first), (other, second) = (
        seen((), ("reload",)),
        seen((Wait(),) * 9, ("blackout", "blink")),
    )
    assert one != other
    assert first == second


def test_a_doctrine_saved_during_the_game_is_hidden_from_the_other_seat(player):
    player.fight(for_two(skirmish()))
    shown = []
    for name in ("Red", "Blue"):
        player.press(f"I am {name}")
        player.press("Suggest all")
        player.choose("Save the deck as a doctrine")
        dialog = player.window.findChild(QInputDialog)
        dialog.setTextValue(name)
        dialog.accept()
        settle()
        shown.append({face.name for face in player.table.hand.faces} & {"Red", "Blue"})
        player.press("Commit")
    assert shown == [{"Red"}, {"Blue"}]


def test_a_muster_can_be_emptied_ship_by_ship(player):
    for name in ("Hotseat", "Begin hotseat", "I am Dawn Fleet"):
        player.press(name)
    player.keys("Space", "Space", "Space")
    player.screen.fleet.setCurrentRow(0)
    player.keys("Del", "Del", "Del")
    assert player.screen.picks == []
    assert not player.buttons()["Deploy"].isEnabled()
