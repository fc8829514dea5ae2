import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from battledeck.fleet import Follow, GoTo, Move, Prime
from battledeck.fleet import events as ev
from tests.engine.fleet.builders import (
    IMPULSE,
    WEST,
    battle,
    board,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

FAR = ship(1, (19, 11))


def mover(cell, cards=1, seat=0, **figures):
    return primed(ship(seat, cell, IMPULSE, ore={}, **figures), *[0] * cards)


def follow(steps, *ships, **options):
    """The ships after each follows its steps on one tick."""
    game = battle(*ships, FAR, **options)
    play_round(game, {id: [Move(Follow(path))] for id, path in enumerate(steps)})
    return game.state.ships[:-1]


def cells(ships):
    return [ship.cell for ship in ships]


@pytest.mark.parametrize(
    ("shape", "steps", "pose"),
    [
        ("hex", "FFFFFF", ((6, 4), 0)),
        ("hex", "RFFF", ((3, 7), 1)),
        ("hex", "LFLF", ((2, 2), 4)),
        ("hex", "RRRRR", ((2, 4), 4)),
        ("square", "RFFF", ((2, 7), 1)),
        ("square", "LFLF", ((1, 3), 2)),
    ],
)
def test_a_step_or_a_turn_costs_one_of_thrust_points(shape, steps, pose):
    assert follow([steps], mover((2, 4)), on=board(shape))[0].pose == pose


def test_each_card_gives_current_thrust_whatever_its_tech():
    worn = replace(primed(ship(0, (2, 4), mount("impulse", 5)), 0, 0), thrust_step=1)
    assert follow(["F" * 12], worn)[0].cell == (8, 4)


@pytest.mark.parametrize(("steps", "left"), [(4, 2), (5, 1), (9, 0)])
def test_a_move_spends_only_the_cards_that_it_needs(steps, left):
    assert len(follow(["F" * steps], mover((2, 4), 3))[0].modules[0].primed) == left


def test_unspent_points_are_lost():
    game = battle(ship(0, (2, 4), IMPULSE), FAR)
    events = play_round(game, {0: [Prime(0), Move(Follow("F")), Move(Follow("F"))]})
    assert only(events, ev.Fizzled).reason == "no impulse card is primed"
    assert game.state.ships[0].cell == (3, 4)


@pytest.mark.parametrize(
    ("terrain", "column"),
    [({(3, 4): "*"}, 5), ({(6, 4): "*"}, 5), ({(3, 4): "~"}, 6), ({(5, 4): "O"}, 4)],
)
def test_asteroids_cost_2_and_a_planet_blocks(terrain, column):
    assert follow(["FFFF"], mover((2, 4)), on=board(terrain=terrain))[0].cell == (column, 4)


def test_the_rim_stops_a_ship():
    assert follow(["FFFF"], mover((2, 4), facing=WEST))[0].cell == (0, 4)


@pytest.mark.parametrize(
    ("figures", "steps", "reason"),
    [
        ({"thrust": 0}, "F", "the ship has no Thrust"),
        ({"thrust": 1}, "F", "it has too few movement points for the first step"),
        ({}, "", "no path is drawn"),
        ({"facing": WEST}, "F", "its path is blocked"),
    ],
)
def test_a_move_that_goes_nowhere_says_why_and_keeps_its_cards(figures, steps, reason):
    game = battle(mover((0, 4), **figures), FAR, on=board(terrain={(1, 4): "*"}))
    assert only(play_round(game, {0: [Move(Follow(steps))]}), ev.Fizzled).reason == reason
    assert game.state.ships[0].modules[0].primed


class TestSteppingBack:
    def test_ships_pass_through_each_other(self):
        assert cells(follow(["FFF"], mover((2, 4)), ship(1, (3, 4)))) == [(5, 4), (3, 4)]

    def test_ships_may_swap_cells(self):
        pair = mover((2, 4)), mover((3, 4), seat=1, facing=WEST)
        assert cells(follow(["F", "F"], *pair)) == [(3, 4), (2, 4)]

    def test_a_mover_stops_short_of_ships_at_rest(self):
        ships = mover((2, 4)), ship(0, (5, 4)), ship(1, (6, 4))
        assert cells(follow(["FFFF"], *ships))[0] == (4, 4)

    def test_a_wreck_holds_no_cell(self):
        wreck = replace(ship(1, (4, 4)), fate="destroyed")
        assert cells(follow(["FF"], mover((2, 4)), wreck))[0] == (4, 4)

    def test_all_who_would_share_a_cell_step_back(self):
        game = battle(mover((2, 4)), mover((8, 4), seat=1, facing=WEST))
        events = play_round(game, {0: [Move(Follow("FFF"))], 1: [Move(Follow("FFF"))]})
        assert cells(game.state.ships) == [(4, 4), (6, 4)]
        assert all(moved.stepped_back for moved in of(events, ev.Moved))

    def test_stepping_back_can_push_back_a_third_ship(self):
        ships = mover((2, 4)), mover((8, 4), seat=1, facing=WEST), mover((3, 2), facing=1)
        assert cells(follow(["FFF", "FFF", "FF"], *ships)) == [(3, 4), (6, 4), (3, 3)]

    def test_a_ship_that_only_turns_keeps_its_cell(self):
        turner, arrival = follow(["R", "FF"], mover((4, 4)), mover((2, 4)))
        assert (turner.pose, arrival.cell) == (((4, 4), 1), (3, 4))

    def test_a_ship_pushed_back_to_its_start_spends_nothing(self):
        assert follow(["F"], mover((2, 4)), ship(1, (3, 4)))[0].modules[0].primed == (5,)

    @given(st.sampled_from(["hex", "square"]), st.data())
    def test_no_two_ships_share_a_cell_and_their_order_is_immaterial(self, shape, data):
        spots = st.tuples(st.integers(0, 2), st.integers(0, 2))
        starts = data.draw(st.lists(spots, min_size=2, max_size=6, unique=True))
        ships = [mover(cell, 2, facing=data.draw(st.integers(0, 3))) for cell in starts]
        steps = [data.draw(st.text("FFLR", max_size=6)) for _ in ships]
        ends = cells(follow(steps, *ships, on=board(shape)))
        assert len(set(ends)) == len(ends)
        assert cells(follow(steps[::-1], *ships[::-1], on=board(shape))) == ends[::-1]


@pytest.mark.parametrize(("steps", "cell"), [("P", (6, 4)), ("SS", (7, 7))])
def test_a_tunnel_drive_steps_diagonally_on_squares(steps, cell):
    game = battle(mover((5, 5), tunnel_drive=True), FAR, on=board("square"))
    play_round(game, {0: [Move(Follow(steps))]})
    assert game.state.ships[0].pose == (cell, 0)


@pytest.mark.parametrize("drive", [True, False])
def test_only_a_tunnel_drive_cuts_corners_on_the_way_to_a_cell(drive):
    game = battle(mover((5, 5), tunnel_drive=drive), FAR, on=board("square"))
    play_round(game, {0: [Move(GoTo((9, 9)))]})
    assert (game.state.ships[0].cell == (9, 9)) == drive
