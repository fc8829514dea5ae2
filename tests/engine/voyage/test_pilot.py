import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.core.errors import Refused
from battledeck.fleet.modules import CARDS
from battledeck.voyage import events as ev
from battledeck.voyage import ships, tasks
from battledeck.voyage.commands import Errand
from battledeck.voyage.pilot import errands, jobs, routes
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.stars import EARTH, id_at
from battledeck.voyage.state import Ailment, Part, sky_of
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    told,
    tuned,
    turn,
    view_of,
    with_captain,
    with_parts,
    with_secret,
)

START = career()
NEAR, FAR = neighbour(START), id_at(12, -8)


def sent(state, errand, most=60):
    """Each turn's record, until the errand is over."""
    state, records = with_captain(state, errand=errand), []
    while len(records) < most and (orders := errands.standing(view_of(state))).errand:
        records.append(turn(state, orders))
        state = records[-1].state
    return records


def every(records, kind):
    return [event for record in records for event in told(record, kind)]


def captain_after(records):
    return records[-1].state.world.captains[0]


def drained(state, **changes):
    parts = tuple(replace(part, held=0) for part in state.world.captains[0].parts)
    return with_captain(state, parts=parts, **changes)


STARVED = tuple(Part(900 + n, type, 3, 0) for n, type in enumerate(("warp", "impulse", "sensor")))
PLIGHTS = {
    "as it starts": START,
    "with no cards and no ore": drained(START, ore={}),
    "with modules that it cannot feed": with_captain(START, parts=STARVED, ore={}),
    "with a full hold and no X1": drained(START, ore={"H6": START.setup.tuning.ships.hold}),
    "sick with rads": with_captain(START, rads=400),
    "with short strides": tuned(START, "space", stride=1),
    "with good drives": with_parts(START, 0, ("warp", 6), ("sensor", 6)),
}


@pytest.mark.parametrize("plight", PLIGHTS)
def test_a_ship_gets_home(plight):
    records = sent(moved(PLIGHTS[plight], id_at(6, -4)), Errand("travel", EARTH))
    assert captain_after(records).star == EARTH


def test_the_route_that_is_shown_is_the_one_that_is_flown_while_no_roll_fails():
    records = sent(state := tuned(START, "space", sure=100), Errand("travel", FAR))
    stages = routes.route(view_of(state), FAR)
    assert [r.state.world.captains[0].star for r in records] == [each.star for each in stages]
    assert not every(records, ev.Unplayed) and not every(records, ev.Fizzled)


def test_better_drives_get_there_sooner():
    fast = with_parts(with_captain(START, ore={"A3": 20, "C3": 20}), 0, ("warp", 3), ("sensor", 3))
    assert 2 * len(routes.route(view_of(fast), FAR)) <= len(routes.route(view_of(START), FAR))


def test_a_ship_with_cards_to_come_waits_and_does_not_gamble():
    here = sky_of(START).star(FAR)
    for star in sky_of(START).around(FAR, 12)[::7]:
        parts = tuple(replace(part, held=1) for part in START.world.captains[0].parts)
        plan = Plan.blank(view_of(with_captain(moved(START, here.id), parts=parts)))
        found = routes.toward(plan, star.id) if star.shines else None
        assert found is None or found.chance >= routes.SAFE


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_more_cards_are_primed_than_help(level):
    view = view_of(START)
    deck = jobs.with_job(view, v.Commit(), v.Prospect(level))
    assert len(deck) - 1 == tasks.prospect(view, view.captain, level, "", 0).wanted


def test_a_job_that_has_no_card_or_no_time_says_which():
    with pytest.raises(Refused, match="no sensor card left"):
        jobs.with_job(view_of(drained(START)), v.Commit(), v.Navigate(NEAR))
    with pytest.raises(Refused, match="no time left"):
        jobs.with_job(view_of(START), v.Commit((v.Wait(),) * 30), v.Scan())


def test_exploring_keeps_finding_new_stars_and_scans_now_and_then():
    records = sent(START, Errand("explore"), 20)
    firsts = [event.first for event in every(records, ev.Arrived)]
    assert sum(firsts) >= 12 and sum(firsts) > 0.8 * len(firsts)
    assert 2 <= len(every(records, ev.Scanned)) <= 6


def test_exploring_prospects_only_until_a_deposit_is_known():
    rolls = [event.roll.made for event in every(sent(START, Errand("explore"), 20), ev.Prospected)]
    assert rolls[-1] and not any(rolls[:-1])


def test_prospecting_goes_on_until_a_find_and_mining_until_it_is_worked_out():
    state = sent(START, Errand("prospect", NEAR, level=2))[-1].state
    (secret,) = state.world.secrets
    records = sent(state, Errand("mine", secret=secret.id))
    assert secret.star == NEAR and captain_after(records).ore[secret.ore] == secret.units


def test_mining_stops_at_the_amount_asked_for():
    records = sent(state := with_captain(START, ore={}), Errand("mine", level=30))
    assert 30 <= captain_after(records).ore["X1"] < ships.hold(state.setup, captain_after(records))


def test_a_wreck_is_tried_until_it_is_won():
    state = with_secret(START, "salvage", NEAR, part=Part(999, "warp", 4))
    records = sent(state, Errand("salvage", secret=state.world.secrets[-1].id))
    assert [part.id for part in captain_after(records).spares] == [999]


def test_an_escort_makes_for_its_leader_and_stays_there():
    state = with_captain(moved(START, id_at(4, 4), 1), leader=1)
    assert captain_after(sent(state, Errand("escort"), 8)).star == id_at(4, 4)
    assert errands.ending(view_of(START), Errand("escort")) == "The ship follows nobody."


def test_resting_ends_when_the_cards_are_back_or_at_the_turn_named():
    records = sent(drained(START), Errand("rest"))
    assert len(records) == CARDS and all(p.cards == CARDS for p in captain_after(records).parts)
    assert sent(START, Errand("rest", level=4))[-1].state.world.turn == 4


def test_a_deck_is_repeated_until_it_cannot_be():
    deck = (v.Prime(1), v.Collect())
    assert errands.deck_for(view_of(with_captain(START, deck=deck)), Errand("repeat")) == deck
    assert not sent(with_captain(START, deck=(v.Collect(12345),)), Errand("repeat"))


def test_an_injury_is_treated_before_the_ship_sets_out():
    hurt = replace(START.world.captains[0].officers[0], injuries=(Ailment("A fall", 12, 0),))
    deck = errands.deck_for(view_of(with_captain(START, officers=(hurt,))), Errand("travel", FAR))
    assert deck.index(v.Treat()) < deck.index(v.Jump())


@pytest.mark.parametrize("task", ["travel", "explore", "prospect", "mine", "salvage", "rest"])
def test_no_errand_makes_a_refused_deck_of_an_unknown_star_or_the_wrong_secret(task):
    hidden = next(star.id for star in sky_of(START).around(EARTH, 6) if not star.shines)
    state = with_secret(START, "navigation", EARTH)
    for errand in (Errand(task, hidden), Errand(task, secret=state.world.secrets[-1].id)):
        record = turn(state, errands.deck_for(view_of(state), errand))
        assert all(event.star != hidden for event in told(record, ev.Navigated))
    assert "faded" in errands.ending(view_of(state), Errand("travel", hidden))
