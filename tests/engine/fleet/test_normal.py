"""The computer's habits. It plays seat 0, against ships that hold still unless told otherwise."""

import pytest
from msgspec.structs import replace

from battledeck.fleet.cards import Fire, Prime
from battledeck.fleet.computer.normal import plan_decks
from battledeck.fleet.design import Shield
from battledeck.fleet.events import Fired, Hit, Treated
from battledeck.fleet.officers import Officers
from battledeck.fleet.ship import Layer
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    WEST,
    battle,
    board,
    mount,
    of,
    only,
    play_round,
    ship,
)

pytestmark = pytest.mark.parametrize("seed", range(3))
shapes = pytest.mark.parametrize("shape", ["hex", "square"])


def plans(game, seed):
    view = game.view(0)
    return plan_decks(view, [ship.id for ship in view.ships if ship.seat == 0], seed)


def play(game, seed, others=None):
    return play_round(game, {**plans(game, seed), **(others or {})})


def hulk(cell):
    """A target that outlasts any test."""
    return ship(1, cell, hull=900)


@shapes
@pytest.mark.parametrize(
    ("weapon", "start", "band"),
    [("beam", 12, "short"), ("missile", 14, "medium"), ("missile", 2, "medium")],
)
def test_it_reaches_its_best_range(weapon, start, band, shape, seed):
    own = ship(0, (5, 5), IMPULSE, IMPULSE, mount(weapon, 2))
    game = battle(own, hulk((5 + start, 5)), on=board(shape), seed=seed)
    volleys = [fired for _ in range(4) for fired in of(play(game, seed), Fired)]
    assert volleys[-1].band == band


@shapes
@pytest.mark.parametrize("arc", ["fore", "starboard", "port"])
def test_it_brings_its_arcs_to_bear(arc, shape, seed):
    own = ship(0, (8, 5), IMPULSE, mount("beam", arcs=[arc]))
    game = battle(own, hulk((6, 5)), on=board(shape), seed=seed)
    assert only(play(game, seed), Fired).target == 1


def test_it_concentrates_its_fire(seed):
    # Each ship has a different enemy nearest, and nothing else tells the enemies apart.
    rows = (3, 4, 5, 6)
    fleet = [ship(0, (5, row), BEAM) for row in rows]
    enemies = [hulk((7, row)) for row in (4, 5)]
    volleys = of(play(battle(*fleet, *enemies, seed=seed), seed), Fired)
    assert len(volleys) == len(fleet)
    assert len({fired.target for fired in volleys}) == 1


@pytest.mark.parametrize(("burnouts", "turns"), [(0, False), (2, True)])
def test_it_turns_a_fresh_shield_to_the_enemy(burnouts, turns, seed):
    own = ship(0, (5, 5), IMPULSE, BEAM, shield=Shield(8, 2))
    own = replace(own, shields=(Layer(burnouts), *own.shields[1:]))
    game = battle(own, ship(1, (7, 5), BEAM, facing=WEST, hull=900), seed=seed)
    events = play(game, seed, {1: [*[Prime(0)] * 4, Fire()]})
    assert (only(events, Fired, ship=1).quadrant != "fore") == turns


def test_it_breaks_no_module_without_cause(seed):
    own = ship(0, (2, 5), IMPULSE, BEAM, mount("missile"), mount("screen"))
    game = battle(own, ship(1, (16, 5), BEAM, hull=900), seed=seed)
    hits = []
    for _ in range(5):
        hits += of(play(game, seed), Hit)
        assert not [module.name for module in game.state.ships[0].modules if module.broken]
    assert len(hits) > 5


@pytest.mark.parametrize(("round_limit", "cards"), [(2, 4), (1, 5)])
def test_it_fires_its_last_card_in_the_last_round(round_limit, cards, seed):
    game = battle(ship(0, (5, 5), BEAM), hulk((7, 5)), seed=seed, round_limit=round_limit)
    assert len(only(play(game, seed), Fired).cards) == cards


@pytest.mark.parametrize(("rads", "treats"), [(0, False), (30, True)])
def test_it_finds_time_to_treat_a_sick_crew(rads, treats, seed):
    guns = [mount("fighter")] * 3
    own = ship(0, (5, 5), *guns, mount("sick-bay", 3), officers=Officers(medical=1), mass=80)
    game = battle(replace(own, rads=rads), hulk((7, 5)), seed=seed)
    events = [*play(game, seed), *play(game, seed)]
    assert len(of(events, Fired)) == 2
    assert bool(of(events, Treated)) == treats
