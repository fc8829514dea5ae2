import pytest

import battledeck
from battledeck.core.driver import make_bot, play_on
from battledeck.variants.passes import Approach, Attack, Fly, Launch, advice
from battledeck.variants.passes.forecast import forecast
from battledeck.variants.passes.habits import Habit, attack
from battledeck.variants.passes.state import facing
from battledeck.variants.passes.systems import percent_left
from tests.benchmarks.levels.passes import setup_for
from tests.engine.duel.builders import duellist
from tests.engine.fleet.builders import mount
from tests.engine.variants.passes.builders import PASS, bout, crafts, flown, meeting, running, turn

BEAM, MISSILE, JAMMER = map(mount, ("beam", "missile", "jammer"))


def played(ships, first, second, seed=0):
    game = meeting(*ships, capacity=4, rads=40)
    play_on(game, {0: make_bot(PASS, first, seed), 1: make_bot(PASS, second, seed + 1)})
    return game


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below_with_the_same_ships(better, worse):
    winners = [
        played(setup_for("built-in", 0, n).ships, better, worse, n).winners for n in range(1, 24, 2)
    ]
    assert winners.count((0,)) > 1.5 * winners.count((1,))


def test_a_mirrored_ship_with_mirrored_orders_fares_exactly_alike():
    for number in range(24):
        game = meeting(*setup_for("built-in", 0, number).ships, capacity=4, rads=40)
        turn(game)
        ours, theirs = crafts(game)
        run = bout(game).run
        rounds = flown(game, attack(ours, theirs, run, Habit()), attack(theirs, ours, run, Habit()))
        assert all(crossed.accounts[0] == crossed.accounts[1] for crossed in rounds)
        assert any(crossed.accounts[0].salvos for crossed in rounds)
        assert not game.finished or game.winners == ()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_faster_ship_with_missiles_keeps_to_long_range(level):
    game = meeting(duellist(0, MISSILE, mount("impulse", 3)), duellist(1, BEAM), capacity=1)
    game.submit(0, *battledeck.bot(level, 1).choose(game.view(0)))
    assert bout(game).run[:3] == ("long",) * 3


def test_a_forecast_is_just_what_happens_if_its_guess_is_right():
    game = running(duellist(0, MISSILE, JAMMER), duellist(1, MISSILE, BEAM), capacity=3)
    view, orders = game.view(0), Attack(0, (Launch(1, 0, 3), Launch(5, 0)))
    ahead, (_, craft, enemy) = forecast(view, orders), facing(view, view.ships[0])
    assert (
        advice.warning(craft, orders, ahead)
        == "In round 1, your launches leave too little for Jammer."
    )
    assert flown(game, orders, attack(enemy, craft, ahead.run, Habit())) == ahead.flight.rounds


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_temperament_tips_the_run_where_any_would_do(level):
    def run_of(temperament):
        lancer = duellist(0, mount("lance", 3), mount("impulse", 3))
        game = meeting(lancer, duellist(1, mount("lance")))
        game.submit(0, *battledeck.bot(f"{level}:{temperament}", 1).choose(game.view(0)))
        return bout(game).run

    assert run_of("sniper").count("long") > 2 > run_of("brawler").count("long")


def test_an_approach_is_forecast_as_if_its_run_were_flown_with_care():
    ships = duellist(0, MISSILE, mount("jammer", 3)), duellist(1, mount("missile", 3))
    careful = forecast(meeting(*ships, capacity=7).view(0), Approach(0), guess=1)
    game = running(*ships, capacity=7)
    rash = forecast(game.view(0), attack(*crafts(game), careful.run, Habit()))
    assert percent_left(careful.flight.crafts[0]) > percent_left(rash.flight.crafts[0])


def test_a_suggested_approach_says_what_it_gains():
    game = meeting(duellist(0, MISSILE, mount("impulse", 3)), duellist(1, BEAM), capacity=1)
    orders, reason = advice.suggest(game.view(0), game.state.ships[0], 3)
    assert reason == "This run lets Ship 0 fire first."
    game.submit(0, Fly((orders,)))


@pytest.mark.parametrize(("capacity", "spares"), [(3, False), (30, True)])
def test_a_suggested_run_claims_to_spare_its_defences_only_if_it_does(capacity, spares):
    own = duellist(0, mount("missile", 2), JAMMER)
    game = running(own, duellist(1, MISSILE, MISSILE), capacity=capacity)
    orders, reason = advice.suggest(game.view(0), game.state.ships[0], 3)
    starves = advice.warning(crafts(game)[0], orders, forecast(game.view(0), orders))
    assert ("leaves capacity" in reason, "too little" in starves) == (spares, not spares)
