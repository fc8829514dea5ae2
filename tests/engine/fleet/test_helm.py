from collections import Counter

import pytest
from msgspec.structs import replace

from battledeck.board import GRIDS, QUADRANTS
from battledeck.fleet import Close, GoTo, Move, Open, Show
from battledeck.fleet import events as ev
from battledeck.fleet.targeting import line_of_fire
from tests.engine.fleet.builders import (
    IMPULSE,
    battle,
    board,
    mount,
    only,
    play_round,
    primed,
    setup,
    ship,
)

pytestmark = pytest.mark.parametrize("shape", ["hex", "square"])
HERE, ENEMY = (5, 5), ship(1, (14, 5))


def helmed(cards=3, arc="fore", **figures):
    return primed(ship(0, HERE, IMPULSE, mount("beam", arcs=[arc]), **figures), *[0] * cards)


def steered(shape, intent, mover=None, *others, terrain=None, seed=0):
    """The ship's pose afterwards, or why it stayed."""
    others = others or [ENEMY]
    game = battle(mover or helmed(), *others, on=board(shape, terrain=terrain), seed=seed)
    event = only(play_round(game, {0: [Move(intent)]}), ev.Moved | ev.Fizzled)
    return game.state.ships[0].pose if isinstance(event, ev.Moved) else event.reason


def test_go_to_reaches_a_cell_and_a_facing(shape):
    assert steered(shape, GoTo((8, 3), 2)) == ((8, 3), 2)


def test_go_to_gets_as_far_as_its_points_allow(shape):
    assert steered(shape, GoTo((19, 5)), helmed(1)) == ((9, 5), 0)


def test_go_to_steers_round_a_planet(shape):
    assert steered(shape, GoTo((8, 5)), terrain={(6, 5): "O", (7, 5): "O"})[0] == (8, 5)


def test_go_to_stops_short_of_a_ship(shape):
    assert steered(shape, GoTo(ENEMY.cell)) == ((13, 5), 0)


def test_close_stops_at_the_range(shape):
    assert steered(shape, Close(4)) == ((10, 5), 0)


def test_close_gets_as_near_as_it_can(shape):
    assert steered(shape, Close(1), helmed(1)) == ((9, 5), 0)


@pytest.mark.parametrize("arc", QUADRANTS)
def test_close_brings_weapons_to_bear(shape, arc):
    pose, grid = steered(shape, Close(4), helmed(arc=arc)), GRIDS[shape]
    assert (grid.range(pose[0], ENEMY.cell), grid.quadrant(pose, ENEMY.cell)) == (4, arc)


def test_close_finds_a_line_of_sight(shape):
    terrain = {(12, 5): "O"}
    pose = steered(shape, Close(4), terrain=terrain)
    line = line_of_fire(setup(ENEMY, on=board(shape, terrain=terrain)), pose, ENEMY.cell)
    assert line.range <= 4


def test_an_intent_takes_its_named_target_or_else_the_nearest(shape):
    astern = ship(1, (0, 5))
    assert steered(shape, Close(2), None, ENEMY, astern)[0] == (2, 5)
    assert steered(shape, Close(2, 1), None, ENEMY, astern)[0] == (12, 5)
    wreck = replace(ENEMY, fate="destroyed")
    assert steered(shape, Close(2, 1), None, wreck, astern)[0] == (2, 5)


def test_open_draws_off_and_turns_back(shape):
    pose, grid = steered(shape, Open(6), None, ship(1, (8, 5))), GRIDS[shape]
    assert (grid.range(pose[0], (8, 5)), grid.quadrant(pose, (8, 5))) == (6, "fore")


@pytest.mark.parametrize("quadrant", QUADRANTS[1:])
def test_show_turns_on_the_spot(shape, quadrant):
    pose = steered(shape, Show(quadrant))
    assert (pose[0], GRIDS[shape].quadrant(pose, ENEMY.cell)) == (HERE, quadrant)


@pytest.mark.parametrize("intent", [Close(9), Open(9), Show("fore"), GoTo(HERE)])
def test_an_intent_that_is_met_moves_nothing(shape, intent):
    assert steered(shape, intent) == "it is already in position"


def test_dice_choose_between_equal_ways_round(shape):
    def row(seed):
        return steered(shape, GoTo((12, 5)), helmed(1), terrain={(6, 5): "O"}, seed=seed)[0][1]

    above = Counter(row(seed) < 5 for seed in range(120))
    assert 45 <= above[True] <= 75
