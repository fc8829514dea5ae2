"""The sound's own process. It keeps the device open only while there is something to play."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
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


class Request(NamedTuple):
    names: tuple[str, ...]
    gain: float
    when: float


class Speaker:
    def __init__(
        self, mixer: Mixer, open_device: Callable[[Mixer], AbstractContextManager[object]]
    ) -> None:
        self._mixer, self._open_device = mixer, open_device
        self._device = ExitStack()
        self.open = False
        self._next_try = 0.0

    def take(self, request: Request) -> None:
        if request.gain and not self.open and time.monotonic() >= self._next_try:
            try:
                self._device.enter_context(self._open_device(self._mixer))
                self.open = True
            except OSError:  # One may yet be plugged in.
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
    from battledeck_qt.sound.device import playing
    from battledeck_qt.sound.mixer import Mixer
    from battledeck_qt.sound.synthesis import recipes, render

    speaker, unmade = Speaker(Mixer(), playing), list(recipes())
    while True:
        while unmade and speaker.open and requests.empty():  # So that none is late at first.
            render(unmade.pop(0))
        try:
            speaker.take(requests.get(timeout=_LINGER_SECONDS if speaker.open else None))
        except Empty:
            speaker.rest()
