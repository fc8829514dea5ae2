import pytest
from msgspec.structs import replace

from battledeck.core.words import percent
from battledeck.voyage import events as ev
from battledeck.voyage import ships
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.counsel.prospects.options import options_at
from battledeck.voyage.forecast import forecast
from battledeck.voyage.pilot import errands
from battledeck.voyage.stars import EARTH, id_at
from battledeck.voyage.state import Part, Transmitter
from tests.engine.voyage import staging
from tests.engine.voyage.staging import career, moved, neighbour, told, view_of, with_captain

NONE = Commit()
NEXT = neighbour(career())


def options(state, star, orders=NONE):
    view = view_of(state)
    return options_at(view, orders, star, forecast(view, orders).captain.star)


def named(found, start):
    return next(
        order for order in (found.lead, *found.first, *found.chores) if order.name.startswith(start)
    )


def played(state, errand):
    return staging.turn(state, errands.deck_for(view_of(state), errand))


@pytest.mark.parametrize("star", [EARTH, NEXT])
def test_prospecting_shows_the_chance_that_is_then_rolled(star):
    state = staging.with_levels(staging.tuned(career(), "mining", difficulty=(2, 4, 11)), science=9)
    for search in options(state, star).searches:
        record = played(state, search.order.does)
        if not (tried := told(record, ev.Prospected)):
            record = played(moved(state, star), search.order.does)
            tried = told(record, ev.Prospected)
        assert sum(search.finds.values()) == pytest.approx(tried[0].roll.chance)
        assert tried[0].ore in search.finds
    assert sum(search.finds.values()) < 1


def test_a_far_star_is_prospected_with_cards_that_have_come_back():
    state = career()
    spent = tuple(replace(part, held=0) for part in state.world.captains[0].parts)
    tired, fresh = (
        options(s, id_at(20, 0)).searches for s in (with_captain(state, parts=spent), state)
    )
    assert tired == fresh


def test_salvage_shows_the_chance_that_is_then_rolled():
    state = staging.with_secret(career(), "salvage", EARTH, part=Part(99, "lance", 6))
    order = named(options(state, EARTH), "Salvage")
    assert order.figure == percent(told(played(state, order.does), ev.Salvaged)[0].roll.chance)


def test_a_deposit_yields_no_more_than_it_holds_and_nothing_to_a_full_hold():
    state = staging.with_secret(career(), "exploration", EARTH, ore="A2", units=1)
    assert options(state, EARTH).lead.figure == "1 a go"
    full = with_captain(state, ore={"X1": ships.hold(state.setup, state.world.captains[0])})
    found = options(full, EARTH)
    assert named(found, "Mine A2").barred == named(found, "Collect").barred == "The hold is full."


def test_work_is_added_where_the_deck_ends():
    state = career()
    away = Commit(errands.deck_for(view_of(state), Errand("travel", NEXT)))
    assert [order.name for order in options(state, NEXT).chores] == ["Add a jump to the deck"]
    assert not named(options(state, NEXT, away), "Collect").barred
    assert "away first" in named(options(state, EARTH, away), "Collect").barred
    assert named(options(state, EARTH, away), "Stay here").does == NONE


@pytest.mark.parametrize(
    ("beacons", "verbs"),
    [
        ({}, ["Place"]),
        ({NEXT: Transmitter(0, (0,))}, ["Re-key", "Destroy"]),
        ({NEXT: Transmitter(1, (1,))}, ["Capture", "Destroy"]),
    ],
)
def test_the_jobs_suit_the_beacon(beacons, verbs):
    chores = options(staging.with_world(moved(career(), NEXT), beacons=beacons), NEXT).chores
    assert [o.name.split()[0] for o in chores if "beacon" in o.name and not o.barred] == verbs


def test_a_bar_is_the_rules_own_reason():
    state = with_captain(moved(career(), NEXT, 0, 1), ore={})
    found = options(with_captain(state, 1, truce=9), NEXT)
    assert (
        named(found, "Place").barred == f"A beacon takes {state.setup.tuning.space.beacon_ore} X1."
    )
    assert "under a truce until turn 9" in found.dealings[1][0].barred
    assert options(career(), EARTH).dealings[1][0].barred == "No fighting is allowed at Earth."


def test_a_wormhole_is_taken_only_from_its_own_star():
    state = moved(career(), NEXT)
    chart = state.world.captains[0].chart
    state = with_captain(state, chart={**chart, NEXT: replace(chart[NEXT], wormhole=id_at(20, 0))})
    order = named(options(state, NEXT), "Take")
    assert staging.turn(state, order.does).state.world.captains[0].star == id_at(20, 0)
    assert not named(options(state, NEXT, order.does), "Take").does.wormhole
    assert named(options(with_captain(state, star=EARTH), NEXT), "Take").barred


def test_following_can_be_taken_back():
    follow = options(state := career(), EARTH).dealings[1][1]
    state = staging.turn(state, follow.does).state
    assert state.world.captains[0].leader == 1
    leave = options(state, EARTH, errands.standing(view_of(state))).dealings[1][1]
    captain = staging.turn(state, leave.does).state.world.captains[0]
    assert (captain.leader, captain.errand) == (None, None)


def test_the_panel_and_the_hand_give_an_action_the_same_figure():
    state = staging.with_levels(career(), engineering=4)
    found, cards = options(state, EARTH), offers.hand(view_of(state), NONE, None)
    figures = {offer.kind.__name__: offer.promise.figure for offer in cards}
    for name in ("Collect", "Scan"):
        assert named(found, name).figure == figures[name] != ""


def test_a_mines_yield_counts_a_card_that_was_primed_on_an_earlier_turn():
    state = staging.with_secret(staging.career(), "exploration", EARTH, ore="B3", units=99)
    waiting = staging.turn(state, staging.primes(state, "impulse")).state
    assert options(waiting, EARTH).lead.figure == options(state, EARTH).lead.figure
