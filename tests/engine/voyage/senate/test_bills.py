import pytest

from battledeck import voyage as v
from battledeck.core.errors import Futile, Refused
from battledeck.voyage.senate import calendar, clauses
from battledeck.voyage.senate.events import Enacted, Reported
from battledeck.voyage.senate.records import UTMOST, Bill
from tests.engine.voyage.galaxy import thwarted, with_mood, with_office, with_senate, with_senators
from tests.engine.voyage.senate.politics import day, federation, seated, sit, tech
from tests.engine.voyage.staging import reloaded, told, view_of, with_captain

# Those of the committee of 3 have 3 votes each, and the Song 5. None has an election soon.
HOUSE = with_senators(federation(4), maya=0, khmer=1, nubians=2, song=3)
CONSUL, CENSOR = (v.Create("Consul"),), (v.Create("Censor"),)
RULED = with_mood(with_office(HOUSE, purse=9), "inca", tax="Consul")


def before(stage, *bills, state=HOUSE):
    return with_senate(day(state, calendar.STAGES.index(stage)), bills=bills)


def test_every_third_turn_a_committee_proposes_the_smallest_first():
    days = [calendar.today(day(HOUSE, number)) for number in range(24)]
    round = [(size, stage) for size in (3, 5, 7, 9) for stage in ("draft", "committee", "senate")]
    assert [(each.committee, each.stage) for each in days] == round * 2


def test_committees_go_by_seniority_and_votes_by_tech_level():
    peoples = [*HOUSE.setup.gazetteer.culture]
    state = with_senators(federation(), **dict.fromkeys(peoples, 0))
    benches = [[s.people for s in calendar.members(state.world.senate, n)] for n in (3, 5, 7, 9)]
    assert benches == [peoples[:3], peoples[3:8], peoples[8:15], peoples[15:]]
    assert calendar.voters(day(state, 2)) == {0: sum(tech(state, each) for each in peoples)}
    assert calendar.voters(day(HOUSE, 2)) == {0: 3, 1: 3, 2: 3, 3: 5}


def test_a_proposal_is_drafted_then_voted_on_in_committee_and_then_in_the_senate():
    state = sit(HOUSE, v.Draft(CONSUL)).state
    for _ in range(2):
        assert (state.world.senate.bills, state.world.senate.offices) == ((Bill(0, CONSUL),), ())
        state = sit(reloaded(state)).state
    senate = state.world.senate
    assert (senate.bills, senate.offices[0].title, senate.acts[0].ayes) == ((), "Consul", {0: 3})


@pytest.mark.parametrize(
    ("state", "seat", "orders", "reason"),
    [
        (day(HOUSE, 1), 0, [v.Draft(CONSUL)], "no committee is drafting this turn"),
        (HOUSE, 3, [v.Draft(CONSUL)], "you have no vote in the committee of 3"),
        (with_mood(HOUSE, "maya", loyalty=0), 0, [v.Draft(CONSUL)], "you have no vote in the"),
        (HOUSE, 0, [v.Draft(CONSUL), v.Draft(CENSOR)], "only one proposal at a time"),
        (HOUSE, 0, [v.Draft((v.Dismiss("Consul"),))], "there is no office of Consul"),
        (day(HOUSE, 1), 0, [v.Vote(None)], "there is nothing to vote on"),
        (before("committee", Bill(0, CONSUL)), 3, [v.Vote(0)], "you have no vote in the"),
        (before("senate", Bill(0, CONSUL)), 3, [v.Vote(1)], "there is no such proposal"),
    ],
)
def test_an_order_out_of_turn_is_thwarted(state, seat, orders, reason):
    (found,) = thwarted(sit(state, *[None] * seat, orders), seat)
    assert reason in found


@pytest.mark.parametrize(
    "clause",
    [v.Create("Tsar"), v.Appoint("Consul", 9), v.Tax(("elves",), None), v.Sway("elves", "fear")],
)
def test_a_clause_that_names_nothing_real_is_refused(clause):
    with pytest.raises(Refused):
        sit(HOUSE, v.Draft((clause,)))


@pytest.mark.parametrize(
    ("votes", "sponsor"),
    [
        ((None, None, v.Vote(1)), 1),
        ((None, None, None), 0),
        ((v.Vote(1), None, v.Vote(None)), 1),
        ((None, None, v.Vote(None)), None),
    ],
)
def test_the_draft_with_most_votes_goes_on_if_it_beats_those_against(votes, sponsor):
    record = sit(before("committee", Bill(1, CENSOR), Bill(0, CONSUL)), *votes)
    bill = told(record, Reported)[0].bill
    assert (bill and bill.sponsor) == sponsor
    assert record.state.world.senate.bills == ((bill,) if bill else ())


@pytest.mark.parametrize(
    ("votes", "passed"),
    [
        ((None, v.Vote(None)), False),
        ((None, v.Vote(0), None, v.Vote(None)), True),
        ((None, v.Vote(0), v.Vote(None), v.Vote(None)), False),
    ],
)
def test_the_senate_needs_more_for_than_against(votes, passed):
    senate = sit(before("senate", Bill(0, CONSUL)), *votes).state.world.senate
    assert senate.acts[0].passed == bool(senate.offices) == passed


def test_a_clause_that_has_been_overtaken_lapses_and_the_rest_stand():
    record = sit(before("senate", Bill(0, CONSUL + CENSOR), state=RULED))
    assert [bool(event.lapsed) for event in told(record, Enacted)] == [True, False]
    assert record.state.world.senate.office("Censor")


def test_an_office_is_filled_vacated_and_abolished():
    taken = clauses.outcome_of(RULED, (v.Appoint("Consul", 1),)).office("Consul")
    assert (taken.holder.seat, taken.purse) == (1, 9)
    vacant = clauses.outcome_of(RULED, (v.Dismiss("Consul"),))
    assert (vacant.offices[0].holder, vacant.moods["inca"].tax) == (None, "Consul")
    gone = clauses.outcome_of(RULED, (v.Abolish("Consul"),))
    assert (gone.offices, gone.moods["inca"].tax) == ((), "")


def test_an_only_officer_leaves_the_senate_to_take_an_office():
    state = with_captain(RULED, 1, officers=RULED.world.captains[1].officers[-1:])
    after = sit(before("senate", Bill(0, (v.Appoint("Consul", 1),)), state=state)).state
    assert "khmer" in seated(state)
    assert "khmer" not in seated(after)


def test_a_captain_whose_crew_is_out_of_sight_can_be_seen_to_take_two_offices():
    view = view_of(with_captain(HOUSE, 1, officers=()))
    parts = (*CONSUL, *CENSOR, v.Appoint("Consul", 1), v.Appoint("Censor", 1))
    assert [office.holder.seat for office in clauses.outcome_of(view, parts).offices] == [1, 1]


def test_tax_is_assigned_and_lifted_and_feelings_are_swayed():
    laws, parts = HOUSE.setup.laws.senate, (v.Tax(("song",), "Consul"), v.Tax(("inca",), None))
    parts += v.Sway("song", "fear"), v.Sway("inca", "loyalty", up=False)
    moods = clauses.outcome_of(RULED, parts).moods
    assert moods["song"] == (laws.loyalty, laws.dread, "Consul")
    assert moods["inca"] == (laws.loyalty - laws.sway, 0, "")


@pytest.mark.parametrize(
    "clause",
    [
        v.Create("Consul"),
        v.Abolish("Censor"),
        v.Appoint("Consul", 0),
        v.Tax(("inca",), "Consul"),
        v.Tax(("song",), None),
        v.Sway("song", "fear", up=False),
        v.Sway("maya", "loyalty"),
    ],
)
def test_a_clause_that_would_change_nothing_is_futile(clause):
    with pytest.raises(Futile):
        clauses.outcome_of(with_mood(RULED, "maya", loyalty=UTMOST), (clause,))
