import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from battledeck.fleet.cards import Follow
from tests.gui.player import LEFT, PLAIN, skirmish

VOLLEY = ["Beam"] * 4 + ["Fire"]


def planned(player):
    return player.screen.plotter.plans[0].ship


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_two_clicks_move_and_fire(player, shape):
    player.fight(skirmish(shape))
    player.click((5, 5))
    player.click((8, 5))
    assert player.deck == ["Impulse", "Move", *VOLLEY]
    assert [face.name for face in player.table.deck.faces] == player.deck
    assert planned(player).cell == (5, 5)


def test_hovering_previews_an_order_without_giving_it(duelling):
    duelling.hover((7, 5))
    assert duelling.screen.stage.pointer.previews[0].ship.cell == (7, 5)
    assert "arrives at tick" in duelling.hint
    duelling.hover((8, 5))
    assert "4 cards at range 6" in duelling.hint
    assert "Ship 2" in duelling.screen.sheet.accessibleDescription()
    assert duelling.deck == []


def test_clicking_an_own_ship_selects_it(duelling):
    duelling.click((2, 8))
    assert duelling.screen.plotter.selected == 1
    assert duelling.screen.roster.currentItem().text() == "Ship 1"


def test_an_impossible_order_says_why_and_changes_nothing(duelling):
    duelling.click((5, 1))
    assert duelling.hint == "A ship cannot enter a planet's cell."
    assert not duelling.menu_item("Undo").isEnabled()


def test_shift_adds_a_move_after_the_volley(duelling):
    duelling.click((4, 5))
    duelling.click((8, 5))
    duelling.click((6, 5), Qt.KeyboardModifier.ShiftModifier)
    assert duelling.deck == ["Impulse", "Move", *VOLLEY, "Impulse", "Move"]


def test_handles_and_keys_turn_the_ship(duelling):
    board = duelling.screen.stage
    duelling.click((4, 5))
    handle = board.pixel(board.pointer.handles()[2]).toPoint()
    QTest.mouseClick(board.viewport(), LEFT, PLAIN, handle)
    assert planned(duelling).pose == ((4, 5), 2)
    duelling.keys("E", "E", "Q")
    assert planned(duelling).pose == ((4, 5), 3)


def test_dragging_from_a_ship_draws_its_path(player):
    player.fight(skirmish("square"))
    viewport = player.screen.stage.viewport()
    player.drag(
        *((viewport, player.spot(cell)) for cell in ((2, 8), (3, 8), (4, 8), (3, 8), (3, 7)))
    )
    assert player.screen.plotter.decks[1][-1].intent == Follow("FLF")


def test_the_keyboard_alone_gives_orders(duelling):
    duelling.keys("Right", "Right", "Return")
    assert planned(duelling).cell == (4, 5)
    duelling.keys(*["Right"] * 4, "Return")
    assert duelling.deck[-1] == "Fire"
    duelling.keys("N", "S")
    assert duelling.screen.plotter.decks.keys() == {0, 1}
