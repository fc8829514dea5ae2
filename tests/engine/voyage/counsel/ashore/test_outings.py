import pytest
from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.voyage import depths
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Jump, Navigate, Venture, Wait
from battledeck.voyage.commands import Commit
from battledeck.voyage.conditions import At
from battledeck.voyage.counsel.ashore import briefing, outings
from battledeck.voyage.forecast import forecast
from battledeck.voyage.pilot.jobs import with_job
from battledeck.voyage.state import Grade, Sighting
from tests.engine.voyage import staging as s
from tests.engine.voyage.tales import CASH, FALL, site_of, with_row

HOME = with_row(s.career(), FALL, CASH)
SITE, NEXT_DOOR = site_of(HOME), s.neighbour(HOME)
OFFICER = HOME.world.captains[0].officers[0]
CARD = Venture(OFFICER.id, (True, True))


def seen_next_door(state):
    site = replace(SITE, season=depths.season_of(state, NEXT_DOOR))
    chart = {**state.world.captains[0].chart, NEXT_DOOR: Sighting(1, site=site)}
    return s.with_captain(state, chart=chart)


def jumping(view):
    return Commit(with_job(view, Commit(), Navigate(NEXT_DOOR)))


def test_sites_and_secrets_are_known_from_the_nearest():
    state = s.with_secret(HOME, "adventure", NEXT_DOOR, site=SITE, until=33)
    here, there = outings.known(s.view_of(state))
    assert (here.star, here.secret) == (0, None)
    assert there == (NEXT_DOOR, SITE, 33, state.world.secrets[-1].id)


def test_a_site_is_known_to_its_last_turn_and_no_longer():
    state = seen_next_door(HOME)
    until = outings.known(s.view_of(state))[1].until
    stars = [
        [each.star for each in outings.known(s.view_of(s.with_world(state, turn=turn)))]
        for turn in (until, until + 1)
    ]
    assert NEXT_DOOR in stars[0] and NEXT_DOOR not in stars[1]


def test_the_card_goes_last_and_takes_the_place_of_any_other():
    view, old = s.view_of(HOME), replace(CARD, taken=(False, False))
    (outing,) = outings.known(view)
    assert outings.with_venture(view, Commit((old, Wait())), outing, CARD) == (Wait(), CARD)


def test_in_a_full_deck_it_is_the_last_that_will_be_played():
    view = s.view_of(HOME)
    (outing,) = outings.known(view)
    deck = outings.with_venture(view, Commit((Wait(),) * 60), outing, CARD)
    seen = forecast(view, Commit(deck))
    assert outings.place_of(deck, seen, outing) == len(seen.steps) - 1 < 59


def test_it_goes_before_a_jump_away_and_says_that_it_blocks_it():
    view = s.view_of(HOME)
    orders, (outing,) = jumping(view), outings.known(view)
    assert "will stop the Jump" in briefing.on_timing(view, outing, forecast(view, orders), None)[0]
    deck = outings.with_venture(view, orders, outing, CARD)
    assert deck[-2:] == (CARD, Jump())
    advice = briefing.on_timing(view, outing, forecast(view, Commit(deck)), len(deck) - 2)
    assert advice.grave and "will not happen" in advice.words


def test_after_a_jump_there_it_is_played_only_at_that_star():
    state = s.tuned(seen_next_door(HOME), "crew", sites=0)  # A forecast invents none there.
    view = s.view_of(state)
    deck = outings.with_venture(view, jumping(view), outings.known(view)[1], CARD)
    assert deck[-2:] == (Jump(), replace(CARD, when=At(NEXT_DOOR)))
    assert isinstance(forecast(view, Commit(deck)).steps[-1].event, ev.Landed)
    assert not s.told(s.turn(state, deck[-1:]), ev.Landed)


def test_one_that_the_ship_will_not_reach_is_refused():
    view = s.view_of(seen_next_door(HOME))
    with pytest.raises(Refused, match="will not be at"):
        outings.with_venture(view, Commit(), outings.known(view)[1], CARD)


def test_the_ship_misses_only_skills_that_nobody_else_has():
    star = replace(OFFICER, grades={"science": Grade(4), "medical": Grade(2)})
    other = replace(OFFICER, id=999, grades={"science": Grade(2), "medical": Grade(2)})
    captain = replace(HOME.world.captains[0], officers=(star, other))
    assert outings.lapses(captain, star) == [("science", 4, 2)]
    assert outings.lapses(captain, other) == []
