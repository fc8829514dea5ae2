"""The audio device, in the sound's own process. It is open only while there is sound to play."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from battledeck_qt.sound.mixer import Mixer

_LATE_SECONDS = 0.4
"""A sound that would start later than this would no longer match its picture."""
_LINGER_SECONDS = 4.0
"""Longer than any sound."""
_RETRY_SECONDS = 10.0
_PERIOD_MS = 20


class Request(NamedTuple):
    names: tuple[str, ...]
    gain: float
    when: float


class NoDevice(Exception):
    pass


class Speaker:
    def __init__(
        self, mixer: Mixer, open_device: Callable[[Mixer], AbstractContextManager[object]]
    ) -> None:
        self._mixer, self._open_device = mixer, open_device
        self._device = ExitStack()
        self.open = False
        self._next_try = 0.0

    def take(self, request: Request) -> None:
        if request.names and not self.open and time.monotonic() >= self._next_try:
            try:
                self._device.enter_context(self._open_device(self._mixer))
                self.open = True
            except NoDevice:  # One may yet be plugged in.
                self._next_try = time.monotonic() + _RETRY_SECONDS
        in_time = self.open and time.time() - request.when < _LATE_SECONDS
        self._mixer.start(request.names if in_time else (), request.gain)

    def rest(self) -> None:
        self._device.close()
        self.open = False
        self._mixer.clear()


def ask(request: Request) -> None:
    """It returns at once, since the program waits for a worker's job before it quits."""
    _requests().put(request)


@cache
def _requests() -> SimpleQueue[Request]:
    # ALSA and JACK complain straight to the terminal, from C, when there is no device.
    with suppress(OSError):
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    requests: SimpleQueue[Request] = SimpleQueue()
    Thread(target=_serve, args=[requests], daemon=True).start()
    return requests


def _serve(requests: SimpleQueue[Request]) -> None:
    from battledeck_qt.sound.mixer import Mixer

    speaker = Speaker(Mixer(), _device)
    while True:
        try:
            speaker.take(requests.get(timeout=_LINGER_SECONDS if speaker.open else None))
        except Empty:
            speaker.rest()


def _device(mixer: Mixer) -> AbstractContextManager[object]:
    import miniaudio

    from battledeck_qt.sound.synthesis import RATE

    real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    stream = mixer.stream()
    next(stream)
    try:
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=real,
            app_name="Battledeck",
        )
        device.start(stream)
    except miniaudio.MiniaudioError as error:
        raise NoDevice from error
    return closing(device)
