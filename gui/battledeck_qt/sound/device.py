"""The system's audio device, through miniaudio."""

from collections.abc import Iterator
from contextlib import contextmanager

import miniaudio

from battledeck_qt.sound.mixer import Mixer
from battledeck_qt.sound.synthesis import RATE

_PERIOD_MS = 30
_REAL = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
"""Left to itself, it falls back on a pretended device, and works at playing to that."""


@contextmanager
def playing(mixer: Mixer) -> Iterator[None]:
    """Raises `OSError` if there is no device."""
    next(stream := mixer.stream())
    try:
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=_REAL,
            app_name="Battledeck",
        ) as device:
            device.start(stream)
            yield
    except miniaudio.MiniaudioError as error:
        raise OSError(error) from error
