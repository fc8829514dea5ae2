import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog

import battledeck
from battledeck.files.library import Library
from battledeck.fleet import AllOf, AtMost, Fire, HasFired, Not, Prime, Special, Wait
from battledeck.fleet.doctrines import DOCTRINE
from tests.engine.fleet.builders import BEAM, IMPULSE, WEST, battle, mount, ship
from tests.gui.player import CTRL, SHIFT, settle


@pytest.fixture
def dealt(player):
    """Ship 1 has a missile where ship 0 has a beam, and in another place."""
    ships = ship(0, (2, 5), IMPULSE, BEAM), ship(0, (2, 8), mount("missile"), IMPULSE)
    player.fight(battle(*ships, ship(1, (8, 5), IMPULSE, BEAM, facing=WEST)))
    player.add("Impulse", "Move", "Beam", "Fire")
    return player


def test_picked_cards_are_dragged_together(dealt):
    deck = dealt.table.deck
    dealt.click_card(deck, 2, CTRL)
    dealt.click_card(deck, 3, SHIFT)
    dealt.drag(dealt.card(deck, 3), dealt.card(deck, 0))
    assert dealt.deck == ["Beam", "Fire", "Impulse", "Move"]
    dealt.choose("Undo reorder 2 cards")
    assert dealt.deck == ["Impulse", "Move", "Beam", "Fire"]


def test_keys_pick_duplicate_cut_and_paste(dealt):
    dealt.keys("D", "End", "Shift+Left", "Ctrl+D")
    assert dealt.deck == ["Impulse", "Move", "Beam", "Fire", "Beam", "Fire"]
    dealt.keys("Ctrl+X", "Home", "Ctrl+V")
    assert dealt.deck == ["Impulse", "Beam", "Fire", "Move", "Beam", "Fire"]
    dealt.keys("Ctrl+A", "Del")
    assert dealt.deck == []


def test_cards_pasted_on_another_ship_use_its_own_modules(dealt):
    dealt.keys("Ctrl+C", "N", "Ctrl+V")
    assert dealt.deck == ["Impulse", "Move", "Missile", "Fire"]


def test_a_card_that_cannot_go_in_says_why_while_it_is_dragged(dealt):
    dealt.add(*["Beam"] * 4)
    dealt.drag(dealt.card(dealt.table.hand, "Beam"), dealt.card(dealt.table.deck, 1), release=False)
    assert (dealt.table.deck.barred, dealt.hint) == (True, "Beam has no card left in hand.")


def test_a_deck_over_the_limit_is_refused_by_name(dealt):
    dealt.screen.plotter.edit("fill", lambda _: (Wait(),) * 150)
    dealt.keys("Ctrl+D")
    assert "300 cards. The limit is 200" in dealt.hint
    assert len(dealt.deck) == 150


def test_an_officer_may_put_in_one_card(player):
    games = (battledeck.new_game("first-blood", seed) for seed in range(20))
    player.fight(next(g for g in games if len(set(g.view(0).ships[0].hand.drawn[:2])) == 2))
    player.keys("2")
    for index in (0, 1):
        player.click_card(player.table.hand, index)
    assert player.screen.plotter.decks[0] == (Special(player.view.ships[0].hand.drawn[0]),)
    assert player.hint == "The weaponry officer may put only one card in the deck."


def test_a_condition_is_built_from_menus_and_read_back_on_the_card(dealt):
    dealt.keys("D", "End", "I")
    dealt.pick("Value", "5")
    dealt.buttons()["and…"].menu().actions()[5].trigger()
    settle()
    dealt.press("not")
    dealt.press("Set the condition")
    assert dealt.screen.plotter.decks[0][-1] == Fire(
        when=AllOf((AtMost("range", 5), Not(HasFired())))
    )
    assert dealt.table.deck.faces[-1].condition == "If range ≤\u00a05 and target has not fired"
    dealt.choose("Undo condition on Fire")
    assert dealt.screen.plotter.decks[0][-1] == Fire()


def test_the_ruler_shows_what_rads_add_and_what_is_primed(dealt):
    beats, mass = dealt.table.deck.deck.beats, dealt.view.ships[0].mass
    assert [list(beat.primed) for beat in beats] == [
        ["impulse"],
        ["impulse"],
        ["impulse", "weapon"],
        ["impulse"],
    ]
    assert [beat.drag for beat in beats] == [0, 1 / (mass + 1), 1 / (mass + 1), 3 / (mass + 3)]


def test_hovering_a_card_shows_where_the_ship_will_be(duelling):
    duelling.click((5, 5))
    deck, pictures = duelling.table.deck, []
    for index in (0, 1):
        QTest.mouseMove(deck, duelling.card(deck, index)[1])
        settle()
        pictures.append(duelling.screen.stage.grab().toImage())
    assert (
        duelling.hint == f"Move ends at tick {deck.deck.ends[1]}. Double-click it for its options."
    )
    there = duelling.spot((5, 5))
    assert pictures[0].pixelColor(there) != pictures[1].pixelColor(there)


def test_one_order_goes_to_every_selected_ship_as_one_step(duelling):
    duelling.click((2, 8), CTRL)
    duelling.click((4, 5))
    plotter = duelling.screen.plotter
    assert [plan.ship.cell for plan in plotter.plans.values()] == [(4, 5), (4, 8)]
    duelling.choose("Undo move")
    assert plotter.decks == {}


def test_last_rounds_deck_can_be_repeated(duelling):
    duelling.add("Wait", "Impulse")
    duelling.press("Commit")
    duelling.press("Commit as it is")
    duelling.keys("Esc", "R")
    assert duelling.screen.plotter.decks == {0: (Wait(), Prime(0))}


def test_a_saved_doctrine_can_be_dropped_on_another_ship(dealt):
    dealt.choose("Save the deck as a doctrine")
    dialog = dealt.window.findChild(QInputDialog)
    dialog.setTextValue("../<b>Mine</b>")
    dialog.accept()
    settle()
    assert Library().every(DOCTRINE)["my-b-mine-b"].name == "../<b>Mine</b>"
    board = dealt.screen.stage.viewport()
    dealt.drag(
        dealt.card(dealt.table.hand, "../<b>Mine</b>"), (board, dealt.spot((2, 8)) + QPoint(1, 1))
    )
    assert (dealt.screen.plotter.selected, dealt.deck) == (
        1,
        ["Impulse", "Move", "Missile", "Fire"],
    )


def test_a_whole_round_is_played_by_keyboard(duelling):
    duelling.keys("Right", "Right", "Return", "N", "H", "Right", "Return", "Return")
    duelling.keys("Right", "Right", "Return", "D", "End", "Return")
    menu = QApplication.activePopupWidget()
    duelling.keys("Down", "Right", on=menu)
    duelling.keys("Return", on=QApplication.activePopupWidget())
    assert duelling.screen.plotter.decks[1] == (Prime(1), Prime(1), Fire(2))
    duelling.keys("Ctrl+Return", "Esc")
    assert (duelling.view.round, duelling.view.ships[0].cell) == (2, (4, 5))


@pytest.mark.parametrize(
    ("keys", "deck"),
    [
        (["Del"], ["Impulse", "Move", "Fire"]),
        (["Backspace", "Backspace"], ["Impulse", "Move"]),
        (["Ctrl+Left", "Ctrl+Left"], ["Beam", "Impulse", "Move", "Fire"]),
        (["Ctrl+A", "Del"], []),
    ],
)
def test_keys_act_on_a_card_that_was_picked_by_a_click(dealt, keys, deck):
    dealt.click_card(dealt.table.deck, "Beam")
    dealt.keys(*keys)
    assert dealt.deck == deck


@pytest.mark.parametrize("keys", [[], ["Del"]])
def test_the_keyboard_goes_back_once_no_card_is_picked(dealt, keys):
    dealt.screen.stage.setFocus()
    dealt.click_card(dealt.table.deck, "Beam")
    dealt.keys(*keys)
    dealt.add("Wait")
    assert dealt.window.focusWidget() is dealt.screen.stage
