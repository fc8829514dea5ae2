import pytest
from msgspec.structs import replace

from battledeck.fleet import Fire, Follow, Move, Prime, Wait
from battledeck.fleet import events as ev
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    WEST,
    battle,
    gunship,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

FAR = ship(1, (19, 11))


def spans(events, id=0):
    return [(event.tick, event.end) for event in of(events, ev.CardBegan, id)]


def indexes(events, id=0):
    return [event.index for event in of(events, ev.CardBegan, id)]


def test_mass_is_frame_plus_modules_plus_a_tenth_of_the_ore():
    assert ship(0, (0, 0), IMPULSE, BEAM, frame=40, ore={"X1": 15, "G2": 14}).mass == 40 + 2 + 2


def test_mass_8_with_3_rads_takes_11_ticks_a_card():
    game = battle(replace(ship(0, (0, 0), mass=8), rads=3), FAR)
    assert spans(play_round(game, {0: [Wait(), Wait()]})) == [(0, 11), (11, 22)]


def test_a_module_card_is_primed_as_it_ends_and_its_rads_slow_the_next():
    game = battle(ship(0, (0, 0), BEAM, mass=50), FAR)
    events = play_round(game, {0: [Prime(0), Prime(0), Wait()]})
    assert spans(events) == [(0, 50), (50, 102), (102, 156)]
    assert [event.tick for event in of(events, ev.Primed)] == [50, 102]
    assert game.view(1).ships[0].modules[0].primed == (5, 4)


def test_a_cards_time_is_fixed_when_it_starts():
    game = battle(ship(0, (2, 5), mass=100), gunship(1, (7, 5), 7, mass=30))
    events = play_round(game, {0: [Wait(), Wait()], 1: [Fire()]})
    assert spans(events) == [(0, 100), (100, 207)]


def test_a_card_under_way_keeps_its_progress_and_the_new_deck_starts_after_it():
    game = battle(ship(0, (0, 0), BEAM, mass=250, ore={}), FAR)
    assert not of(play_round(game, {0: [Wait(), Wait(), Prime(0), Prime(0)]}), ev.Primed)
    events = play_round(game, {0: [Wait()]})
    assert only(events, ev.Primed).tick == 150
    assert spans(events) == [(150, 402)]


def test_a_card_can_outlast_a_whole_round():
    game = battle(ship(0, (0, 0), BEAM, mass=1300), FAR)
    assert not of(play_round(game, {0: [Prime(0)]}) + play_round(game), ev.Primed)
    assert only(play_round(game), ev.Primed).tick == 100


def test_a_card_that_ends_on_the_last_tick_takes_effect_once():
    game = battle(ship(0, (0, 0), BEAM, mass=300, ore={}), FAR)
    events = play_round(game, {0: [Wait(), Prime(0), Wait()]})
    assert only(events, ev.Primed).tick == 600
    events = play_round(game)
    assert not of(events, ev.Primed)
    assert spans(events) == [(0, 301)]


def test_a_card_of_an_empty_module_is_skipped_at_no_cost():
    game = battle(holding(ship(0, (0, 0), mount("life-support"), mass=50), 0, 1), FAR)
    events = play_round(game, {0: [Prime(0), Prime(0), Prime(0), Wait()]})
    assert spans(events) == [(0, 50), (50, 100)]
    assert [event.index for event in of(events, ev.CardSkipped)] == [1, 2]


def test_an_action_that_can_do_nothing_still_costs_its_time():
    game = battle(ship(0, (0, 0), mass=50), FAR)
    events = play_round(game, {0: [Fire(), Wait()]})
    assert only(events, ev.Fizzled).reason == "no weapon is primed"
    assert spans(events) == [(0, 50), (50, 100)]


def test_a_standing_deck_carries_on_and_restarts_the_round_after_it_finishes():
    game = battle(ship(0, (0, 0), mass=250), FAR)
    assert indexes(play_round(game, {0: [Wait()] * 4})) == [0, 1, 2]
    assert indexes(play_round(game)) == [3]
    assert indexes(play_round(game)) == [0, 1, 2]


def test_a_deck_does_not_restart_within_a_round():
    game = battle(ship(0, (0, 0), mass=50), FAR)
    assert indexes(play_round(game, {0: [Wait()]})) == [0]
    assert indexes(play_round(game)) == [0]


def test_an_empty_deck_cancels_a_standing_one():
    game = battle(ship(0, (0, 0), mass=50), FAR)
    play_round(game, {0: [Wait()]})
    assert indexes(play_round(game, {0: []}) + play_round(game)) == []


def test_a_heavy_ship_reaches_its_fire_card_with_last_rounds_primes():
    game = battle(ship(0, (2, 5), BEAM, mass=250), ship(1, (7, 5)))
    assert not of(play_round(game, {0: [Prime(0), Prime(0), Fire()]}), ev.Fired)
    assert only(play_round(game), ev.Fired).cards == (0, 0)


def test_a_lighter_ship_kills_before_the_heavier_one_fires():
    game = battle(gunship(0, (2, 5), 99, mass=50), gunship(1, (7, 5), 99, mass=51))
    events = play_round(game, {0: [Fire()], 1: [Fire()]})
    assert only(events, ev.Fired).ship == 0
    assert game.winners == (0,)


def test_a_destroyed_ship_plays_no_more_cards():
    game = battle(gunship(0, (2, 5), 99, mass=50), ship(1, (7, 5), BEAM, mass=80), FAR)
    events = play_round(game, {0: [Fire()], 1: [Prime(0)] * 3}) + play_round(game)
    assert not of(events, ev.Primed) + of(events, ev.Upkept, 1)
    assert indexes(events, 1) == [0]


@pytest.mark.parametrize("seed", range(4))
class TestOneTick:
    """Several seeds, since dice settle the order of cards of one kind."""

    def test_a_ship_destroyed_on_the_tick_still_fires(self, seed):
        game = battle(gunship(0, (2, 5), 99), gunship(1, (7, 5), 99), seed=seed)
        events = play_round(game, {0: [Fire()], 1: [Fire()]})
        assert len(of(events, ev.Destroyed)) == 2
        assert game.finished
        assert game.winners == ()

    def test_damage_checks_do_not_weaken_fire_of_the_same_tick(self, seed):
        game = battle(gunship(0, (2, 5), 40), gunship(1, (7, 5), 40), seed=seed)
        events = play_round(game, {0: [Fire()], 1: [Fire()]})
        assert [hit.through for hit in of(events, ev.Hit)] == [40, 40]
        assert len(of(events, ev.Checked)) == 4

    def test_primes_come_before_attacks(self, seed):
        target = ship(1, (7, 5), mount("screen"), mass=50)
        game = battle(gunship(0, (2, 5), 5, mass=50), target, seed=seed)
        assert only(play_round(game, {0: [Fire()], 1: [Prime(0)]}), ev.Hit).through == 2

    def test_attacks_come_before_moves(self, seed):
        runner = primed(ship(0, (8, 5), IMPULSE, mass=50), 0)
        game = battle(runner, gunship(1, (2, 5), 5, mass=50), seed=seed)
        events = play_round(game, {0: [Move(Follow("FFFF"))], 1: [Fire()]})
        assert only(events, ev.Fired).range == 6
        assert game.state.ships[0].cell == (12, 5)

    def test_a_ship_destroyed_on_the_tick_does_not_move(self, seed):
        runner = primed(ship(0, (8, 5), IMPULSE, mass=50), 0)
        game = battle(runner, gunship(1, (2, 5), 99, mass=50), seed=seed)
        assert not of(play_round(game, {0: [Move(Follow("F"))], 1: [Fire()]}), ev.Moved)

    def test_targets_are_chosen_from_before_the_tick(self, seed):
        ships = gunship(0, (2, 5), 99), gunship(0, (2, 6), 99), ship(1, (6, 5)), ship(1, (7, 5))
        events = play_round(battle(*ships, seed=seed), {0: [Fire()], 1: [Fire()]})
        assert [fired.target for fired in of(events, ev.Fired)] == [2, 2]
        assert sum(hit.marked for hit in of(events, ev.Hit)) == 52
        assert only(events, ev.Destroyed).ship == 2

    def test_an_attacker_of_this_tick_is_not_yet_the_last_attacker(self, seed):
        game = battle(gunship(0, (2, 5), 1), gunship(1, (7, 5), 1, facing=WEST), seed=seed)
        events = play_round(game, {0: [Fire()], 1: [Fire(fallback="attacker")]})
        assert only(events, ev.Fizzled).reason == "nobody has attacked this ship"
