import pytest

from battledeck.mechanics import save_track, track
from battledeck.mechanics.tracks import steps_lost


@pytest.mark.parametrize(
    ("value", "steps"),
    [(4, (4, 3, 2, 1, 1)), (2, (2, 1, 1, 1, 1)), (5, (5, 4, 3, 2, 1)), (10, (10, 7, 5, 4, 3))],
)
def test_tracks_round_halves_up(value, steps):
    assert track(value) == steps


def test_a_save_loses_faces():
    assert save_track(4) == (4, 5, 5, 6, 6)
    assert save_track(6) == (6, 6, 6, 7, 7)
    assert save_track(7) == (7,) * 5


def test_steps_lost_by_roll():
    assert [steps_lost(roll) for roll in range(1, 7)] == [2, 2, 1, 1, 1, 0]


@pytest.mark.parametrize(("function", "value"), [(track, -1), (save_track, 0), (save_track, 8)])
def test_impossible_values_are_refused(function, value):
    with pytest.raises(ValueError, match=f"not {value}"):
        function(value)
