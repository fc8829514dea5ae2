import pytest

from battledeck.fleet import events as ev
from battledeck.fleet.cards import Close, Fire, GoTo, Move, Prime, Repair, Wait
from battledeck.fleet.cautions import gamble, warning
from battledeck.fleet.forecast import forecast, path_of, volley_of
from battledeck.fleet.timeline import timelines
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    WEST,
    battle,
    gunship,
    holding,
    of,
    only,
    play_round,
    ship,
)

ATTACK = (Prime(0), Move(Close(4)), Prime(1), Prime(1), Fire(1))


def duel(seed=0, **figures):
    return battle(ship(0, (2, 5), IMPULSE, BEAM, **figures), ship(1, (9, 5), BEAM), seed=seed)


def warnings(game, deck):
    return [warning(step, 0) for step in forecast(game.view(0), {0: deck})[0].steps]


def test_it_agrees_with_the_round_when_the_enemy_holds_still():
    game = duel()
    steps = forecast(game.view(0), {0: ATTACK})[0].steps
    events = play_round(game, {0: ATTACK})
    assert [step.end for step in steps] == [card.end for card in of(events, ev.CardBegan, 0)]
    assert path_of(steps[1]) == only(events, ev.Moved).path
    assert volley_of(steps[-1]).fired == only(events, ev.Fired)


def test_it_depends_on_neither_the_dice_nor_the_enemys_deck():
    quiet, busy = duel(seed=1), duel(seed=2)
    play_round(quiet)
    play_round(busy, {1: [Wait()] * 40})
    first, second = (forecast(game.view(0), {0: ATTACK})[0] for game in (quiet, busy))
    assert first == second


def test_odds_are_those_of_the_volley_as_it_will_be_fired():
    game = battle(gunship(0, (2, 5), 6), ship(1, (7, 5), hull=6, deflector=4, facing=WEST))
    odds = volley_of(forecast(game.view(0), {0: (Fire(),)})[0].steps[0]).odds
    assert (odds.mean, odds.kill) == pytest.approx((3, 0.5))


def test_it_runs_past_the_rounds_end_and_shows_the_card_carried_over():
    game, deck = duel(mass=250), (Wait(), Wait(), Wait(), Repair())
    assert [s.end for s in forecast(game.view(0), {0: deck})[0].steps] == [250, 500, 750, 1000]
    play_round(game, {0: deck})
    plan = forecast(game.view(0), {})[0]
    assert (plan.carried.card, plan.carried.end) == (Wait(), 150)
    assert [(step.card, step.end) for step in plan.steps] == [(Repair(), 400)]


def test_a_real_round_lays_out_cards_that_never_began():
    game = duel(mass=250)
    opening = game.view(0)
    play_round(game, {0: [Wait()] * 4})
    steps = timelines(opening, game.frames(0, 1), 0)[0].steps
    assert [step.end for step in steps] == [250, 500, 750, 1000]


def test_a_sound_deck_has_no_warning():
    assert not any(warnings(duel(), ATTACK))


def test_fire_with_nothing_primed_is_warned_of():
    assert "no weapon is primed" in warnings(duel(), (Fire(),))[0]


def test_a_module_about_to_break_is_warned_of():
    game = battle(holding(ship(0, (2, 5), BEAM), 0, 1), ship(1, (5, 5)))
    last, skipped, fire = warnings(game, (Prime(0), Prime(0), Fire()))
    assert "last card of Beam" in last
    assert "skipped" in skipped
    assert fire == "This breaks Beam."


def test_a_move_that_falls_short_says_why():
    assert "too little impulse" in warnings(duel(), (Prime(0), Move(GoTo((8, 5)))))[1]
    assert "another ship" in warnings(duel(), (Prime(0), Prime(0), Move(GoTo((9, 5)))))[2]


def test_a_volley_that_waits_for_the_enemy_is_a_gamble_and_no_fault():
    step = forecast(duel().view(0), {0: (Prime(1), Fire())})[0].steps[-1]
    assert warning(step, 0) == ""
    assert gamble(step, 0) == "This needs the enemy to move first: Ship 1 is too far, at range 7."


@pytest.mark.parametrize(("mass", "tight"), [(270, False), (290, True)])
def test_a_volley_at_the_very_end_of_the_round_is_a_gamble(mass, tight):
    game = battle(ship(0, (2, 5), BEAM, mass=mass), ship(1, (5, 5)))
    step = forecast(game.view(0), {0: (Prime(0), Fire())})[0].steps[-1]
    assert ("next round" in gamble(step, 0)) is tight


def test_a_volley_that_falls_back_on_another_ship_says_so():
    game = battle(ship(0, (2, 5), BEAM), ship(1, (5, 5)), ship(1, (15, 5)))
    step = forecast(game.view(0), {0: (Prime(0), Fire(2))})[0].steps[-1]
    assert gamble(step, 0) == "As things stand Ship 2 is out of reach, so it falls back on Ship 1."
