import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.voyage.computer import statecraft
from battledeck.voyage.computer.advice import suggest
from battledeck.voyage.computer.characters import ADVISER, WITS
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.computer.statecraft import drafting, whips
from battledeck.voyage.senate import clauses
from battledeck.voyage.senate.records import Act, Bill
from tests.engine.voyage.galaxy import (
    invaded,
    thwarted,
    with_influence,
    with_mood,
    with_office,
    with_officers,
    with_pod,
    with_senate,
    with_senators,
)
from tests.engine.voyage.senate.politics import day, electors, federation, pods, sit
from tests.engine.voyage.staging import moved, neighbour, view_of, with_captain

TRADER, EXPLORER, PIRATE = 1, 2, 3
OPEN = federation(4)
HOUSE = with_senators(OPEN, maya=0, khmer=TRADER, nubians=EXPLORER, genoese=PIRATE)
LAWS = OPEN.setup.laws.senate
PAYERS = tuple(
    id
    for id in OPEN.setup.gazetteer.culture
    if pods(OPEN, id) and not HOUSE.world.senate.senator(id)
)
OFFICE = v.Create("Consul"), v.Appoint("Consul", 0)


def outlook(state, seat):
    view = view_of(state, seat)
    return Outlook(view, view.captain, state.setup.profiles[seat].calling or "", ADVISER, 1)


def orders(state, seat, kind):
    found = statecraft.business(sight := outlook(state, seat))
    assert all(statecraft.reason(sight, order) for order in found)
    assert not thwarted(sit(state, *[None] * seat, found), seat)
    return [order for order in found if isinstance(order, kind)]


def ruling(state, seat, payers, title="Censor", purse=0):
    for people in payers:
        state = with_mood(state, people, tax=title)
    return with_office(state, title, seat, purse)


def stances(state, *parts):
    """Of the three rivals, on a proposal of the first captain's."""
    found = whips.whip(view_of(state), Bill(0, parts)).stances
    return [(found[seat].aye, found[seat].why) for seat in (TRADER, EXPLORER, PIRATE)]


def test_the_stage_has_one_of_each_calling():
    assert [each.calling for each in OPEN.setup.profiles] == [None, "trader", "explorer", "pirate"]


def test_they_vote_for_what_costs_them_nothing():
    assert (
        stances(HOUSE, *OFFICE, v.Tax(PAYERS[:3], "Consul")) == [(True, "loses nothing by it")] * 3
    )


def test_they_resist_a_rival_who_grows_too_strong_and_explorers_take_fright_first():
    fear = (False, "fears Reyes's power")
    assert stances(HOUSE, *OFFICE, v.Tax(PAYERS, "Consul")) == [fear] * 3
    assert [aye for aye, _ in stances(HOUSE, *OFFICE, v.Tax(PAYERS[:5], "Consul"))] == [
        True,
        False,
        True,
    ]


def test_a_share_of_the_spoils_or_a_vote_that_is_owed_wins_one_over():
    state, grab = ruling(HOUSE, EXPLORER, ()), (*OFFICE, v.Tax(PAYERS[:5], "Consul"))
    assert stances(state, *grab, v.Tax(PAYERS[5:7], "Censor"))[1] == (
        True,
        "gains the tax of 2 pods",
    )
    owing = with_senate(state, acts=(Act(20, Bill(EXPLORER, OFFICE), {0: 3}, {}),))
    assert stances(owing, *grab)[1] == (True, "owes Reyes a vote")


def test_they_protect_a_modest_colleague_but_not_one_with_no_votes_or_too_much():
    coup, modest = v.Appoint("Censor", 0), ruling(HOUSE, TRADER, PAYERS[:3])
    assert [aye for aye, _ in stances(modest, coup)] == [False] * 3
    voiceless = whips.whip(view_of(with_mood(modest, "khmer", loyalty=0)), Bill(0, (coup,)))
    assert voiceless.aye(EXPLORER)
    act = Act(20, Bill(PIRATE, (v.Appoint("Censor", TRADER),)), {PIRATE: 3}, {})
    new = with_senate(with_mood(modest, "khmer", loyalty=0), acts=(act,))
    assert not whips.whip(new, Bill(0, (coup,))).aye(EXPLORER)
    aye, why = stances(ruling(HOUSE, TRADER, PAYERS), v.Abolish("Censor"))[1]
    assert (aye, why.startswith("would curb")) == (True, True)


def test_a_stance_is_the_same_from_every_view_and_is_how_they_really_vote():
    bill = Bill(0, (v.Create("Consul"), v.Appoint("Consul", TRADER), v.Tax(PAYERS[:6], "Consul")))
    state = with_captain(HOUSE, TRADER, officers=HOUSE.world.captains[TRADER].officers[-1:])
    state = with_senate(
        day(moved(state, neighbour(state, reach=70, wanted=lambda s: s.x > 60), TRADER), 2),
        bills=(bill,),
    )
    seen, *others = (whips.whip(view_of(state, seat), bill) for seat in range(4))
    assert others == [seen] * 3
    votes = [orders(state, seat, v.Vote) for seat in (TRADER, EXPLORER, PIRATE)]
    assert votes == [[v.Vote(0 if seen.aye(seat) else None)] for seat in (TRADER, EXPLORER, PIRATE)]
    assert [v.Vote(0)] in votes
    assert [v.Vote(None)] in votes


def test_in_committee_it_picks_the_draft_that_serves_it_best():
    gift = Bill(EXPLORER, (v.Create("Censor"), v.Appoint("Censor", TRADER)))
    state = with_senate(day(HOUSE, 1), bills=(Bill(0, OFFICE), gift))
    assert orders(state, TRADER, v.Vote) == [v.Vote(EXPLORER)]


def test_it_drafts_an_office_for_itself_that_will_pass():
    state = with_officers(HOUSE, TRADER, 1)
    (draft,) = orders(state, TRADER, v.Draft)
    assert [type(clause) for clause in draft.clauses] == [v.Create, v.Appoint, v.Tax]
    assert whips.whip(state, Bill(TRADER, draft.clauses)).passes
    assert orders(state, PIRATE, v.Draft) == []


def test_what_it_will_draft_can_be_foreseen_and_it_stands_aside_for_one_whom_it_owes():
    days = [day(with_officers(HOUSE, TRADER, 1), 12 * number) for number in range(20)]
    seen = [drafting.intention(view_of(each), TRADER, each.world.turn, 3) for each in days]
    sights = (
        Outlook(view := view_of(s, TRADER), view.captain, "trader", WITS["normal"], 5) for s in days
    )
    assert [drafting.favourite(sight, 3) for sight in sights] == seen
    assert None in seen
    keen = next(each for each, idea in zip(days, seen, strict=True) if idea)
    owing = with_senate(keen, acts=(Act(20, Bill(TRADER, OFFICE), {0: 3}, {}),))
    assert drafting.intention(owing, TRADER, owing.world.turn, 3) is None


@pytest.mark.parametrize(
    ("seat", "loyalty", "means"), [(TRADER, 8, "loyalty"), (TRADER, 1, "fear"), (PIRATE, 8, "fear")]
)
def test_a_rebellion_is_put_down_by_loyalty_or_by_fear(seat, loyalty, means):
    state = with_mood(ruling(HOUSE, seat, PAYERS[:3]), PAYERS[0], loyalty=loyalty)
    ideas = {idea.name: (worth, idea.clauses) for worth, idea in drafting.ideas(state, seat)}
    worth, parts = ideas["end the rebellion"]
    assert (worth > 1, parts) == (True, (v.Sway(PAYERS[0], means),))
    assert not clauses.outcome_of(state, parts).moods[PAYERS[0]].rebel


def test_every_idea_is_a_sound_proposal():
    crowded = ruling(ruling(HOUSE, TRADER, PAYERS[:9]), PIRATE, PAYERS[9:11], "Admiral")
    for state in (
        HOUSE,
        with_mood(crowded, "maya", loyalty=2),
        with_mood(crowded, "khmer", loyalty=10),
    ):
        for seat in range(4):
            for _, idea in drafting.ideas(state, seat):
                assert clauses.outcome_of(state, idea.clauses) != state.world.senate


def canvassed(state, *influence):
    for seat, amount in enumerate(influence):
        state = with_influence(state, seat, **{electors(state): amount})
    return state


def test_contenders_stand_and_the_rest_back_whoever_has_least():
    state = canvassed(with_senators(HOUSE, **{electors(OPEN): TRADER}), 8, 10, 2, 0)
    ballots = [orders(state, seat, v.Ballot) for seat in range(4)]
    assert ballots == [[v.Ballot(0)], [v.Ballot(TRADER)], [v.Ballot(0)], []]


def test_it_gives_up_no_office_for_a_seat():
    state = with_office(canvassed(OPEN, 6, 10), seat=TRADER)
    state = with_captain(state, TRADER, officers=state.world.captains[TRADER].officers[-1:])
    assert orders(state, TRADER, v.Ballot) == [v.Ballot(0)]


def test_it_canvasses_where_a_favour_would_win_an_election_that_is_near():
    star, (soon, *_, late) = neighbour(OPEN), [*OPEN.setup.gazetteer.culture][6:]
    state = with_pod(with_pod(OPEN, soon, star), late, star)

    def wooed(state):
        return {aim.subject.lower() for aim in statecraft.aims(outlook(state, TRADER))}

    assert soon in wooed(state)
    assert late not in wooed(state)
    assert soon not in wooed(with_influence(state, 0, **{soon: 30}))


def test_it_keeps_a_levy_in_hand_and_calls_it_up_against_raiders_or_to_hunt():
    state = ruling(HOUSE, TRADER, PAYERS[:4], purse=2 * LAWS.levy)
    assert orders(state, TRADER, v.Spend) == [v.Spend("Censor", "income", LAWS.levy)]
    far = neighbour(state)
    spends = statecraft.business(outlook(invaded(state, far), TRADER))
    assert v.Spend("Censor", "levy", 2) in spends
    hunter = ruling(HOUSE, PIRATE, PAYERS[:4], purse=2 * LAWS.levy)
    assert orders(hunter, PIRATE, v.Spend) == [v.Spend("Censor", "levy")]


def test_it_empties_the_purse_of_an_office_that_it_may_lose_or_on_the_last_turn():
    state = ruling(HOUSE, TRADER, PAYERS[:4], purse=7)
    falling = with_senate(day(state, 2), bills=(Bill(0, (v.Dismiss("Censor"),)),))
    ending = replace(state, setup=replace(state.setup, turn_limit=state.world.turn))
    found = [orders(each, TRADER, v.Spend) for each in (state, falling, ending)]
    assert found == [[], *[[v.Spend("Censor", "income", 7)]] * 2]


def test_suggest_stands_and_drafts_and_says_so():
    advice = suggest(view_of(canvassed(with_officers(HOUSE, 0, 1), 5)))
    assert {type(order) for order in advice.orders.business} == {v.Ballot, v.Draft}
    assert "for senator of the" in advice.reason
    assert "draft a proposal to become Consul" in advice.reason
