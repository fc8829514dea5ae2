import pytest

from battledeck.board import GRIDS
from battledeck.conquest import Move, lanes
from battledeck.conquest.hulls import speed
from battledeck.fleet.tuning import CLASSES
from tests.engine.conquest.staging import TUNING, come_round, refused, ship, staged, star

CORRIDOR = ("...#...", "####.##", ".......", "####.##", *["......."] * 3)


def reach(game, id=0):
    return lanes.routes(game.state, [game.state.galaxy.vessel(id)])


@pytest.mark.parametrize(("known", "steps"), [((), 2), (("tunnel-drive",), 1)])
@pytest.mark.parametrize("to", [(2, 2), (4, 2), (2, 4), (4, 4)])
def test_check_a_diagonal_on_squares_is_two_steps_and_one_with_tunnel_drive(known, steps, to):
    game = staged(ship("tack", (3, 3)), known=known)
    game.submit(0, Move((0,), to))
    vessel = game.state.galaxy.vessel(0)
    assert (vessel.cell, vessel.moved) == (to, steps)


def test_on_hexes_tunnel_drive_adds_the_six_two_cell_diagonals():
    plain, tunnelling = (
        {cell for cell, route in reach(game).items() if route.steps == 1}
        for known in ((), ("tunnel-drive",))
        for game in [staged(ship("tack", (3, 3)), shape="hex", known=known)]
    )
    assert tunnelling - plain == {(3, 1), (5, 2), (5, 4), (3, 5), (2, 4), (2, 2)}
    assert [GRIDS["hex"].range((3, 3), cell) for cell in plain] == [1] * 6


def test_ships_run_from_small_and_fast_to_large_and_slow():
    speeds = [TUNING.classes[name].speed for name in CLASSES]
    assert speeds == sorted(speeds, reverse=True) and speeds[0] > speeds[3]


def test_a_fleet_keeps_to_the_pace_of_its_slowest_ship():
    game = staged(ship("tack", (0, 3)), ship("maul", (0, 3)))
    slow = speed(game.state, 0, "maul")
    refused(game, Move((0, 1), (slow + 1, 3)), rf"Maul has {slow} steps? left, and sector .* away")
    game.submit(0, Move((0, 1), (slow, 3)))
    game.submit(0, Move((0,), (slow + 1, 3)))
    refused(game, Move((1,), (slow + 1, 3)), "Maul has finished moving")
    come_round(game)
    game.submit(0, Move((1,), (slow + 1, 3)))


def test_asteroids_take_two_steps_and_a_nebula_ends_the_move():
    game = staged(ship("tack", (3, 2)), rows=(".......", "#######", "..*.~..", *CORRIDOR[3:]))
    assert {cell: route[1:] for cell, route in reach(game).items() if cell[0] > 0} == {
        (2, 2): (2, False),
        (1, 2): (3, False),
        (4, 2): (1, True),
    }
    refused(game, Move((0,), (5, 2)), "would stop Tack short of sector F3")


def test_one_frigate_holds_a_sector():
    game = staged(ship("tack", (2, 2)), ship("glint", (3, 2), 1), rows=CORRIDOR)
    assert (4, 2) not in reach(game)
    game.submit(0, Move((0,), (3, 2)))
    assert game.state.galaxy.contested == [(3, 2)]
    refused(game, Move((0,), (2, 2)), "Enemy ships are at sector D3, so these must fight")


def test_ships_pass_through_a_full_sector_but_cannot_stop_there():
    crowd = [ship("tack", (2, 2))] * TUNING.stack
    game = staged(ship("tack", (1, 2)), *crowd, star((2, 2)), rows=CORRIDOR)
    refused(game, Move((0,), (2, 2)), f"holds {TUNING.stack} ships of yours, and Star C3 is full")
    game.submit(0, Move((0,), (3, 2)))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move((), (1, 2)), "one or more ships"),
        (Move((0, 1), (1, 2)), "all in the same sector"),
        (Move((2,), (5, 2)), "You have no ship 2"),
        (Move((0,), (0, 1)), "That is the void"),
        (Move((0,), (-1, 2)), "That is the void"),
        (Move((0,), (0, 2)), "already at sector A3"),
        (Move((0,), (0, 0)), "The void cuts off every way to Star A1"),
        (Move((0,), "north"), "malformed"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    ships = ship("tack", (0, 2)), ship("tack", (2, 2)), ship("glint", (6, 2), 1)
    refused(staged(*ships, rows=CORRIDOR), move, reason)


def test_a_ship_that_is_named_twice_moves_once():
    game = staged(ship("tack", (3, 3)))
    game.submit(0, Move([0] * 9, [3, 4]))
    assert game.state.galaxy.vessel(0).moved == 1
