import pickle

import pytest

from battledeck.voyage import cards as c
from battledeck.voyage import tasks
from battledeck.voyage.clock import ENGAGED
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import rehearsal
from battledeck.voyage.counsel.deck.rehearsal import MISSED, Trial, runs, shares
from battledeck.voyage.state import UNSEEN, sky_of
from tests.engine.voyage import staging as s

HOME = s.tuned(s.tuned(s.career(3), turn_ticks=300), "space", stride=3)
GOAL = s.neighbour(HOME, wanted=lambda star: sky_of(HOME).distance(0, star.id) > 5)
SENSOR, WARP = (s.primes(HOME, kind)[0] for kind in ("sensor", "warp"))
JUMP = SENSOR, c.Navigate(GOAL), WARP, c.Jump()


def trial(state, deck, *against):
    return Trial(s.view_of(state), Commit(tuple(deck)), *against)


def test_the_spread_agrees_with_the_exact_odds():
    found, captain = runs(trial(HOME, JUMP), range(400)), HOME.world.captains[0]
    course, leap = (each(HOME, captain, GOAL, 1).chance for each in (tasks.navigation, tasks.jump))
    ends = dict(shares((run.star for run in found), len(found)))
    exact = {GOAL: course * leap, None: (1 - course) * leap, 0: 1 - leap}
    assert max(course, leap) < 1
    assert ends == pytest.approx(exact, abs=0.07)
    assert all((run.faults[3] == MISSED) == (run.star == 0) for run in found)


def test_a_hostile_rival_is_fetched_from_out_of_sight_and_waits_for_the_ship():
    far = s.neighbour(HOME, reach=20, wanted=lambda star: abs(star.x) > 15)
    hunted = trial(s.moved(HOME, far, 1), (*JUMP, *[c.Wait()] * 4), 1, True)
    assert hunted.view.world.captains[1].star == UNSEEN
    found = runs(pickle.loads(pickle.dumps(hunted)), range(60))
    assert {run.foe for run in found} == {hunted.view.setup.sides[1], None}
    for run in found:
        assert bool(run.foe) == (run.star == GOAL) == (run.faults[-1] == ENGAGED)
    assert {run.foe for run in runs(hunted._replace(hostile=False), range(20))} == {None}


def test_an_attack_that_cannot_be_made_says_why():
    (run,) = runs(trial(HOME, (), 1, True), [0])
    assert (run.foe, run.peace) == (None, "no fighting is allowed at Earth")


def test_ore_and_cards_are_counted_after_upkeep():
    (run,) = runs(trial(HOME, (SENSOR, SENSOR, c.Scan())), [0])
    full = sum(part.cards for part in HOME.world.captains[0].parts)
    assert (run.ore, run.cards) == ({"X1": -1}, full - 1)


def test_the_duel_is_between_the_ships_as_their_decks_leave_them():
    assert rehearsal.showdown(trial(HOME, JUMP)) is None
    scene, clash = rehearsal.showdown(trial(HOME, (*JUMP, *[c.Wait()] * 2), 2, True))
    assert (clash.star, clash.attackers, clash.defenders) == (GOAL, (2,), (0,))
    own, _ = (setup := rehearsal.practice_duel(scene, clash, "cards")).ships
    assert setup.sides == (HOME.setup.sides[0], HOME.setup.sides[2])
    assert own.modules[WARP.module].held == HOME.world.captains[0].parts[WARP.module].held - 1
