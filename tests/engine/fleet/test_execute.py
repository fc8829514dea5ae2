"""Random ships play random decks on a cramped board, and what must always hold is checked."""

from collections import Counter
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.board.locks import Lock
from battledeck.core.ruleset import PUBLIC
from battledeck.fleet import Close, Fire, Move, Prime
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.goals import Hold
from battledeck.fleet.modules import CARDS
from battledeck.fleet.officers import OFFICER_CARD, Officers
from tests.engine.fleet import random_play
from tests.engine.fleet.builders import (
    CATALOGUE,
    IMPULSE,
    MODULES,
    SHIELD,
    battle,
    board,
    mount,
    of,
    play_round,
    ship,
)
from tests.engine.played import events_of


def random_ship(seat, cell, random):
    fitted = [
        mount(type, random.randint(1, 3), random.sample(QUADRANTS, random.randint(1, 4)))
        for type in random.choices(list(MODULES), k=4)
    ]
    return ship(
        seat,
        cell,
        IMPULSE,
        SHIELD,
        *fitted,
        hull=random.randint(1, 30),
        armour=random.randint(0, 10),
        ecm=random.randint(0, 2),
        deflector=random.randint(4, 7),
        thrust=random.randint(0, 5),
        shield=Shield(random.randint(0, 4), tuple(random.choices(range(4), k=4))),
        officers=Officers(*random.choices(range(7), k=4), critical_dice=random.randrange(3)),
        tunnel_drive=random.random() < 0.3,
    )


def random_game(seed):
    random = Random(seed)
    cells = random.sample([(column, row) for column in range(7) for row in range(6)], 14)
    terrain = {cell: random.choice("*~O") for cell in cells[7:]}
    sides = random.randint(2, 4)
    game = battle(
        *(random_ship(number % sides, cell, random) for number, cell in enumerate(cells[:7])),
        seed=seed,
        on=board(random.choice(["hex", "square"]), 7, 6, terrain),
        damage_checks=random.choice(["ship", "weapon"]),
        round_limit=8,
        catalogue=replace(CATALOGUE, cards=random_play.LIBRARY.every(OFFICER_CARD)),
        ordnance=random.random() < 0.5,
        locks=(Lock("Gate", cells[0], 3, 2),),
        goals=(Hold(0, tuple(cells[:2]), 6),),
    )
    while not game.finished:
        seat = game.to_act[0]
        game.submit(seat, *random_play.commands(game.view(seat), random))
    return game


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(40)]


def test_the_games_meet_every_kind_of_event(games):
    met = {type(event) for game in games for event in events_of(game)}
    assert met == set(get_args(ev.Event)) - {ev.Picked, ev.Deployed}


def test_every_figure_of_a_ship_stays_within_bounds(games):
    for game in games:
        assert all((s.fate == "destroyed") == (s.hull == 0) for s in game.state.ships)
        for event, view in game.story(PUBLIC):
            for id in {getattr(event, "ship", 0), getattr(event, "target", 0)}:
                check_bounds(view.ships[id])


def check_bounds(ship):
    assert 0 <= ship.damage <= ship.boxes
    assert min(ship.rads, ship.ward, *(units for _, units in ship.ore)) >= 0
    assert all(module.held >= 0 and module.cards <= CARDS for module in ship.modules)
    for quadrant in QUADRANTS:
        assert 0 <= ship.layer(quadrant).wear <= ship.design.shield.value
        assert min(ship.layers_left(quadrant), ship.shield_left(quadrant)) >= 0


def test_every_point_fired_is_accounted_for(games):
    for hit in (hit for game in games for hit in of(events_of(game), ev.Hit)):
        absorbed = sum(points for _, points in hit.absorbed)
        parts = hit.deflected, absorbed, hit.cancelled, hit.shielded, hit.through
        assert sum(hit.shots) == sum(parts)
        assert min(parts) >= 0


def test_ships_end_each_step_in_cells_of_their_own(games):
    for state in (game.state_at(step) for game in games for step in range(len(game.history))):
        cells = [ship.cell for ship in state.ships if ship.alive]
        assert len(set(cells)) == len(cells)
        assert all(map(state.setup.board.entry_cost, cells))


def test_a_rounds_events_come_in_tick_order(games):
    for events in (
        game.history[step].events for game in games for step in range(len(game.history))
    ):
        ticks = [event.tick for event in of(events, ev.ShipEvent) if not isinstance(event, ev.Drew)]
        assert ticks == sorted(ticks)


def mirrored_winners(shape, seed):
    """Two pairs with the same standing decks, on a board that is the same turned around."""
    terrain = {(4, 1): "O", (5, 4): "O", (4, 3): "*", (5, 2): "*"}
    field, fittings = board(shape, 10, 6, terrain), (IMPULSE, mount("beam", 2, ["fore"]))
    west = field.grid.facings // 2
    ships = [ship(0, cell, *fittings, hull=12) for cell in ((0, 1), (1, 4))]
    ships += [ship(1, cell, *fittings, hull=12, facing=west) for cell in ((9, 4), (8, 1))]
    game = battle(*ships, on=field, seed=seed)
    play_round(game, dict.fromkeys(range(4), (Prime(0), Move(Close(1)), Prime(1), Fire())))
    while not game.finished:
        play_round(game)
    return game.winners


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_a_mirrored_battle_is_even(shape):
    wins = Counter(mirrored_winners(shape, seed) for seed in range(150))
    decided = wins[0,] + wins[1,]
    assert decided > 75
    assert abs(wins[0,] - wins[1,]) < 3 * decided**0.5  # Three standard deviations.
