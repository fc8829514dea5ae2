import pytest
from msgspec.structs import replace

from battledeck.fleet import Fire, Prime
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    battle,
    holding,
    mount,
    play_round,
    primed,
    ship,
)

HERE = (2, 5)


def upkept(before, deck=()):
    game = battle(before, ship(1, (7, 5), hull=500))
    play_round(game, {0: deck})
    return game.state.ships[0]


def cards(ship):
    return [module.cards for module in ship.modules]


def test_a_short_module_regains_one_card_for_one_ore():
    after = upkept(holding(ship(0, HERE, BEAM, IMPULSE, ore={"X1": 4}), 0, 2))
    assert (cards(after), after.ore) == ([3, 5], (("X1", 3),))


def test_scarce_ore_goes_to_the_most_damaged():
    before = holding(holding(ship(0, HERE, BEAM, IMPULSE, ore={"X1": 1}), 0, 4), 1, 2)
    assert cards(upkept(before)) == [4, 3]


@pytest.mark.parametrize(("ore", "regained"), [("B2", True), ("B3", False), ("X1", False)])
def test_from_tech_2_a_module_needs_its_own_letter_and_level(ore, regained):
    before = holding(ship(0, HERE, mount("impulse", 2), ore={ore: 5}), 0, 2)
    assert cards(upkept(before)) == [2 + regained]


def test_a_design_that_lists_no_ore_carries_some_for_each_module():
    assert ship(0, HERE, BEAM, IMPULSE, mount("impulse", 3)).ore == (("B3", 8), ("X1", 16))


def test_primed_cards_stay_primed_and_count_toward_the_five():
    module = upkept(primed(ship(0, HERE, BEAM), 0, 0)).modules[0]
    assert (module.held, module.primed) == (3, (5, 4))


def test_a_module_with_only_a_primed_card_is_not_broken():
    module = upkept(primed(holding(ship(0, HERE, BEAM), 0, 1), 0)).modules[0]
    assert (module.held, len(module.primed)) == (1, 1)


@pytest.mark.parametrize(("fired", "left"), [(4, 2), (5, 0)])
def test_firing_everything_at_once_breaks_the_module(fired, left):
    assert cards(upkept(ship(0, HERE, BEAM), [Prime(0)] * fired + [Fire()])) == [left]


@pytest.mark.parametrize(("before", "after"), [(0, 0), (1, 0), (10, 9), (19, 17), (100, 90)])
def test_rads_fall_to_90_percent_rounded_down(before, after):
    assert upkept(replace(ship(0, HERE), rads=before)).rads == after


def test_using_ore_lightens_the_ship():
    before = holding(ship(0, HERE, BEAM, ore={"X1": 10}), 0, 4)
    assert upkept(before).mass == before.mass - 1
