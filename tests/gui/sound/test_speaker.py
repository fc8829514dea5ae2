import time
from contextlib import contextmanager

import numpy as np

from battledeck_qt.sound.mixer import VOICES, Mixer
from battledeck_qt.sound.speaker import Request, Speaker
from battledeck_qt.sound.synthesis import RATE, render

LOUD = ["hull", "destruction", "shot", "blow", "beam", "missile"]


def test_sounds_that_overlap_are_added_at_the_volume_asked_for():
    mixer = Mixer()
    mixer.start(["beam"], 0.5)
    mixer.read(1000)
    mixer.start(["shield"], 0.5)
    expected = (render("beam")[1000:3000] + render("shield")[:2000]) / 2
    assert np.allclose(mixer.read(2000), expected)


def test_a_flood_of_sounds_neither_piles_up_nor_clips():
    mixer = Mixer()
    for _ in range(40):
        mixer.start(LOUD, 1)
        assert len(mixer.sounding) == len(set(mixer.sounding)) == VOICES
        assert np.abs(mixer.read(RATE // 50)).max() <= 1


def test_a_hush_fades_quickly_and_without_a_click():
    mixer = Mixer()
    mixer.start(["tunneller"], 1)
    before = mixer.read(RATE // 4)
    mixer.start([], 0)
    after = mixer.read(RATE // 10)
    assert np.abs(after[:200]).max() > 0.05
    assert not after[RATE // 20 :].any()
    assert np.abs(np.diff([*before, *after], 2)).max() < 0.005


def test_the_device_is_open_only_for_sounds_and_a_late_one_is_dropped():
    log = []

    @contextmanager
    def device(_):
        log.append("open")
        yield
        log.append("closed")

    speaker = Speaker(mixer := Mixer(), device)
    speaker.take(Request((), 0, time.time()))
    assert log == []
    speaker.take(Request(("beam",), 1, time.time() - 5))
    speaker.take(Request(("hull",), 1, time.time() + 60))
    assert mixer.sounding == ["hull"]
    speaker.rest()
    assert (log, mixer.sounding) == (["open", "closed"], [])


def test_with_no_device_nothing_is_kept_and_it_is_not_tried_for_every_sound():
    tries = []

    def device(_):
        tries.append(1)
        raise OSError

    speaker = Speaker(mixer := Mixer(), device)
    for name in LOUD:
        speaker.take(Request((name,), 1, time.time() + 60))
    assert (tries, mixer.sounding, speaker.open) == ([1], [], False)
