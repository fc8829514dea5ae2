"""What is said of each card of a deck: its time, its cautions and its promise."""

from statistics import mean

import pytest
from msgspec.structs import replace

from battledeck.core.words import percent
from battledeck.mechanics.coins import mean_run
from battledeck.voyage import cards as c
from battledeck.voyage import conditions as t
from battledeck.voyage import depths, mining, ships, tasks
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck.cautions import UNCONDITIONAL
from battledeck.voyage.counsel.deck.rehearsal import Trial, runs
from battledeck.voyage.counsel.deck.timetable import timetable
from battledeck.voyage.forecast import forecast
from battledeck.voyage.state import Sighting, Site, sky_of
from tests.engine.voyage import staging as s

HOME = s.tuned(s.career(), turn_ticks=1000)
NEAR = s.neighbour(HOME)
FAR = s.neighbour(HOME, wanted=lambda star: sky_of(HOME).distance(0, star.id) > 9)
AWAY = s.moved(HOME, NEAR)
SENSOR, WARP, IMPULSE = (s.primes(HOME, kind)[0] for kind in ("sensor", "warp", "impulse"))


def slots(state, *deck):
    view = s.view_of(state)
    return list(timetable(view, deck, forecast(view, Commit(deck))))


def warnings(state, *deck):
    return [slot.caution.warning for slot in slots(state, *deck)]


def test_each_card_takes_the_ticks_of_modules_ore_and_rads():
    state = s.with_captain(HOME, ore={"X1": 35}, rads=4)
    modules = len(state.world.captains[0].parts)
    first, second = slots(state, IMPULSE, c.Wait())
    assert (first.end, first.load, first.rads) == (modules + 3 + 4, 3, 4)
    assert second.end - second.start == modules + 3 + second.rads
    assert [part.type for part in second.primed] == ["impulse"]


def test_cards_that_do_not_fit_are_timed_past_the_end_and_flagged():
    ticks = ships.card_ticks(HOME.world.captains[0])
    found = slots(s.tuned(HOME, turn_ticks=2 * ticks), *[c.Wait()] * 4)
    assert [slot.end for slot in found] == [ticks * n for n in (1, 2, 3, 4)]
    assert ["not fit" in slot.caution.warning for slot in found] == [False, False, True, True]


def test_a_sound_jump_has_no_warning_and_shows_the_odds_of_both_rolls():
    found, captain = slots(HOME, SENSOR, c.Navigate(FAR), WARP, c.Jump()), HOME.world.captains[0]
    course, leap = (each(HOME, captain, FAR, 1).chance for each in (tasks.navigation, tasks.jump))
    assert not any(slot.caution.warning for slot in found)
    assert [slot.promise.figure for slot in found] == ["", percent(course), "", percent(leap)]
    assert percent(course * leap) in found[-1].journey
    assert "sensor levels −1" in found[1].promise.words


@pytest.mark.parametrize(
    ("deck", "place", "words"),
    [
        ((c.Scan(),), 0, "no sensor card is primed"),
        ((WARP, c.Jump()), 1, "no course has been laid"),
        ((SENSOR, c.Navigate(NEAR)), 1, "No Jump follows"),
        ((SENSOR, c.Navigate(NEAR), SENSOR, c.Navigate(FAR), WARP, c.Jump()), 1, "No Jump follows"),
        ((SENSOR,), 0, "No later action"),
        (s.primes(HOME, "weapon"), 0, "a fight begins with no card primed"),
        ((SENSOR, c.Attack(when=t.Reputed("pirate"))), 1, "no fighting is allowed at Earth"),
    ],
)
def test_a_card_that_would_do_nothing_says_why(deck, place, words):
    assert words in warnings(HOME, *deck)[place]


def test_only_a_module_with_no_ore_to_mend_it_is_warned_of():
    deck = (*s.primes(HOME, "warp", 5), SENSOR, c.Navigate(NEAR), c.Jump())
    assert not any(warnings(HOME, *deck))
    starved = warnings(s.with_captain(HOME, ore={}), *deck)
    assert [("no X1 to mend it" in each) for each in starved[:5]] == [False] * 4 + [True]


def test_an_attack_is_flagged_only_for_having_no_condition():
    assert warnings(AWAY, SENSOR, c.Attack()) == ["", UNCONDITIONAL]
    _, attack = slots(AWAY, SENSOR, c.Attack(when=t.Reputed("pirate")))
    assert (attack.caution.warning, "no stranger" in attack.caution.gamble) == ("", True)
    *_, attack, wait = slots(s.moved(AWAY, NEAR, 1), SENSOR, c.Attack(), c.Wait())
    assert AWAY.setup.sides[1] in attack.promise.words
    assert (wait.caution.warning, "only if the Attack" in wait.caution.gamble) == ("", True)


def test_a_venture_after_a_jump_is_judged_by_the_chart_and_not_by_what_is_invented():
    captain = HOME.world.captains[0]
    deck = SENSOR, c.Navigate(NEAR), WARP, c.Jump(), c.Venture(captain.officers[0].id, (True,))
    assert "know of no adventure" in warnings(HOME, *deck)[-1]
    site = Site("any", ("one",), season=depths.season_of(HOME, NEAR))
    state = s.with_captain(HOME, chart={**captain.chart, NEAR: Sighting(1, site=site)})
    assert not warnings(state, *deck)[-1]
    longer = replace(deck[-1], taken=(True, True))
    assert "some other adventure" in warnings(state, *deck[:-1], longer)[-1]
    over = Sighting(1, site=replace(site, season=site.season - 1))
    state = s.with_captain(HOME, chart={**captain.chart, NEAR: over})
    assert "know of no adventure" in warnings(state, *deck)[-1]


def test_a_collect_promises_its_mean_haul():
    state = s.tuned(s.with_levels(HOME, engineering=4), "ships", hold=10_000)
    expected = mining.haul(state.setup, "X1", 1, mean_run(4))
    assert slots(state, IMPULSE, c.Collect())[1].promise.figure == f"~{expected:.0f} X1"


def test_a_promise_allows_for_the_end_of_a_deposit():
    most = int(mining.haul(HOME.setup, "B2", 1, 2))
    state = s.with_secret(
        s.with_levels(HOME, engineering=4), "exploration", 0, ore="B2", units=most
    )
    deck = IMPULSE, c.Collect(state.world.secrets[-1].id)
    hauls = [run.ore["B2"] for run in runs(Trial(s.view_of(state), Commit(deck)), range(200))]
    promised = int(slots(state, *deck)[1].promise.figure.strip("~").split()[0])
    assert promised <= most
    assert promised == pytest.approx(mean(hauls), abs=0.8)


def test_prospecting_shows_the_odds_of_every_find_and_not_the_invented_one():
    words = slots(HOME, SENSOR, c.Prospect(2))[1].promise.words
    for ore, odds in tasks.finds(HOME, HOME.world.captains[0], 2, 1).items():
        assert f"{ore} {percent(odds)}" in words


def test_a_test_of_a_target_on_any_card_but_an_attack_is_warned_of():
    assert "only an Attack has" in warnings(HOME, c.Wait(when=t.Reputed("pirate")))[0]
    assert warnings(HOME, c.Wait(when=t.AtLeast("rads", 99))) == [""]
