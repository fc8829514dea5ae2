import pytest

from battledeck import voyage as v
from battledeck.core.ruleset import PUBLIC
from battledeck.voyage.senate.records import Act, Bill
from tests.engine.voyage.galaxy import (
    with_influence,
    with_mood,
    with_office,
    with_officers,
    with_senate,
    with_senators,
)
from tests.engine.voyage.senate.politics import day, electors, federation, pods
from tests.engine.voyage.staging import view_of
from tests.gui.conquest.touching import notes, touch
from tests.gui.player import settle
from tests.gui.voyage.bridge import Skipper

pytestmark = pytest.mark.usefixtures("home")

HOUSE = with_senators(with_officers(federation(), 0, 1), song=0, abbasids=0, maya=1, khmer=2)
LAWS = HOUSE.setup.laws.senate
PAYER = next(id for id in HOUSE.setup.gazetteer.culture if pods(HOUSE, id))


def in_the_senate(qtbot, state):
    skipper = Skipper(qtbot, state)
    skipper.screen.turn_to("Senate")
    settle()
    return skipper, skipper.screen.page_named("Senate")


def test_a_proposal_is_built_from_menus_and_passed(qtbot):
    skipper, page = in_the_senate(qtbot, HOUSE)
    touch(page.floor, "Draft a proposal")
    for _ in range(2):
        skipper.press("Add a clause")
    skipper.pick("Office 1", "Admiral")
    assert "There is no office of Consul." in skipper.words
    assert not skipper.buttons()["Draft it"].isEnabled()
    skipper.pick("Office 2", "Admiral")
    skipper.press("Add a clause")
    assert len([title for title in notes(page.proposal.votes) if "should vote for" in title]) == 2
    touch(page.proposal.payers[2], "The Inuit")
    assert page.proposal.clauses[2].peoples[1:] == ("inuit",)
    skipper.choose("All peoples")
    assert len([title for title in notes(page.proposal.votes) if "vote against" in title]) == 2
    skipper.press("Strike out clause 3")
    skipper.press("Draft it")
    parts = v.Create("Admiral"), v.Appoint("Admiral", 0)
    assert skipper.helm.orders.business == (v.Draft(parts),)
    assert skipper.window.width() == 1366
    for _ in range(3):
        skipper.helm.give(skipper.helm.orders)
        skipper.rest()
    assert skipper.game.state.world.senate.office("Admiral").holder.seat == 0


def test_an_idea_fills_the_menus_and_a_draft_can_be_withdrawn(qtbot):
    skipper, page = in_the_senate(qtbot, HOUSE)
    skipper.press("Proposal")
    skipper.buttons()["Ideas"].menu().aboutToShow.emit()
    skipper.choose("Become Consul, and tax a few")
    skipper.press("Draft it")
    assert len(skipper.helm.orders.business[0].clauses) == 3
    skipper.press("Withdraw it")
    assert (skipper.helm.orders.business, len(page.proposal.clauses)) == ((), 3)


def test_a_captain_stands_or_backs_another(qtbot):
    people = {electors(HOUSE): 5}
    skipper, page = in_the_senate(
        qtbot, with_influence(with_influence(HOUSE, 0, **people), 1, **people)
    )
    rival = f"Back {HOUSE.setup.sides[1]}"
    for name, given in (("Stand for the Senate", [0]), (rival, [1]), (rival, [])):
        touch(page.floor, name)
        assert [order.candidate for order in skipper.helm.orders.business] == given
    touch(page.floor, "Another officer")
    assert skipper.helm.orders.business[0].officer is not None


def test_a_vote_is_cast_and_a_proposal_is_seen_in_full(qtbot):
    state = with_senate(day(HOUSE, 2), bills=(Bill(1, (v.Create("Censor"),)),))
    skipper, page = in_the_senate(qtbot, state)
    touch(page.floor, f"Vote for {HOUSE.setup.sides[1]}'s proposal")
    skipper.window.activateWindow()
    page.floor.setFocus()
    skipper.keys("Return", on=page.floor)
    assert skipper.helm.orders.business == (v.Vote(None),)
    touch(page.floor, "See it in full")
    assert f"{HOUSE.setup.sides[2]} should vote for" in notes(page.proposal.votes)
    skipper.press("Your own proposal")
    assert "You may draft on turn" in skipper.words


def test_a_purse_is_spent(qtbot):
    state = with_mood(with_office(HOUSE, purse=LAWS.levy + 5), PAYER, tax="Consul")
    skipper, page = in_the_senate(qtbot, state)
    skipper.press("Offices")
    for outlay in ("levy", "secret", "income"):
        touch(page.offices, f"Consul: {outlay}")
    income = v.Spend("Consul", "income", 5)
    assert skipper.helm.orders.business == (v.Spend("Consul", "levy"), income)
    touch(page.offices, "Withdraw Consul: levy")
    assert skipper.helm.orders.business == (income,)


def test_an_onlooker_sees_every_tab_and_each_part_explains_itself(qtbot):
    bill = Bill(1, (v.Tax((PAYER,), "Consul"), v.Sway("maya", "fear")))
    state = with_mood(with_office(day(HOUSE, 1), seat=1), "khmer", loyalty=3)
    skipper, page = in_the_senate(
        qtbot, with_senate(state, bills=(bill,), acts=(Act(9, bill, {1: 3}, {}),))
    )
    skipper.helm.show(view_of(skipper.game.state, PUBLIC))
    assert "In rebellion" in notes(page.chamber)["The senator for the Khmer"]
    assert len(notes(page.calendar)) == 24
    assert "Passed on turn 9" in notes(page.floor)
    touch(page.floor, "See it in full")
    assert "The likely vote" in notes(page.proposal.votes)
    skipper.press("Offices")
    assert "The purse" in notes(page.offices)
    skipper.press("Loyalty")
    assert next(iter(notes(page.moods))) == "The Khmer"
    touch(page.moods, "The Khmer")
    assert skipper.screen.page == "Peoples"
