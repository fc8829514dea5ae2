from battledeck.core.batches import Result, Tally, play_many, tally
from tests.engine.fleet.builders import BEAM, FLEET, IMPULSE, WEST, setup, ship


def test_games_differ_and_a_longer_batch_begins_with_the_shorter():
    duel = setup(ship(0, (2, 5), IMPULSE, BEAM), ship(1, (7, 5), IMPULSE, BEAM, facing=WEST))
    short, long = (list(play_many(FLEET, duel, ["normal"], games=n, seed=3)) for n in (2, 5))
    assert long[:2] == short
    assert len(set(long)) > 1


def test_a_tally_counts_wins_by_seat_and_draws():
    results = [Result((2,), 3, 10), Result((), 6, 20), Result((2,), 3, 5)]
    assert tally(results, 3) == Tally(3, [0, 0, 2], 1, 4, 35)
