"""Slow work, done in other processes so that painting never starves."""

import os
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from battledeck.core.workers import Job, Pool, Work

_POLL_MS = 40
_ERRAND_POLL_MS = 10
_CORES = min(60, os.cpu_count() or 1)
"""Windows can wait on no more."""
_AHEAD = 3 * _CORES
"""Jobs handed over at once: enough to keep every core busy, and few enough for batches to share."""

BATCHES = Pool(_CORES, niceness=10)
ERRANDS = Pool(4, niceness=1)
"""A move must never queue behind a batch, so it has workers of its own: one for each seat."""


class _Jobs(QObject):
    """It polls only while it has jobs out, and calls them off if it or the program ends."""

    def __init__(self, parent: QObject, milliseconds: int) -> None:
        super().__init__(parent)
        waiting: list[Job] = []
        self._waiting = waiting
        self._timer = QTimer(self, interval=milliseconds)
        self._timer.timeout.connect(self._collect)
        self.destroyed.connect(lambda: _drop(waiting))
        if application := QCoreApplication.instance():
            # Python waits for running jobs before it exits.
            application.aboutToQuit.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def cancel(self) -> None:
        _drop(self._waiting)
        self._timer.stop()

    def _collect(self) -> None:
        raise NotImplementedError


class Batch(_Jobs):
    """Many jobs, whose results arrive in order. Starting again drops whatever is still to come."""

    arrived = Signal(object)
    finished = Signal()
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, _POLL_MS)
        self.paused = False
        """It hands over no more jobs, and keeps its results back."""
        self._coming: Iterator[Job] = iter(())

    def start(self, job: Callable[[Any], Any], inputs: Iterable[Any]) -> None:
        self.cancel()
        self._coming = (BATCHES.submit(partial(job, each)) for each in inputs)
        self._waiting += islice(self._coming, _AHEAD)
        self._timer.start()

    def _collect(self) -> None:
        if self.paused:
            return
        while self._waiting and (future := self._waiting[0].future).done():
            if isinstance(future.exception(), BrokenExecutor):
                self.cancel()
                self.failed.emit()
                return
            self._waiting += islice(self._coming, 1)
            self.arrived.emit(self._waiting.pop(0).future.result())
        if self._timer.isActive() and not self._waiting:
            self._timer.stop()
            self.finished.emit()


class Errand(_Jobs):
    """One job that a player is waiting for. Starting again drops the one before."""

    arrived = Signal(object, bool)
    """The result, and whether it is only the simpler work's."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, _ERRAND_POLL_MS)

    def start(
        self, work: Work, simpler: Work, vet: Callable[[Any], object] = lambda _: None
    ) -> None:
        """`simpler` stands in if the worker dies, the work raises, or `vet` does at its result."""
        self._work, self._simpler, self._vet = work, simpler, vet
        self._send(work)

    def _send(self, work: Work) -> None:
        self.cancel()
        self._sent = work
        self._waiting.append(ERRANDS.submit(work))
        self._timer.start()

    def _collect(self) -> None:
        if not (future := self._waiting[0].future).done():
            return
        self.cancel()
        first_try = self._sent is self._work
        try:
            self._vet(result := future.result())
        except Exception as error:
            if not isinstance(error, BrokenExecutor):
                traceback.print_exception(error)
            if first_try:
                self._send(self._simpler)
                return
            result = self._simpler()  # Workers are no use just now, and the game must go on.
        self.arrived.emit(result, not first_try)


def _drop(jobs: list[Job]) -> None:
    while jobs:
        jobs.pop().drop()
