from battledeck.conquest import Move
from battledeck.conquest.hulls import speed
from battledeck.conquest.voyages import voyage
from tests.engine.conquest.staging import HOME, ship, staged, star

WIDTH = 20
LANE, CAPITAL = "." * WIDTH, star((WIDTH - 1, 0), "major", 1, "capital")


def planned(goal, *pieces, rows=(LANE,)):
    game = staged(ship("tack", HOME), CAPITAL, *pieces, rows=rows)
    return game, voyage(game.state, game.state.galaxy.vessels_of(0), goal)


def test_a_far_goal_is_neared_at_full_speed_and_its_turns_are_counted():
    steps = speed(planned(HOME)[0].state, 0, "tack")
    game, found = planned((2 * steps + 1, 0))
    assert (found.leg.path[-1], found.turns) == ((steps, 0), 2)
    assert found.onward == tuple((x, 0) for x in range(steps, 2 * steps + 2))
    game.submit(0, Move((0,), (steps, 0)))
    assert voyage(game.state, game.state.galaxy.vessels_of(0), (2 * steps + 1, 0)) is None


def test_there_is_none_to_a_sector_in_reach_to_the_void_or_past_an_enemy():
    assert planned((1, 0))[1] is None
    assert planned((9, 1), rows=(LANE, "#" * WIDTH))[1] is None
    assert planned((12, 0), ship("glint", (2, 0), 1))[1] is None


def test_it_goes_round_an_enemy_though_one_may_be_at_the_goal():
    _, found = planned(
        (12, 0), ship("glint", (2, 0), 1), ship("glint", (12, 0), 1), rows=(LANE,) * 2
    )
    assert (2, 0) not in found.leg.path + found.onward and found.onward[-1] == (12, 0)
