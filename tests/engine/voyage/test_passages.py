"""The pilot and the gates."""

from msgspec.structs import replace

from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.computer.characters import ADVISER
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.counsel.prospects import ways
from battledeck.voyage.pilot import errands
from battledeck.voyage.stars import EARTH
from tests.engine.voyage.galaxy import with_company
from tests.engine.voyage.gates.boardroom import EAST, FEE, NEAR, WEST, start
from tests.engine.voyage.staging import (
    moved,
    neighbour,
    told,
    tuned,
    turn,
    view_of,
    with_captain,
    with_secret,
)

BARE = tuned(start(), "space", sure=100)
START = with_company(BARE, holdings={1: 30}, gates=[EARTH, EAST, WEST])
BEYOND = neighbour(START, EAST, wanted=lambda star: star.id != EAST)


def orders(state, goal):
    return errands.piloted(view_of(state), Commit(), Errand("travel", goal))


def test_it_flies_to_a_gate_goes_through_and_jumps_on_just_as_the_way_showed():
    state = with_captain(moved(START, NEAR), errand=Errand("travel", BEYOND))
    way, moves, turns = ways.way_to(view_of(state), BEYOND), [], 0
    while (standing := errands.standing(view_of(state))).errand and turns < 20:
        state, turns = (record := turn(state, standing)).state, turns + 1
        moves += [(each.origin, each.star, each.way) for each in told(record, ev.Arrived)]
    assert moves[-2:] == [(EARTH, EAST, "gate"), (EAST, BEYOND, "jump")]
    assert moves == [(leg.origin, leg.star, leg.by) for leg in way.legs]
    assert turns == len(way.stages) < len(ways.way_to(view_of(moved(BARE, NEAR)), BEYOND).stages)


def test_it_needs_the_fare_and_to_have_heard_of_gates():
    assert orders(with_captain(START, credits=FEE), EAST).gate == EAST
    for state in (with_captain(START, credits=FEE - 1), with_captain(START, met=())):
        assert orders(state, EAST).gate is None
        assert c.Jump() in orders(state, EAST).deck


def test_it_pays_no_fare_for_a_gate_that_saves_nothing():
    near = neighbour(START)
    assert orders(with_company(START, "Zenith", {1: 10}, [near]), near).gate is None


def test_it_works_at_the_far_end_in_the_same_turn():
    state = with_secret(START, "exploration", EAST, ore="A2", units=40)
    errand = Errand("mine", secret=state.world.secrets[-1].id)
    record = turn(state, errands.piloted(view_of(state), Commit(), errand))
    assert record.state.world.captains[0].ore["A2"]


def test_a_new_errand_takes_the_place_of_an_old_gate():
    old = replace(orders(START, EAST), errand=None)
    assert errands.piloted(view_of(START), old, Errand("rest")).gate is None


def test_a_computer_captain_counts_on_the_gates():
    views = map(view_of, (START, BARE))
    by_gate, flying = (Outlook(v, v.captain, "", ADVISER, 0).turns_to(WEST) for v in views)
    assert by_gate == 1 < flying / 3
