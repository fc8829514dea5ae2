import pytest

from battledeck import voyage as v
from battledeck.voyage.counsel.senate import divisions, guide, menus, news, polls, purses, regimes
from battledeck.voyage.counsel.telling.lines import Stir
from battledeck.voyage.counsel.telling.narration import tell
from battledeck.voyage.senate import events as ev
from battledeck.voyage.senate.records import Bill
from tests.engine.voyage.galaxy import (
    business,
    legislated,
    with_influence,
    with_mood,
    with_office,
    with_senate,
    with_senators,
)
from tests.engine.voyage.senate.politics import day, electors, federation, pods, sit
from tests.engine.voyage.staging import VOYAGES, view_of, with_captain

OPEN = federation(4)
HOUSE = with_senators(OPEN, maya=0, khmer=1, nubians=2, song=3)
FIRST, LAWS = electors(OPEN), OPEN.setup.laws.senate
PAYERS = tuple(id for id in OPEN.setup.gazetteer.culture if pods(OPEN, id) == 1)
OFFICE = v.Create("Consul"), v.Appoint("Consul", 0)


def canvassed(state, *influence):
    for seat, amount in enumerate(influence):
        state = with_influence(state, seat, **{electors(state): amount})
    return state


def taxing(state, count, purse=0):
    for people in PAYERS[:count]:
        state = with_mood(state, people, tax="Consul")
    return with_office(state, purse=purse)


def voting(state, *parts, sponsor=1):
    return with_senate(day(state, 2), bills=(Bill(sponsor, parts),))


@pytest.mark.parametrize(
    ("influence", "label"),
    [
        ((0, 4), ""),
        ((9, 4, 4), "safe"),
        ((8, 4, 4), "likely"),
        ((4, 4), "tied"),
        ((2, 9), "8 short"),
    ],
)
def test_a_chance_in_an_election(influence, label):
    assert polls.poll(view_of(canvassed(OPEN, *influence)), FIRST).label == label


def test_a_tie_with_a_sitting_rival_is_a_vote_short_and_the_hint_says_so():
    view = view_of(canvassed(with_senators(OPEN, **{FIRST: 1}), 4, 4))
    assert (poll := polls.poll(view, FIRST)).label == "1 short"
    assert "1 vote short" in polls.opening_words(view, poll)


def test_the_senate_sits_for_nothing_after_an_empty_committee():
    view = view_of(with_senators(OPEN, maya=0))
    voiced = [
        day.committee for turn, day in polls.days(view, 12) if polls.has_voice(view, turn, day)
    ]
    assert voiced == [3, 3, 3]


def test_a_sitting_senator_wins_a_tie_and_backers_are_counted():
    held = canvassed(with_senators(OPEN, **{FIRST: 0}), 4, 4)
    assert polls.poll(view_of(held), FIRST).chance == "safe"
    poll = polls.poll(view_of(canvassed(held, 9, 8, 3)), FIRST)
    assert (poll.tally, poll.behind) == ({1: 11, 0: 9}, 2)


def test_the_name_of_the_regime_follows_the_share_of_tax():
    third, half = len(OPEN.world.peoples.pods) // 3, len(OPEN.world.peoples.pods) // 2
    states = [taxing(OPEN, count) for count in (third, third + 1, half, half + 1)]
    names = [regimes.regime(each, each.world.senate).name for each in states]
    assert names == ["Republic", "Principate", "Principate", "Empire"]


def stops(state):
    return [line.text for line in guide.alerts(view_of(state))]


def test_only_an_election_that_can_be_won_and_is_worth_winning_stops_the_ship():
    winnable = canvassed(OPEN, 5, 4)
    assert stops(winnable) == ["The Vikings vote this turn, and you should win the seat."]
    assert "could tie" in stops(canvassed(OPEN, 4, 4))[0]
    assert guide.waiting(view_of(winnable), business())
    assert not guide.waiting(view_of(winnable), business(v.Ballot(0)))
    busy = with_office(winnable)
    busy = with_captain(busy, officers=busy.world.captains[0].officers[-1:])
    held = day(with_senators(winnable, maya=1, khmer=1, song=1, **{FIRST: 0}), 0)
    assert [stops(each) for each in (canvassed(OPEN, 3, 5), OPEN, busy, held)] == [[]] * 4


def test_a_turn_to_draft_a_deciding_vote_and_a_threat_stop_it_too():
    assert stops(HOUSE) == ["Your committee drafts this turn."]
    assert stops(day(HOUSE, 3)) == stops(voting(HOUSE, v.Create("Censor"))) == []
    split = voting(with_senators(OPEN, song=0, maya=1), v.Create("Censor"))
    assert "could decide" in stops(split)[0]
    assert "at your expense" in stops(voting(taxing(OPEN, 2), v.Dismiss("Consul")))[0]


def test_a_proposal_says_what_it_would_change():
    bill = Bill(0, (*OFFICE, v.Tax(PAYERS[:10], "Consul"), v.Sway("maya", "loyalty", up=False)))
    words = [each.words for each in divisions.effects(view_of(HOUSE), bill)]
    assert words[:2] == ["It would be Reyes's empire", "You: offices 0 → 1"]
    assert "You: votes 3 → 0" in words
    assert f"The Maya: loyalty {LAWS.loyalty} → {LAWS.loyalty - LAWS.sway}, in rebellion" in words


def test_the_count_in_committee_reckons_with_rival_drafts():
    house, bill = with_senators(OPEN, inuit=0, song=1, abbasids=2), Bill(0, OFFICE)
    views = [view_of(day(house, 12 * number)) for number in range(16)]
    found = {
        (bool(divisions.rival_drafts(view)), divisions.in_committee(view, bill).carried == bill)
        for view in views
    }
    assert (True, False) in found
    assert (False, False) not in found


def test_clauses_added_one_after_another_make_an_office_with_a_tax():
    view, parts = view_of(HOUSE), []
    for _ in range(3):
        parts.append(menus.next_clause(view, parts))
    assert (tuple(parts[:2]), parts[2].title) == (OFFICE, "Consul")
    assert [menus.flaw(view, parts, n) for n in range(3)] == [""] * 3
    assert menus.flaw(view, parts[1:], 0) == "There is no office of Consul."


@pytest.mark.parametrize("state", [HOUSE, taxing(HOUSE, 3)])
def test_every_menu_holds_its_own_clause(state):
    view, senate = view_of(state), state.world.senate
    for clause in (menus.fresh(view, senate, kind) for kind in menus.VERBS):
        assert all(clause in menu.options.values() for menu in menus.menus(view, senate, clause))


def test_an_outlay_is_offered_as_far_as_the_purse_goes():
    view = view_of(taxing(HOUSE, 3, purse=LAWS.levy + 5))
    office, levy = view.world.senate.offices[0], v.Spend("Consul", "levy")
    assert purses.purchase(view, business(), office, "levy").more == levy
    assert purses.purchase(view, business(levy), office, "levy")[1:3] == (levy, None)
    assert purses.purchase(view, business(levy), office, "income").more.times == 5


def report(state, *orders):
    """The first captain's lines about the Senate."""
    frames = []
    for event in sit(state, *orders).events:
        state = VOYAGES.apply(state, event)
        if (shown := VOYAGES.reveal(state, event, 0)) is not None:
            frames.append((shown, view_of(state)))
    return {line.text: line for line in tell(frames) if isinstance(line.event, ev.Event)}


def stirring(lines):
    return [text for text, line in lines.items() if line.stir]


def test_every_event_has_a_teller():
    assert {*news.TELLERS} == {*ev.Event.__args__}


def test_the_readers_own_elections_stand_out_and_others_do_not():
    (won,) = report(canvassed(OPEN, 5), v.Ballot(0)).values()
    assert (won.stir, won.details[0].text) == (Stir.GAIN, "Votes: you 5.")
    (other,) = report(canvassed(OPEN, 0, 5), None, v.Ballot(1)).values()
    assert not (other.stir or other.personal)
    lost = report(with_senators(OPEN, **{FIRST: 0}))
    assert stirring(lost) == ["The Vikings elected nobody: your seat is lost."]


def test_a_proposal_is_told_at_each_stage():
    parts = (*OFFICE, v.Tax(PAYERS[:10], "Consul"))
    assert [*report(HOUSE, v.Draft(parts))] == ["You drafted a proposal."]
    tabled = with_senate(day(HOUSE, 1), bills=(Bill(0, parts),))
    assert [*report(tabled)] == ["The committee of 3 sent your proposal to the Senate."]
    assert [*report(voting(HOUSE, *parts, sponsor=0))] == [
        "The Senate passed your proposal, with 3 for and 0 against.",
        "Your officer is now Consul.",
        "Your offices now take the tax of 10 pods.",
        "The Federation is now Reyes's empire.",
    ]
    ousted = report(voting(taxing(HOUSE, 2), v.Dismiss("Consul")))
    assert stirring(ousted) == ["You have lost the office of Consul."]


def test_rebellion_death_and_spending_are_told():
    state = legislated(with_mood(HOUSE, "maya", loyalty=0, fear=10), "senate", fading=1)
    lines = report(state)
    assert stirring(lines) == ["The Maya have rebelled."]
    assert "Rebellion cost you a place in seniority, for the Maya." in lines
    bereaved = with_captain(HOUSE, officers=OPEN.world.captains[0].officers)
    assert stirring(report(bereaved)) == [
        "Your officer has died, and the seat for the Maya is empty."
    ]
    spends = [v.Spend("Consul", "levy"), v.Spend("Consul", "income", 2)]
    levied, drawn, saved = report(taxing(HOUSE, 3, purse=2 * LAWS.levy), spends)
    assert levied.startswith("The Consul levied 1 pod of the ")
    assert drawn == f"The Consul turned 2 influence into {2 * LAWS.income} credits."
    assert saved == f"The Consul's purse has come to {LAWS.levy + 1} influence."
