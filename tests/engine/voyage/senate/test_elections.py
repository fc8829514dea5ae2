from battledeck import voyage as v
from battledeck.core.ruleset import Record
from battledeck.voyage.events import Earned
from battledeck.voyage.senate import calendar, elections
from battledeck.voyage.senate.events import Elected, Unseated
from tests.engine.voyage.galaxy import (
    legislated,
    thwarted,
    with_influence,
    with_mood,
    with_office,
    with_officers,
    with_pod,
    with_senators,
)
from tests.engine.voyage.senate.politics import day, electors, federation, seated, sit
from tests.engine.voyage.staging import (
    VOYAGES,
    primes,
    reseeded,
    told,
    turn,
    with_captain,
    with_parts,
)

OPEN = federation()
PEOPLES = [*OPEN.setup.gazetteer.culture]
FIRST = PEOPLES[0]


def canvassed(*influence, state=OPEN):
    for seat, amount in enumerate(influence):
        state = with_influence(state, seat, **{electors(state): amount})
    return state


def test_from_turn_25_one_people_a_turn_votes_in_a_cycle_of_24():
    days = [calendar.sitting(OPEN.setup, number) for number in range(1, 25 + 48)]
    assert days[:24] == [None] * 24
    assert [each.people for each in days[24:]] == PEOPLES * 2
    assert len(PEOPLES) == 24
    for number in (-9, 0, 5, 30):
        state = day(OPEN, number)
        turns = {people: calendar.next_election(state, people) for people in PEOPLES}
        assert all(calendar.sitting(OPEN.setup, n).people == id for id, n in turns.items())
        assert min(turns.values()) == max(25, state.world.turn) == max(turns.values()) - 23


def test_nobody_can_stand_before_then():
    assert thwarted(sit(day(OPEN, -1), v.Ballot(0))) == ["the first election is on turn 25"]


def test_votes_are_weighted_by_influence_and_spend_none():
    record = sit(state := canvassed(5, 7, 3), v.Ballot(0), v.Ballot(1), v.Ballot(0))
    assert told(record, Elected)[0].tally == {0: 8, 1: 7}
    assert seated(record.state) == {FIRST: 0}
    assert record.state.world.peoples.influence == state.world.peoples.influence


def test_a_vote_for_one_who_does_not_stand_is_wasted_and_ill_will_is_no_vote():
    record = sit(canvassed(9, 9, -4), v.Ballot(1), None, v.Ballot(2))
    assert (told(record, Elected)[0].tally, seated(record.state)) == ({}, {})


def test_a_favour_on_the_day_adds_to_the_vote_on_that_day_only():
    state = with_parts(with_pod(OPEN, FIRST), 0, ("sensor", 6))
    deck = *primes(state, "sensor"), v.Favour(state.world.peoples.pods[-1].id)
    record = turn(state, v.Commit(deck, business=(v.Ballot(0),)))
    earned = record.state.world.peoples.standing(0, FIRST)
    assert earned
    assert told(record, Elected)[0].tally == {0: 2 * earned}
    assert elections.weight(turn(record.state).state, 0, FIRST) == earned


def test_a_new_senator_joins_last_and_one_who_is_elected_again_keeps_their_place():
    state = with_senators(OPEN, **{FIRST: 0}, maya=1, song=2)
    kept = sit(canvassed(4, 4, state=state), None, v.Ballot(1)).state
    assert kept.world.senate.senators == state.world.senate.senators
    lost = sit(canvassed(4, 5, state=state), None, v.Ballot(1)).state
    assert [*seated(lost).items()] == [("maya", 1), ("song", 2), (FIRST, 1)]


def test_a_senator_with_no_votes_loses_the_seat():
    assert seated(sit(with_senators(OPEN, **{FIRST: 0})).state) == {}


def test_a_tie_between_challengers_goes_by_lot():
    ties = (sit(reseeded(canvassed(4, 4), n), v.Ballot(0), v.Ballot(1)) for n in range(8))
    assert {seated(record.state)[FIRST] for record in ties} == {0, 1}


def test_an_officer_holds_one_office():
    state = canvassed(5, state=with_office(OPEN))
    consul = state.world.senate.offices[0].holder
    spared = sit(state, v.Ballot(0)).state.world.senate
    assert spared.offices[0].holder == consul != spared.senators[0].holder
    moved = sit(state, v.Ballot(0, consul.officer)).state.world.senate
    assert (moved.offices[0].holder, moved.senators[0].holder) == (None, consul)


def test_a_lone_officer_gives_up_one_seat_for_the_next():
    state = with_captain(OPEN, officers=OPEN.world.captains[0].officers[:1])
    for _ in range(2):
        state = sit(canvassed(5, state=state), v.Ballot(0)).state
    assert seated(state) == {PEOPLES[1]: 0}


def test_a_stranger_cannot_stand():
    other = with_officers(OPEN, 1, 1).world.captains[1].officers[0].id
    assert thwarted(sit(OPEN, v.Ballot(0, other))) == ["that officer is not in your crew"]


def test_death_and_scandal_empty_a_seat():
    state = with_senators(with_office(OPEN), maya=0, song=1)
    dead = sit(with_captain(state, officers=OPEN.world.captains[0].officers))
    assert [event.cause for event in told(dead, Unseated)] == ["death"] * 2
    assert (seated(dead.state), dead.state.world.senate.offices[0].holder) == ({"song": 1}, None)
    for culprit, left in ((0, {"song": 1}), (1, {"maya": 0, "song": 1})):
        elections.recall(record := Record(state, VOYAGES.apply), "maya", culprit)
        assert seated(record.state) == left


def test_public_life_earns_experience():
    state = legislated(OPEN, "senate", senator_lesson=2, office_lesson=5)
    record = sit(with_senators(with_office(state), maya=0))
    lessons = [e.awards[0].points for e in told(record, Earned) if e.cause == "public office"]
    assert lessons == [2, 5]


def test_a_taxed_people_resents_it_at_its_election():
    state = with_mood(with_office(OPEN), FIRST, tax="Consul")
    before, after = (each.world.senate.moods[FIRST].loyalty for each in (state, sit(state).state))
    assert before - after == OPEN.setup.laws.senate.resentment > 0
    assert sit(OPEN).state.world.senate.moods == OPEN.world.senate.moods
