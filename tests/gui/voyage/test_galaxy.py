"""A living galaxy on the captain's screen."""

from PySide6.QtWidgets import QApplication

from battledeck.voyage import business as b
from battledeck.voyage.cards import Smuggle
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.guides import GUIDES
from battledeck.voyage.systems import SYSTEMS
from battledeck_qt.voyage.report.links import PAGES
from tests.engine.voyage import galaxy, staging
from tests.gui.conquest.touching import notes, touch
from tests.gui.voyage.bridge import Skipper, remote
from tests.gui.voyage.sailing import match


def test_a_page_comes_with_its_first_meeting_and_goes_if_that_is_undone(qtbot):
    player = Skipper(qtbot, galaxy.with_pod(remote(without=("religion",))))
    player.keys("Shift+P")
    assert player.screen.page == "Map" and not player.screen.rail.isVisible()
    player.commit()
    assert GUIDES["peoples"].INTRODUCTION in player.words
    assert "Peoples" in player.buttons() and "Senate" not in player.buttons()
    player.press("Open its page")
    assert player.screen.page == "Peoples"
    player.keys("Ctrl+Z")
    assert player.screen.page == "Map" and not player.screen.rail.isVisible()


def test_every_page_is_a_key_or_a_click_away_and_the_window_does_not_grow(qtbot):
    player = Skipper(qtbot, galaxy.living())
    for system, letter in zip(SYSTEMS, "PSIREG", strict=True):
        player.keys(f"Shift+{letter}")
        assert player.screen.page == PAGES[system]
    player.press("Peoples")
    assert player.screen.page == "Peoples"
    assert player.window.size().toTuple() == (1366, 768)


def test_a_chip_leads_to_its_business_and_its_cross_withdraws_it(qtbot):
    player = Skipper(qtbot, staging.with_captain(galaxy.living(), credits=500))
    player.helm.transact("found", b.Found("Acme"), b.Subscribe("Acme", 1))
    agenda = player.screen.deck.agenda
    touch(agenda, "Found")
    assert player.screen.page == "Gates"
    touch(agenda, "Withdraw Found")
    assert player.helm.orders.business == ()
    player.keys("Ctrl+Z")
    assert len(player.helm.orders.business) == 2
    player.helm.amend("drop the founding", business=(b.Subscribe("Acme", 1),))
    assert agenda.items[0].fault in player.hint != ""


def test_a_crowd_of_orders_has_one_chip_that_lists_each_for_withdrawal(qtbot):
    player = Skipper(qtbot, staging.with_captain(galaxy.living(), mana={"wise": 500}))
    seer = player.view.captain.officers[0].id
    asked = [b.Foretell(seer, 0, turn) for turn in range(2, 14)]
    assert player.helm.transact("foretell", *asked)
    touch(player.screen.deck.agenda, "Religion ×12")
    menu = QApplication.activePopupWidget()
    last = menu.actions()[-1]
    assert last.text() == "Foretell your luck on turn 13."
    last.menu().actions()[-1].trigger()
    menu.close()
    assert [*player.helm.orders.business] == asked[:-1]


def test_cards_that_cannot_work_make_way_for_a_temples(qtbot):
    player = Skipper(qtbot, galaxy.with_pod(galaxy.living(), temple=True))
    faces = player.screen.deck.table.hand.faces
    names = {face.name for face in faces}
    assert {"Navigate", "Scan", "Favour", "Prophesy"} <= names and len(faces) <= 14
    assert not {"Jump", "Treat", "Salvage"} & names


def test_a_pods_card_is_played_from_the_hand(qtbot):
    player = Skipper(qtbot, galaxy.with_pod(galaxy.living(without=("religion",))))
    player.click_card(player.screen.deck.table.hand, "Favour")
    player.commit()
    assert player.view.world.peoples.standing(0, "athenians") > 0


def test_the_galaxys_news_is_one_line_until_it_is_clicked(qtbot):
    state = staging.with_secret(galaxy.living(), "archaeological", 0, seat=1, depth=1)
    game, order = match(state), b.Publish(state.world.secrets[-1].id)
    game.submit_together([(0, [Commit()]), (1, [galaxy.business(order)])])
    player = Skipper(qtbot, game=game)
    assert not any("published" in line for line in player.report)
    player.click_line("News of the galaxy")
    assert any("published" in line for line in player.report)


def test_suggest_keeps_the_business_that_was_given(qtbot):
    player = Skipper(qtbot, galaxy.living())
    player.helm.transact("found", b.Found("Acme"))
    player.press("Suggest")
    assert player.helm.orders.deck and player.helm.orders.business == (b.Found("Acme"),)


def test_commit_warns_of_a_raider_even_when_there_are_no_orders(qtbot):
    state = staging.moved(state := galaxy.living(), near := staging.neighbour(state))
    player = Skipper(qtbot, galaxy.invaded(state, near))
    assert "leave the ship at" in player.hint and player.screen.deck.warnings == [player.hint]


def test_a_call_that_would_keep_the_ship_from_its_way_says_so_first(qtbot):
    state = galaxy.with_pod(galaxy.living())
    player = Skipper(qtbot, state)
    player.helm.send("go", Errand("travel", staging.neighbour(state)))
    player.keys("Shift+P")
    going, dossier = player.helm.orders, player.screen.page_named("Peoples").dossier
    touch(dossier, "Smuggle")
    assert player.helm.orders == going and "That drops Jump." in player.words
    touch(dossier, "Smuggle")
    assert isinstance(player.helm.orders.deck[-1], Smuggle)
    assert "Stay this turn, then travel to" in player.words


def test_ten_raiders_need_no_scrolling_and_the_siege_is_shown(qtbot):
    state = galaxy.living()
    state = galaxy.invaded(state, *[staging.neighbour(state)] * 10)
    player = Skipper(qtbot, state)
    player.keys("Shift+I")
    page = player.screen.page_named("Invasion")
    assert "The siege" in notes(page.sheet)
    assert page.sheet.minimumHeight() <= page.height()
