from battledeck.voyage.cards import Collect
from battledeck.voyage.commands import Quote
from battledeck.voyage.stars import id_at
from tests.engine.voyage import staging
from tests.gui.conquest.touching import notes, spot, touch
from tests.gui.voyage.sailing import Sailor


def test_the_stores_follow_the_draft_and_lead_to_stars_and_pages(qtbot):
    state = staging.with_parts(staging.career(), 0, ("impulse", 2))
    star = staging.neighbour(state)
    state = staging.with_secret(state, "exploration", star, ore="B3", units=9)
    state = staging.with_captain(state, ore={"X1": 20, "C2": 4})
    sailor = Sailor(qtbot, state)
    sheet = sailor.screen.stores.sheet
    assert "Starved" not in notes(sheet)["Tech 2 Impulse"]

    deck = (*staging.primes(state, "impulse"), Collect())
    sailor.helm.amend("work", deck=deck, quotes=(Quote("C2", "sell", 1),))
    said = notes(sheet)
    assert "The deck would play 1" in said["Tech 2 Impulse"]
    assert "there will be no B2" in said["Tech 2 Impulse"]
    assert "on an average roll" in said["X1"]
    assert "Your order: Sell all C2 at 1 or more.\n−4 by dealing" in said["C2"]
    assert "by this turn's dealing" in said["Credits"]

    touch(sheet, "Tech 2 Impulse")
    assert (sailor.screen.page, "Take out" in sailor.buttons()) == ("Ship", True)
    touch(sheet, "C2")
    assert "C2 at Earth" in sailor.words
    touch(sheet, "B3 deposit")
    assert (sailor.screen.page, sailor.helm.star) == ("Map", star)


def test_a_large_ship_with_many_ores_still_shows_its_nearest_secret(qtbot):
    state = staging.with_parts(staging.career(), 0, *[("beam", 3)] * 6)
    state = staging.with_captain(state, ore=dict.fromkeys(("X1", "A2", "B2", "C2", "D2", "E2"), 9))
    state = staging.with_secret(state, "exploration", id_at(20, 0), ore="B3", units=9)
    state = staging.with_secret(state, "exploration", id_at(2, 0), ore="B4", units=9)
    assert len(state.world.captains[0].parts) >= 12
    sheet = Sailor(qtbot, state).screen.stores.sheet
    near, far = (spot(sheet, f"{ore} deposit")[1] for ore in ("B4", "B3"))
    assert sheet.visibleRegion().contains(near) and near.y() < far.y()
