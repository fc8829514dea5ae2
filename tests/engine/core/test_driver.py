import pytest

from battledeck import BattledeckError
from battledeck.core.driver import computer_turns, play_on, seat_bots
from tests.engine.fleet.builders import battle, ship


@pytest.fixture
def game():
    """Nobody is armed, so it lasts to its round limit."""
    return battle(ship(0, (2, 5)), ship(1, (7, 5)), round_limit=5)


def test_play_stops_after_so_many_more_rounds_or_at_the_end(game):
    bots = seat_bots(game, ["normal"], 0)
    reached = []
    for rounds in (0, 1, 2, 9):
        play_on(game, bots, rounds)
        reached.append((game.rounds, game.finished))
    assert reached == [(0, False), (1, False), (3, False), (5, True)]


def test_play_stops_when_a_human_must_act(game):
    bots = seat_bots(game, ["human", "normal"], 0)
    assert [seat for seat, _ in computer_turns(game, bots)] == [1]
    play_on(game, bots)
    assert game.to_act == (0,)


@pytest.mark.parametrize(
    ("levels", "cause"), [(["normal"] * 3, "3 computer levels .* 2 seats"), (["norml"], '"normal"')]
)
def test_wrong_levels_are_refused(game, levels, cause):
    with pytest.raises(BattledeckError, match=cause):
        seat_bots(game, levels, 0)
