import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from battledeck.core.ruleset import PUBLIC
from battledeck.voyage import cards as c
from battledeck.voyage import conditions as t
from battledeck.voyage.commands import Bid, Errand, Quote, Sale
from tests.engine.voyage import staging
from tests.gui.conquest.touching import notes, touch
from tests.gui.player import SHIFT, settle
from tests.gui.voyage.deck.dealer import AWAY, HOME, NEAR, Dealer

pytestmark = pytest.mark.usefixtures("home", "workers")


def choose(dealer, card, words):
    dealer.open_card(card)
    menu = QApplication.activePopupWidget()
    items = (item for each in menu.actions() for item in (each.menu() or menu).actions())
    item = next(item for item in items if item.text().startswith(words))
    menu.hide()
    item.trigger()
    settle()


def test_a_click_brings_module_cards_and_a_drag_only_the_card(qtbot):
    dealer = Dealer(qtbot)
    dealer.add("Navigate", "Jump")
    assert [words.split()[:2] for words in dealer.refusals] == [
        ["Select", "another"],
        ["No", "course"],
    ]
    dealer.helm.select(NEAR)
    dealer.add("Navigate")
    assert list(dict.fromkeys(dealer.deck)) == ["Sensor", "Navigate", "Warp", "Jump"]
    assert dealer.face(dealer.table.deck, "Jump").figure.endswith("%")
    assert dealer.helm.session.undo_name == "add Navigate"
    dealer.drag(dealer.card(dealer.table.hand, "Scan"), (dealer.table.deck, QPoint(5, 30)))
    assert dealer.deck[:2] == ["Scan", "Sensor"]
    assert dealer.panel.warnings == ["Scan: This does nothing: no sensor card is primed."]
    dealer.keys("Ctrl+Z", "Ctrl+Z")
    dealer.click_card(dealer.table.hand, "Collect", SHIFT)
    assert dealer.deck == ["Collect"]


def test_a_deck_is_written_and_edited_by_keys_alone(qtbot):
    dealer = Dealer(qtbot)
    dealer.keys("2", "H", *["Return"] * 6)
    module = dealer.table.hand.faces[0]
    assert (dealer.deck, module.left) == ([module.name] * 5, 0)
    assert dealer.refusals == [module.barred]
    dealer.keys("C", "1", "End", "Return", "Home", "Right", "Right", "Shift+Return")
    dealer.keys("D", "End", "Ctrl+Left", "Ctrl+D")
    assert dealer.deck == ["Scan", "Scan", "Wait"]
    dealer.keys("Ctrl+X", "End", "Ctrl+V")
    assert (dealer.deck, dealer.helm.session.undo_name) == (
        ["Scan", "Wait", "Scan"],
        "paste 1 card",
    )


def test_a_cards_menu_holds_its_choices(qtbot):
    dealer = Dealer(qtbot)
    dealer.add("Prospect")
    choose(dealer, "Prospect", "Level 3")
    assert dealer.helm.orders.deck[-1] == c.Prospect(3)
    dealer.add("Venture")
    assert (dealer.deck[-1], dealer.screen.page) == ("Venture", "Adventure")
    dealer.screen.turn_to("Map")
    choose(dealer, "Venture", "Plan the adventure")
    assert dealer.screen.page == "Adventure"


def test_an_attack_is_red_only_with_no_condition_and_the_builder_gives_it_one(qtbot):
    dealer = Dealer(qtbot, AWAY)
    dealer.add("Attack")
    face = dealer.face(dealer.table.deck, "Attack")
    assert (face.alarm, "pirate" in face.condition) == (False, True)
    choose(dealer, "Attack", "Anyone at all")
    assert dealer.face(dealer.table.deck, "Attack").alarm
    dealer.keys("I")
    dealer.pick("Test", "Odds")
    dealer.press("not")
    dealer.buttons()["or…"].menu().actions()[0].trigger()
    settle()
    dealer.press("Set the condition")
    wanted = t.AnyOf((t.Not(t.AtLeast("odds", 150)), t.Reputed("pirate")))
    assert dealer.helm.orders.deck[-1].when == wanted
    assert not dealer.face(dealer.table.deck, "Attack").alarm


def test_an_errand_is_told_and_takes_its_deck_when_dropped_unless_that_was_changed(qtbot):
    dealer = Dealer(qtbot)
    dealer.helm.send("explore", Errand("explore"))
    assert "Explore the nearest" in dealer.words
    dealer.press("Drop the errand")
    assert (dealer.helm.orders.errand, dealer.deck) == (None, [])
    dealer.keys("Ctrl+Z")
    dealer.click_card(dealer.table.hand, "Wait", SHIFT)
    dealer.press("Drop the errand")
    assert (dealer.helm.orders.errand, dealer.deck[-1]) == (None, "Wait")


def test_a_repeated_deck_is_there_next_turn(qtbot):
    dealer = Dealer(qtbot)
    dealer.add("Collect")
    deck = dealer.deck
    dealer.press("Repeat")
    dealer.helm.give(dealer.helm.orders)
    qtbot.waitUntil(lambda: settle() or dealer.view.world.turn == 2)
    assert [face.name for face in dealer.table.deck.faces] == deck
    dealer.press("Clear")
    assert (dealer.deck, dealer.helm.orders.errand) == ([], None)


def test_every_other_order_has_a_worded_chip_that_leads_to_its_page_or_is_counted(qtbot):
    dealer = Dealer(qtbot, staging.with_parts(HOME, 0, "beam", "cloak", spare=True))
    captain, lot, sheet = dealer.view.captain, HOME.world.lots[0], dealer.panel.agenda
    dealer.helm.amend(
        "all",
        quotes=(Quote("X1", "buy", 3, 50),),
        bids=(Bid(lot.part.id, lot.reserve),),
        buy=("warp",),
        scrap=(captain.spares[0].id,),
        sale=Sale(captain.spares[1].id, 20),
        fitted=tuple(part.id for part in reversed(captain.parts)),
        follow=1,
        refuse=(2,),
    )
    settle()
    *chips, more = sheet.spots
    assert all(sheet.rect().contains(spot.rect.toRect()) for spot in sheet.spots)
    assert all(spot.rect.width() > 40 and not spot.rect.intersects(more.rect) for spot in chips)
    assert "Refuse as followers" in notes(sheet)["More orders"]
    for name, id in (("1 bid", lot.part.id), ("Scrap 1", captain.spares[0].id)):
        touch(sheet, name)
        stalls = dealer.screen.page_named("Market").saleroom.stalls
        assert (stalls.isVisible(), stalls.chosen.part.id) == (True, id)


def test_a_suggestion_keeps_its_reason_until_the_orders_change(qtbot):
    dealer = Dealer(qtbot)
    dealer.helm.amend("follow", follow=1)
    dealer.press("Suggest")
    assert dealer.deck
    assert dealer.panel.reason
    assert (dealer.helm.session.undo_name, dealer.helm.orders.follow) == ("Suggest", 1)
    dealer.keys("K")
    assert (dealer.hint, dealer.screen.remark.isVisible()) == (dealer.panel.reason, False)
    dealer.press("Clear")
    assert not dealer.panel.reason


def test_nothing_can_be_changed_when_no_orders_can_be_given(qtbot):
    dealer = Dealer(qtbot)
    dealer.add("Scan")
    for view in (replace(dealer.view), staging.view_of(HOME, PUBLIC), staging.view_of(HOME, 3)):
        dealer.helm.show(view)
        settle()
        panel = dealer.panel
        assert not (dealer.table.isEnabled() or dealer.table.deck.faces or dealer.table.hand.faces)
        assert not any(each.isEnabled() for each in panel.orders_menu if each)


def test_the_deck_may_shrink_under_a_card_that_is_picked_and_pointed_at(qtbot):
    dealer = Dealer(qtbot)
    dealer.add("Scan")
    strip, last = dealer.table.deck, len(dealer.deck) - 1
    dealer.click_card(strip, last)
    strip._hover(last)
    hints = []
    dealer.helm.hinted.connect(hints.append)
    dealer.helm.amend("clear", deck=())
    assert (strip.under_pointer, strip.picked, hints[-1]) == (None, set(), "")
