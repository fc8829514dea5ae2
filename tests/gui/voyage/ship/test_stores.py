from battledeck.voyage.cards import Collect
from battledeck.voyage.commands import Quote
from tests.engine.voyage import staging
from tests.gui.conquest.touching import notes, touch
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
    assert "Standing order: Sell all C2 at 1 or more.\n−4 by dealing" in said["C2"]
    assert "by this turn's dealing" in said["Credits"]

    touch(sheet, "Tech 2 Impulse")
    assert (sailor.screen.page, "Take out" in sailor.buttons()) == ("Ship", True)
    touch(sheet, "C2")
    assert "C2 at Earth" in sailor.words
    touch(sheet, "B3 deposit")
    assert (sailor.screen.page, sailor.helm.star) == ("Map", star)
