import pytest
from PySide6.QtWidgets import QApplication, QMenu

from battledeck.files.games import begin
from battledeck_qt.fleet.mode import FleetMode
from battledeck_qt.shell.victories import has_won, mark_won
from tests.engine.fleet.builders import FLEET
from tests.engine.fleet.test_puzzles import PUZZLES
from tests.gui.player import Player, settle


@pytest.fixture
def sit(qtbot, home):
    return lambda id: Player(qtbot, game=begin(FLEET, PUZZLES[id], 1))


def commit(player):
    player.press("Commit")
    player.press("Skip")


def choose_for_last_card(player, words):
    player.keys("D", "End", "Return")
    menu = QApplication.activePopupWidget()
    items = (item for each in (menu, *menu.findChildren(QMenu)) for item in each.actions())
    next(item for item in items if item.text() == words).trigger()
    menu.close()
    settle()


def wait_for_the_gap(player):
    player.add(*["Beam"] * 3, *["Wait"] * 4, "Fire")


def fly_round(player):
    player.click((8, 2))
    player.click((7, 3))


def play_dead(player):
    player.add(*["Wait"] * 3, "Beam A", "Beam A", "Fire")


def count_levels(player):
    player.add("Cloak", *["Sensor"] * 3, "Missile", "Missile", "Fire")
    choose_for_last_card(player, "Hearsay")
    player.add("Cloak", "Cloak")


def open_the_door(player):
    player.add(*["Marine"] * 5)
    player.click((7, 4))
    player.add("Capture")
    choose_for_last_card(player, "Landlord")
    choose_for_last_card(player, "Landlord's Lance")
    player.keys("N")
    player.click((6, 6))
    player.add(*["Missile"] * 4, *["Wait"] * 3, "Fire")


PLANS = {
    "between-the-clouds": wait_for_the_gap,
    "soft-spot": fly_round,
    "playing-possum": play_dead,
    "hide-and-seek": count_levels,
    "grand-larceny": open_the_door,
}


@pytest.mark.parametrize("id", PLANS)
def test_a_puzzle_is_solved_by_hand_and_remembered(sit, id):
    player, setup = sit(id), PUZZLES[id]
    PLANS[id](player)
    assert not FleetMode.brief(player.view).done
    commit(player)
    assert "Solved. " in player.words
    assert setup.puzzle.moral in player.words
    assert FleetMode.brief(player.view).done


def test_a_failure_says_why_and_one_key_tries_again_with_the_same_deck(sit):
    player = sit("playing-possum")
    player.add(*["Wait"] * 6, "Beam A", "Fire")
    deck = player.deck
    commit(player)
    assert "Not this time. Sitting Duck was lost." in player.words
    assert not has_won("Playing Possum")
    player.keys("Return")
    assert (player.game.finished, player.deck) == (False, deck)
    assert "Destroy Bully. Do not lose Sitting Duck." in player.words


def test_a_ship_with_broken_engines_is_not_told_to_move(sit):
    assert "Terrier: it cannot move or turn." in sit("between-the-clouds").hint


def test_the_enemys_deck_and_condition_are_on_show_and_follow_the_plan(sit):
    player = sit("playing-possum")
    lanes = player.screen.panel.lanes
    assert "Bully plays Move only if target has no weapon card primed." in player.words
    assert "Bully: Wait at 70, Beam at 140, Move at 212" in lanes.accessibleDescription()
    player.add("Beam A")
    lanes.grab()
    (move,) = (note for note in lanes.notes if note.title == "Move, at tick 212")
    assert "its condition is false" in move.text


def test_hints_stand_in_for_suggest_and_the_solution_comes_only_on_request(sit):
    player = sit("soft-spot")
    assert not [name for name in player.buttons() if name.startswith("Suggest")]
    player.keys("A", "S", "S")
    assert "Hint 2 of 3: A shot meets" in player.words
    player.press("Solution")
    player.press("Keep trying")
    assert player.deck == []
    player.press("Solution")
    player.press("Show it")
    assert player.deck == ["Impulse", "Impulse", "Move", "Beam", "Beam", "Fire"]
    mark_won("Between the Clouds")
    commit(player)
    player.press("Next puzzle")
    assert "Playing Possum" in player.words
    assert "Begin" in player.buttons()


def test_a_puzzle_has_no_other_side_and_no_opponent_to_change(sit):
    player = sit("soft-spot")
    items = [a.text() for menu in player.window.findChildren(QMenu) for a in menu.actions()]
    assert "Rematch" in items and not any("other side" in item for item in items)
    assert not player.menu_item("Change the opponent").isEnabled()
