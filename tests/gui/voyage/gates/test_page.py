from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from battledeck.voyage import business as b
from battledeck.voyage.commands import Errand
from battledeck.voyage.gates.companies import floating
from battledeck.voyage.stars import EARTH
from battledeck_qt.voyage.gates.layer import LAYER
from tests.engine.voyage.galaxy import doing, with_company
from tests.engine.voyage.gates.boardroom import EAST, FEE, NEAR, WEST, company, name_of, start
from tests.engine.voyage.staging import moved, view_of, with_captain
from tests.gui.conquest.touching import touch
from tests.gui.player import settle
from tests.gui.voyage.sailing import Sailor

START = with_company(start(), holdings={0: 9, 1: 4}, gates=[EAST], profit=260, price=125)
START = with_company(START, "Zenith", {1: 6, 0: 4}, gates=[WEST], profit=50, price=110)


def type_in(box, words):
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, str(words))
    settle()


def opened(qtbot, state, page="Gates", subject=None):
    player = Sailor(qtbot, state)
    player.helm.page_wanted.emit(page, subject)
    settle()
    return player, player.screen.page_named(page)


def in_hand(player):
    return [*player.helm.orders.business]


def test_one_click_founds_and_builds_and_one_withdraws_it_all(qtbot):
    player, page = opened(qtbot, start())
    assert page.office.founding.name.text().startswith("Reyes ")
    type_in(page.office.founding.name, "<b>Way & Means")
    player.press("Found and build, for 1,000")
    assert in_hand(player) == floating("<b>Way & Means")
    assert (page.company.gates, page.office.building.build.button.isEnabled()) == ((EARTH,), False)
    assert page.accounts.accessibleDescription() == "10 shares × 100 = 1 gate × 1,000"
    touch(page.in_hand, "Withdraw: Found <b>Way & Means")
    assert (in_hand(player), page.company) == ([], None)


def test_a_chair_builds_sets_terms_and_makes_an_offer(qtbot):
    player, page = opened(qtbot, START)
    terms = page.office.forms["Terms"]
    player.press("Build a gate at Earth")
    type_in(terms.price, 90)
    assert "less than their worth" in player.words
    type_in(terms.price, 140)
    type_in(terms.dividend, 2)
    player.press("Set these terms")
    player.press("Takeover")
    player.press("Offer 105 a share")
    assert in_hand(player) == [
        *(b.Subscribe("Acme", 7), b.Build("Acme"), b.Declare("Acme", 2, 140)),
        *(b.Subscribe("Acme", 10), b.TakeOver("Acme", "Zenith", 5)),
    ]
    player.press(page.office.building.go.accessibleName())
    assert player.helm.orders.errand.task == "travel"


def test_a_chair_redeems_and_liquidates(qtbot):
    player, page = opened(qtbot, START)
    player.press("Capital")
    type_in(page.office.forms["Capital"].shares, 4)
    assert not page.office.forms["Capital"].redeem.button.isEnabled()
    type_in(page.office.forms["Capital"].shares, 3)
    player.press("Sell 3 back, for 300")
    player.press("Liquidation")
    player.press("Liquidate it")
    assert in_hand(player) == [b.Redeem("Acme", 3), b.Liquidate("Acme")]
    assert page.company.name == "Acme"


def test_a_holder_votes_and_deals(qtbot):
    state = doing(START, b.Subscribe("Zenith", 13), b.TakeOver("Zenith", "Acme", 3), seat=1).state
    player, page = opened(qtbot, state)
    player.press("Accept 103 a share")
    touch(page.register, "Zenith")
    type_in(page.office.dealing.shares, 2)
    player.press("Bid for 2 at 110")
    player.press("Offer 2 at 110")
    assert in_hand(player) == [b.Assent("Acme"), b.Bargain("Zenith", "sell", 2, 110)]


def test_long_names_widen_nothing(qtbot):
    state = with_company(with_company(start(), "W" * 80), "M" * 80, {1: 10}, [EARTH])
    player, page = opened(qtbot, state)
    for tab in page.office.forms:
        player.press(tab)
        assert not [a for a in page.findChildren(QScrollArea) if a.horizontalScrollBar().maximum()]
    assert player.window.width() == 1366


def test_a_seat_with_no_ship_sees_the_books_and_no_orders(qtbot):
    player, page = opened(qtbot, START)
    player.helm.show(view_of(START, len(START.world.captains)))
    settle()
    page.grab()
    assert [spot.name for spot in page.register.spots] == ["Acme", "Zenith"]
    assert (page.company, page.office.building.isVisible()) == (company(START), False)


def test_the_map_has_the_gates_and_a_stars_panel_takes_one(qtbot):
    player, _ = opened(qtbot, moved(START, EAST), "Map")
    badges = dict(LAYER.badges(player.view))
    assert (badges[WEST].title, str(2 * FEE) in badges[WEST].help) == ("Gate of Zenith", True)
    touch(sheet := player.screen.star.sheet, f"Take the gate to {name_of(WEST)}")
    assert (player.helm.orders.gate, player.helm.forecast.captain.star) == (WEST, WEST)
    player.helm.select(WEST)
    touch(sheet, "Take the gate")
    assert player.helm.orders.gate is None
    touch(sheet, "Go there")
    assert (player.helm.orders.gate, player.helm.orders.errand) == (WEST, Errand("travel", WEST))
    touch(sheet, "Gate of Zenith")
    assert player.screen.page_named("Gates").company.name == "Zenith"


def test_a_chair_can_build_from_the_stars_panel(qtbot):
    player, _ = opened(qtbot, START, "Map")
    touch(player.screen.star.sheet, "Build a gate here")
    assert in_hand(player) == [b.Subscribe("Acme", 7), b.Build("Acme")]


def test_the_market_page_sells_through_the_gate(qtbot):
    state = with_company(moved(start(), NEAR), holdings={1: 20}, gates=[NEAR, EARTH])
    player, page = opened(qtbot, with_captain(state, ore={"A4": 5}), "Market", "A4")
    touch(page.exchange.outlets, "Earth")
    touch(page.exchange.outlets, "The gate market")
    player.press("Sell all")
    assert "A4" not in player.helm.forecast.captain.ore
