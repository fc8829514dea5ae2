from itertools import combinations, product

import pytest

from battledeck import Refused, bot
from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.ruleset import PUBLIC
from battledeck.files.games import begin
from battledeck.fleet import Commit, Deploy, Pick
from battledeck.fleet.gathering import Entrant, gathering, muster_of
from battledeck.fleet.points import price
from tests.engine.fleet.builders import BEAM, CATALOGUE, FLEET, design

DESIGNS = {"cutter": design(BEAM, name="Cutter")}
COST = price(DESIGNS["cutter"], CATALOGUE).points
PAIR = Entrant("Ann", 0), Entrant("Bo", 1, handicap=50)


def gathered(entrants=PAIR, shape="hex", budget=2 * COST):
    muster = muster_of(entrants, DESIGNS, CATALOGUE, budget)
    return begin(FLEET, gathering(entrants, muster, CATALOGUE, shape, Dice(0)), 0)


def fleet(game, seat, ships):
    zone = game.state.setup.muster.zones[seat]
    return Deploy(tuple(Pick("cutter", cell, 1) for cell in zone[:ships]))


def test_fleets_appear_together_once_every_seat_has_chosen():
    game = gathered()
    game.submit(1, fleet(game, 1, 2))
    assert (game.to_act, game.view(1).ships, len(game.view(1).picks)) == ((0,), (), 2)
    game.submit(0, fleet(game, 0, 1))
    zones = game.state.setup.muster.zones
    assert [(ship.name, ship.seat, ship.pose) for ship in game.view(0).ships] == [
        ("Cutter 1", 0, (zones[0][0], 1)),
        ("Cutter 2", 1, (zones[1][0], 1)),
        ("Cutter 3", 1, (zones[1][1], 1)),
    ]
    assert (game.to_act, game.status.round, game.status.stage) == ((0, 1), 1, "")


@pytest.mark.parametrize("seat", [0, PUBLIC])
def test_until_then_a_fleet_is_secret(seat):
    def seen(ships):
        game = gathered()
        game.submit(1, fleet(game, 1, ships))
        return list(game.story(seat))

    assert seen(1) == seen(3) != []


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_the_computer_leaves_a_cell_between_its_ships(shape):
    game = gathered(shape=shape, budget=4 * COST)
    (deploy,) = bot("normal", 1).choose(game.view(0))
    grid = game.state.setup.board.grid
    assert min(grid.range(a.cell, b.cell) for a, b in combinations(deploy.picks, 2)) == 2


def test_a_handicap_adds_to_the_budget():
    game = gathered()
    with pytest.raises(Refused, match=f"{COST} over the budget"):
        game.submit(0, fleet(game, 0, 3))
    game.submit(1, fleet(game, 1, 3))
    assert game.to_act == (0,)


def test_each_fault_in_a_fleet_is_named():
    game = gathered(budget=20 * COST)
    ours, theirs = (zone[0] for zone in game.state.setup.muster.zones)
    for command, reason in (
        (Commit(), "not yet deployed"),
        (Deploy(()), "from 1 to 11"),
        (fleet(game, 0, 12), "from 1 to 11"),
        (Deploy((Pick("cuter", ours),)), 'Did you mean "cutter"'),
        (Deploy((Pick("cutter", theirs),)), "own side's zone"),
        (Deploy((Pick("cutter", ours),) * 2), "one cell"),
        (Deploy((Pick("cutter", ours, 6),)), "0 to 5"),
    ):
        with pytest.raises(Refused, match=reason):
            game.submit(0, command)
    with pytest.raises(Refused, match="already chosen"):
        game.submit(0, fleet(game, 0, 1), fleet(game, 0, 1))


@pytest.mark.parametrize(
    ("entrants", "budget", "cause"),
    [([Entrant("A", 1), Entrant("B", 1)], COST, "one team"), (PAIR, COST - 1, "cheapest ship")],
)
def test_a_gathering_that_cannot_be_played_is_refused(entrants, budget, cause):
    with pytest.raises(BattledeckError, match=cause):
        gathered(entrants, budget=budget)


@pytest.mark.parametrize(("shape", "seats"), list(product(["hex", "square"], [2, 3, 4])))
def test_every_seat_has_a_like_zone_that_the_computer_can_fill(shape, seats):
    game = gathered([Entrant("", team) for team in range(seats)], shape, 20 * COST)
    zones, grid = game.state.setup.muster.zones, game.state.setup.board.grid
    gaps = [
        tuple(sorted(min(grid.range(a, b) for a in zone for b in other) for other in zones))
        for zone in zones
    ]
    assert len(set(gaps)) == len({len(zone) for zone in zones}) == 1
    assert not any({*a} & {*b} for a, b in combinations(zones, 2))
    for seat in range(seats):
        game.submit(seat, *bot("normal", seat).choose(game.view(seat)))
    assert len(game.state.ships) == 11 * seats
