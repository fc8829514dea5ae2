import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from battledeck.fleet.commands import Concede
from battledeck_qt.voyage.deck import rehearser
from tests.gui.player import settle
from tests.gui.voyage.deck.dealer import AWAY, Dealer

RIVAL = AWAY.setup.sides[2]


@pytest.fixture
def dealer(qtbot, home, workers, monkeypatch):
    """Someone rehearsing a Collect against a captain who attacks."""
    monkeypatch.setattr(rehearser, "RUNS", 20)
    monkeypatch.setattr(rehearser, "DUELS", 2)
    dealer = Dealer(qtbot, AWAY)
    dealer.add("Collect")
    dealer.keys("Ctrl+R")
    dealer.dialog = QApplication.activeModalWidget()
    dealer.pick("Rival", f"{RIVAL} ({AWAY.setup.profiles[2].calling})")
    dealer.pick("Conduct", "attacks")
    return dealer


def test_a_rehearsal_shows_the_spread_and_changes_nothing(dealer, workers, qtbot):
    state, orders = dealer.game.state, dealer.helm.orders
    while workers.run_one():
        pass
    qtbot.waitUntil(lambda: not dealer.dialog.rehearser.busy)
    settle()
    rows = {note.title: note.text for sheet in dealer.dialog.sheets for note in sheet.notes}
    assert "100%" in rows[f"With {RIVAL}"]
    assert {"You win", "Collect: plain ore", "Module cards"} <= rows.keys()
    assert "20 runs" in dealer.words
    dealer.press("Close")
    assert (dealer.game.state, dealer.helm.orders) == (state, orders)


def test_cancel_drops_the_work_that_is_left(dealer, workers):
    dealer.press("Cancel")
    assert not workers.run_one()
    assert "cancelled" in dealer.words
    dealer.press("Roll again")
    assert workers.run_one()
    dealer.press("Close")


def test_the_duel_can_be_sparred_by_hand_with_undo(dealer, qtbot):
    state = dealer.game.state
    dealer.press("Spar by hand")
    bout = QApplication.activeModalWidget()
    session = bout.session
    assert session.view.status.seats == ("Reyes", RIVAL)
    dealer.keys("Esc", on=bout)
    dealer.click_card(bout.duel.decks.table.hand, "Wait")
    unplayed = session.view
    bout.duel.controls.commit_button.click()
    qtbot.waitUntil(lambda: settle() or session.view != unplayed)
    bout.actions()[0].trigger()
    assert session.view == unplayed
    session.resign(Concede())
    bout.duel.controls.skip.trigger()
    qtbot.waitUntil(lambda: bool(bout.findChild(QMessageBox)))
    assert "You lost" in dealer.words
    dealer.press("End the practice")
    assert (QApplication.activeModalWidget(), dealer.game.state) == (dealer.dialog, state)
    dealer.press("Close")


@pytest.mark.parametrize("kind", ["effort", "pass"])
def test_any_kind_of_duel_can_be_sparred(dealer, qtbot, kind):
    dealer.press(f"Kind of duel: {kind.title()}")
    dealer.press("Spar by hand")
    bout = QApplication.activeModalWidget()
    unplayed = bout.session.view
    assert (unplayed.ruleset, unplayed.status.seats) == (kind, ("Reyes", RIVAL))
    bout.duel.planner.commit()
    qtbot.waitUntil(lambda: settle() or bout.session.view != unplayed)
    dealer.press("Stop sparring")
    dealer.press("Close")
