from msgspec.structs import replace

from battledeck.voyage.cards import Navigate, Venture
from battledeck.voyage.commands import Errand
from battledeck.voyage.episodes import Cost, Reward
from battledeck.voyage.state import Grade, Sighting
from battledeck_qt.voyage.adventure import page as adventure
from tests.engine.voyage import staging as s
from tests.engine.voyage.tales import BRAWL, CASH, FALL, TOLL, site_of, with_row
from tests.gui.conquest.touching import notes, touch
from tests.gui.player import settle
from tests.gui.voyage.sailing import Sailor

HOME = with_row(s.career(), TOLL, FALL, CASH)
OFFICER = HOME.world.captains[0].officers[0]


def ashore(qtbot, state=HOME):
    sailor = Sailor(qtbot, state)
    sailor.screen.turn_to("Adventure")
    settle()
    return sailor, sailor.screen.page_named("Adventure")


def verdicts(page):
    return [card.verdict for card in page.row.cards]


def test_a_plan_is_made_sent_changed_undone_and_recalled(qtbot):
    sailor, page = ashore(qtbot)
    touch(page.row, "The Drop")
    assert verdicts(page) == ["Face", "Skip", "1 point short"]
    assert "wins no prize" in sailor.words
    sailor.press("Suggest a plan")
    assert sailor.helm.orders.deck == ()
    sailor.press("Send ashore")
    assert sailor.helm.orders.deck == (Venture(OFFICER.id, (False, True, True)),)
    touch(page.row, "The Toll")
    assert sailor.helm.orders.deck == (Venture(OFFICER.id, (True, True, True)),)
    sailor.choose("Undo face The Toll")
    assert verdicts(page) == ["Skip", "Face", "Face"]
    sailor.press("Stay aboard")
    assert sailor.helm.orders.deck == ()
    assert verdicts(page) == ["Skip", "Face", "Face"]


def test_keys_turn_cards_and_the_odds_follow_the_officer(qtbot):
    scout = replace(OFFICER, id=999, name="Scout", grades={"fieldcraft": Grade(2)})
    sailor, page = ashore(qtbot, s.with_captain(HOME, officers=(OFFICER, scout)))
    assert "25% injury: 12 months" in notes(page.row)
    assert "fieldcraft 2 → 1" in page.party.words
    page.row.setFocus()
    sailor.keys("Right", "Right", "Space")
    assert verdicts(page) == ["Face", "Face", "Skip"]
    touch(page.party, OFFICER.name)
    assert "50% injury: 12 months" in notes(page.row)
    sailor.helm.add_job("jump", Navigate(s.neighbour(HOME)))
    sailor.press("Send ashore")
    assert Venture(OFFICER.id, (True, True, False)) in sailor.helm.orders.deck
    assert "The Jump in the deck will not happen" in sailor.words


def test_afterwards_the_row_shows_as_it_went(qtbot):
    sailor, page = ashore(qtbot)
    sailor.press("Send ashore")
    sailor.helm.give(sailor.helm.orders)
    settle()
    assert sailor.screen.notice.isVisible()
    assert [card.points for card in page.row.cards] == [2, 5, 2]
    assert verdicts(page)[1] == ("Unharmed" if page.row.cards[1].roll.made else "Harmed")
    assert "The coins" in notes(page.row) and not page.row.spots
    assert "You know of no other adventure" in sailor.words
    assert "Send ashore" not in sailor.buttons()


def test_adventures_elsewhere_lead_to_an_errand_and_the_map(qtbot):
    state, star = HOME, s.neighbour(HOME, reach=60, wanted=lambda each: abs(each.x) > 50)
    for _ in range(6):
        state = s.with_secret(state, "adventure", star, site=site_of(HOME))
    sailor, page = ashore(qtbot, state)
    touch(page.shelf, "Further adventures")
    assert 0 < page.shelf.current < 6
    sailor.helm.page_wanted.emit("Adventure", state.world.secrets[-1].id)
    assert page.shelf.current == 6 and "Send ashore" not in sailor.buttons()
    sailor.press("Travel there")
    assert sailor.helm.orders.errand == Errand("travel", star)
    sailor.screen.turn_to("Adventure")
    sailor.press("Show on the map")
    assert (sailor.screen.page, sailor.helm.star) == ("Map", star)
    for selected, place in ((0, 0), (star, 1)):
        sailor.helm.select(selected)
        sailor.screen.turn_to("Adventure")
        assert page.shelf.current == place


def test_with_none_it_says_how_to_find_one(qtbot):
    sailor, page = ashore(qtbot, s.with_captain(HOME, chart={0: Sighting(1)}))
    assert "a Scan can find those" in sailor.words and not page.row.isVisible()
    sailor.helm.show(s.view_of(HOME, len(HOME.world.captains)))
    assert "their own affair" in sailor.words


def test_a_skirmish_gains_its_odds_once_they_are_simulated(qtbot, simulators, monkeypatch):
    monkeypatch.setattr(adventure, "TRIALS", 2)
    _, page = ashore(qtbot, with_row(HOME, BRAWL, CASH))
    assert "Skirmish: 1 foe" in notes(page.row)
    while simulators.run_one():
        settle()
    (help,) = (text for title, text in notes(page.row).items() if title.endswith("to win"))
    assert "of 2 simulated fights" in help


def test_an_overloaded_card_keeps_all_its_notes_inside_it(qtbot):
    reward = Reward(9999, 9999, None, 9999, "medical", True, "salvage")
    heavy = replace(CASH, name="N" * 80, text="word " * 900, cost=Cost(1, 1, 1, 1), reward=reward)
    _, page = ashore(qtbot, with_row(HOME, *[BRAWL] * 6, replace(heavy, risk=FALL.risk)))
    page.row.repaint()
    card = page.row.spots[-1].rect
    mine = [note for note in page.row.notes if note.rect.left() >= card.left()][:-1]
    assert len(mine) > 4 and all(card.contains(note.rect) for note in mine)
