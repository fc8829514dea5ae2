import pytest
from msgspec.structs import replace

from battledeck.fleet import Fire, Follow, Intercept, Move, Prime, Wait
from battledeck.fleet import events as ev
from battledeck.fleet.computer.normal import plan_decks
from battledeck.fleet.tuning import Ordnance
from tests.engine.fleet.builders import (
    CATALOGUE,
    IMPULSE,
    TUNING,
    battle,
    fizzle,
    gunship,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

HERE, THERE = (2, 5), (7, 5)


def launcher(family="missile", **figures):
    """Its counter leaves on tick 100, steps every 60 from 120, and reaches THERE on 360."""
    return gunship(0, HERE, 6, family=family, **{"mass": 100, **figures})


@pytest.mark.parametrize(
    ("family", "ordnance", "tick"),
    [("missile", True, 360), ("fighter", True, 360), ("beam", True, 100), ("missile", False, 100)],
)
def test_with_the_option_missiles_and_fighters_take_time_to_cross(family, ordnance, tick):
    game = battle(launcher(family), ship(1, THERE), ordnance=ordnance)
    hit = only(play_round(game, {0: [Fire()]}), ev.Hit)
    assert (hit.tick, hit.through, game.state.arena.flights) == (tick, 6, ())
    assert not game.state.ships[0].modules[0].primed


def test_a_counter_flies_on_into_the_next_round():
    game = battle(launcher(mass=500), ship(1, THERE), ordnance=True)
    assert not of(play_round(game, {0: [Fire()]}), ev.Hit)
    assert only(play_round(game, {0: []}), ev.Hit).tick == 180


@pytest.mark.parametrize(("fuel", "hits"), [(12, 1), (4, 0)])
def test_it_follows_its_target_while_it_has_fuel(fuel, hits):
    catalogue = replace(CATALOGUE, tuning=replace(TUNING, ordnance=Ordnance(60, fuel, 2)))
    runner = primed(ship(1, THERE, IMPULSE, mass=150), 0)
    game = battle(launcher(), runner, ordnance=True, catalogue=catalogue)
    events = play_round(game, {0: [Fire()], 1: [Move(Follow("FF"))]})
    assert (len(of(events, ev.Hit)), game.state.arena.flights) == (hits, ())


def test_it_still_strikes_after_its_ship_is_destroyed():
    game = battle(launcher(), gunship(1, THERE, 99, mass=100), ship(0, (0, 11)), ordnance=True)
    events = play_round(game, {0: [Fire()], 1: [Fire()]})
    assert only(events, ev.Destroyed).tick < only(events, ev.Hit, ship=0).tick


class TestIntercept:
    def events(self, defender, tech=1):
        game = battle(launcher(tech=tech), defender, ordnance=True)
        return play_round(game, {0: [Fire()], 1: [Wait(), Intercept()]})

    def test_a_counter_can_be_shot_down_and_only_the_cards_needed_are_spent(self):
        events = self.events(primed(gunship(1, THERE, 9, mass=100), 0))
        assert len(only(events, ev.Intercepted).shots) == 1
        assert not of(events, ev.Hit)

    def test_one_that_is_only_grazed_strikes_in_full(self):
        events = self.events(gunship(1, THERE, 1, mass=100), tech=3)
        assert (only(events, ev.Intercepted).downed, only(events, ev.Hit).through) == (0, 18)

    def test_missiles_cannot(self):
        defender = gunship(1, THERE, 9, family="missile", mass=100)
        assert "other than a missile" in fizzle(self.events(defender))

    def test_an_allys_counter_is_left_alone(self):
        ships = launcher(), ship(1, THERE), gunship(2, (5, 7), 9, mass=200)
        game = battle(*ships, ordnance=True, teams=(0, 1, 0))
        assert "no enemy counter" in fizzle(play_round(game, {0: [Fire()], 2: [Intercept()]}))

    @pytest.mark.parametrize(("weapon", "tries"), [("beam", True), ("dirty-bomb", False)])
    def test_the_computer_tries_only_with_weapons_that_can(self, weapon, tries):
        game = battle(launcher(mass=590), ship(1, THERE, mount(weapon)), ordnance=True)
        play_round(game, {0: [Fire()]})
        deck = plan_decks(game.view(1), [1], 0)[1]
        assert Prime(0) in deck
        assert (Intercept(0) in deck) == tries
