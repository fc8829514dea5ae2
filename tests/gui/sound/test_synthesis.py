from typing import get_args

import numpy as np
import pytest

from battledeck.fleet.modules import Family
from battledeck_qt.sound.synthesis import LOUDNESS, RATE, recipes, render


@pytest.mark.parametrize("name", recipes())
def test_a_sound_is_short_and_level_and_neither_clicks_nor_clips(name):
    sound = render(name)
    assert len(sound) < 2.5 * RATE
    assert np.abs(sound).max() < 0.9
    assert np.abs(sound[[0, 1, -2, -1]]).max() < 1e-3
    power = np.convolve(sound[::10] ** 2, np.ones(RATE // 50) / (RATE // 50)).max()
    assert 10 * np.log10(power) == pytest.approx(LOUDNESS + recipes()[name].level, abs=3.5)
    # A click is a step, which shows as a spike in the highest differences.
    assert np.abs(np.diff(sound, 4)).max() < 0.05


def test_every_family_of_weapon_has_its_own():
    assert set(get_args(Family)) <= recipes().keys()
