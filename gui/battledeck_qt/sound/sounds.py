"""Asks for sounds. It never waits for the device, nor hears whether there is one."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from battledeck_qt.look import preferences

if TYPE_CHECKING:
    from battledeck.core.workers import Job, Pool

Outlet = Callable[[Sequence[str], float], object]
"""Starts some sounds, and sets the gain of all. At a gain of 0, whatever is sounding stops."""
_CRASHES = 3

outlet: Outlet | None = None
"""Only a real window has one, so pictures and tests are silent."""


def gain() -> float:
    """The square makes the slider's steps sound even."""
    wanted = preferences.current()
    return 0 if wanted.muted else (wanted.volume / 100) ** 2


def play(*names: str) -> None:
    """From assets/sounds.toml. With no names, it gets ready, so that the first is not late."""
    if outlet and gain():
        outlet(names, gain())


def hush() -> None:
    if outlet:
        outlet((), 0)


class Worker:
    """The outlet to a process, where a driver can hang, crash or print, and spoil nothing."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._last: Job | None = None
        self._crashes = 0

    def __call__(self, names: Sequence[str], gain: float) -> None:
        from battledeck.core.workers import Pool
        from battledeck_qt.sound import speaker

        if self._last and self._last.future.done() and self._last.future.exception():
            self._crashes, self._last = self._crashes + 1, None
        if self._crashes < _CRASHES and (gain or self._pool):
            self._pool = self._pool or Pool(1, niceness=0)
            request = speaker.Request(tuple(names), gain, time.time())
            self._last = self._pool.submit(partial(speaker.ask, request))
