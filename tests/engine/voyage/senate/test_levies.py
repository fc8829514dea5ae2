from battledeck import fleet
from battledeck import voyage as v
from battledeck.core.ruleset import Record
from battledeck.fleet.cards import Special
from battledeck.voyage import battles, fleets
from battledeck.voyage.counsel.fights.sparring import fight_odds
from battledeck.voyage.events import Fought, Remnant
from battledeck.voyage.senate import levies, offices
from battledeck.voyage.senate.records import Bill
from battledeck.voyage.state import Clash
from tests.engine.voyage.galaxy import (
    with_mood,
    with_office,
    with_pod,
    with_senate,
    with_senators,
)
from tests.engine.voyage.senate.politics import day, federation, sit
from tests.engine.voyage.staging import (
    VOYAGES,
    moved,
    neighbour,
    primes,
    submit,
    turn,
    view_of,
    with_parts,
    with_world,
)

STAR = neighbour(federation())
ALONE = with_office(moved(federation(), STAR, 0, 1))
ALONE = with_parts(ALONE, 1, ("lance", 3), ("beam", 3), ("missile", 3), ("shield", 3))
ESCORTED = with_pod(with_pod(ALONE, "romans", levy="Consul"), "maya", levy="Consul")
AMBUSH = Clash(STAR, (1,), (0,))


def attacked(state, way):
    state = turn(state, (), (*primes(state, "sensor", 1, 1), v.Attack(0))).state
    return submit(state, (0, v.Engage(way)), (1, v.Engage(way))).state


def test_levied_pods_follow_the_holder_into_a_fight_which_is_on_the_board():
    for state, ruleset, ships in ((ALONE, "duel", [0, 1]), (ESCORTED, "fleet", [0, 1, 1, 1])):
        view = VOYAGES.view(attacked(state, "duel"), 0)
        assert (view.ruleset, [ship.seat for ship in view.ships]) == (ruleset, ships)
    clash = levies.reinforced(ESCORTED, AMBUSH)
    assert battles.battle_setup(ESCORTED, clash, "at-once").on_board


def test_a_navy_turns_a_sure_defeat_into_a_likely_win():
    alone, escorted = (
        fight_odds(view_of(state), levies.reinforced(state, AMBUSH), "at-once", range(4))
        for state in (ALONE, ESCORTED)
    )
    assert (alone.chance, escorted.chance >= 0.75) == (0, True)
    strengths = [fleets.strength(each, each.world.captains[0]) for each in (ALONE, ESCORTED)]
    assert strengths[1] - strengths[0] == levies.power(ESCORTED, 0) > 0


def test_a_pod_that_is_beaten_is_destroyed():
    clash, record = levies.reinforced(ESCORTED, AMBUSH), Record(ESCORTED, VOYAGES.apply)
    levies.reckon(record, Fought(clash, "board", 0, (), 0, (Remnant("lost", 0), Remnant("won", 5))))
    assert [pod.people for pod in offices.navy_of(record.state.world, 0)] == ["maya"]


def navies(state):
    return [[pod.people for pod in offices.navy_of(state.world, seat)] for seat in (0, 1)]


def test_the_navy_passes_with_the_office_and_deserts_an_empty_one():
    state = day(with_senators(ESCORTED, song=2), 2)
    for clause, left in ((v.Appoint("Consul", 1), ["romans", "maya"]), (v.Dismiss("Consul"), [])):
        after = sit(with_senate(state, bills=(Bill(2, (clause,)),))).state
        assert navies(after) == [[], left]
        assert [pod.people for pod in after.world.peoples.pods if pod.levy] == left


def test_a_pod_goes_home_when_its_people_rebel_or_its_time_is_up():
    assert navies(sit(with_mood(ESCORTED, "maya", loyalty=0)).state) == [["romans"], []]
    last = ESCORTED.world.peoples.pods[-1].leaves
    assert navies(sit(with_world(ESCORTED, turn=last)).state) == [[], []]


def test_a_seat_and_an_office_each_grant_a_card_that_can_be_played():
    laws, state = ALONE.setup.laws.senate, attacked(with_senators(ALONE, song=0), "duel")
    cards = (*laws.senator_cards, *laws.office_cards)
    assert offices.cards_of(state, 1) == ()
    assert VOYAGES.view(state, 0).ships[1].hand.kept == cards
    order = fleet.Order(1, tuple(Special(card, target=0) for card in cards))
    record = submit(state, (0, fleet.Commit((order,))), (1, fleet.Commit()))
    played = [getattr(getattr(event, "inner", None), "card", None) for event in record.events]
    assert all(card in played for card in cards)
