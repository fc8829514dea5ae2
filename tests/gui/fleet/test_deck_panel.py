import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from battledeck.fleet.cards import Fire
from tests.gui.player import LEFT, PLAIN


@pytest.fixture
def dealt(duelling):
    for name in ("Impulse", "Beam", "Fire"):
        duelling.click_card(duelling.table.hand, name)
    return duelling


def test_a_click_adds_a_card_as_a_named_undo_step(dealt):
    assert dealt.deck == ["Impulse", "Beam", "Fire"]
    dealt.choose("Undo add Fire")
    assert dealt.deck == ["Impulse", "Beam"]
    dealt.choose("Redo add Fire")
    assert dealt.deck == ["Impulse", "Beam", "Fire"]


def test_a_card_lands_where_the_gap_opened(dealt):
    hand, deck = dealt.table.hand, dealt.table.deck
    dealt.drag(dealt.card(hand, "Wait"), dealt.card(deck, 1))
    assert dealt.deck == ["Impulse", "Wait", "Beam", "Fire"]


def test_a_drag_reorders_and_a_drag_out_removes(dealt):
    deck = dealt.table.deck
    dealt.drag(dealt.card(deck, "Impulse"), dealt.card(deck, 2))
    assert dealt.deck == ["Beam", "Fire", "Impulse"]
    dealt.drag(dealt.card(deck, "Fire"), (dealt.screen.stage, QPoint(200, 200)))
    assert dealt.deck == ["Beam", "Impulse"]


def test_a_card_of_the_hand_dropped_elsewhere_goes_back(dealt):
    dealt.drag(dealt.card(dealt.table.hand, "Wait"), (dealt.screen.stage, QPoint(200, 200)))
    assert dealt.deck == ["Impulse", "Beam", "Fire"]


def test_undo_in_the_middle_of_a_drag_cancels_it(dealt):
    deck = dealt.table.deck
    dealt.drag(dealt.card(deck, "Fire"), dealt.card(deck, 0), release=False)
    assert deck.opening == 0
    dealt.keys("Ctrl+Z")
    dealt.drag((deck, QPoint(600, 30)))
    assert (dealt.deck, deck.opening) == (["Impulse", "Beam"], None)


def test_keys_add_reorder_and_remove(dealt):
    dealt.keys("End", "Return", on=dealt.table.hand)
    dealt.keys("Ctrl+Left", "Ctrl+Left", "Home", "Del", on=dealt.table.deck)
    assert dealt.deck == ["Wait", "Beam", "Fire"]


def test_a_cards_menu_changes_its_form(dealt):
    for _ in range(2):
        dealt.click_card(dealt.table.deck, "Fire")
    assert QApplication.activePopupWidget() is not None
    dealt.choose("Ship 2")
    assert dealt.screen.plotter.decks[0][-1] == Fire(2)
    QApplication.activePopupWidget().close()


def test_the_ruler_gives_each_cards_tick(dealt):
    mass = dealt.view.ships[0].mass
    assert list(dealt.table.deck.deck.ends) == [mass, 2 * mass + 1, 3 * mass + 4]


def test_cards_warn_and_the_hand_runs_out(duelling):
    hand = duelling.table.hand
    for name in ("Fire", *["Beam"] * 6):
        duelling.click_card(hand, name)
    assert duelling.hint == "Beam has no card left in hand."
    warnings = [face.warning for face in duelling.table.deck.faces]
    assert [bool(words) for words in warnings] == [True, False, False, False, False, True]
    assert duelling.screen.roster.badges[0][0] == "warning"


def test_an_enemys_deck_is_never_shown(duelling):
    duelling.play_round()
    roster = duelling.screen.roster
    QTest.mouseClick(roster.viewport(), LEFT, PLAIN, roster.visualItemRect(roster.item(4)).center())
    assert duelling.screen.plotter.selected == 2
    assert not duelling.table.isVisible()
