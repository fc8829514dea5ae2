"""Slow work, done in another process so that painting never starves."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from itertools import islice
from multiprocessing import get_context
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from battledeck.core.batches import start_worker

_POLL_MS = 40
_WORKERS = min(60, os.cpu_count() or 1)
"""Windows can wait on no more."""
_AHEAD = 3 * _WORKERS
"""Jobs handed over at once: enough to keep every core busy, and few enough for batches to share."""


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_WORKERS, get_context("spawn"), start_worker)


class Batch(QObject):
    """Short jobs, whose results arrive in order. Starting again drops whatever is still to come."""

    arrived = Signal(object)
    finished = Signal()
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        waiting: list[Future[Any]] = []
        self._waiting = waiting
        self.paused = False
        """It hands over no more jobs, and keeps its results back."""
        self._coming: Iterator[Future[Any]] = iter(())
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        self.destroyed.connect(lambda: _drop(waiting))

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self, job: Callable[[Any], Any], inputs: Iterable[Any]) -> None:
        self.cancel()
        self._coming = (_pool().submit(job, each) for each in inputs)
        self._timer.start()
        try:
            self._waiting += islice(self._coming, _AHEAD)
        except BrokenProcessPool:
            self._give_up()

    def cancel(self) -> None:
        _drop(self._waiting)
        self._coming = iter(())
        self._timer.stop()

    def _collect(self) -> None:
        if self.paused:
            return
        try:
            while self._waiting and self._waiting[0].done():
                self._waiting += islice(self._coming, 1)
                self.arrived.emit(self._waiting.pop(0).result())
        except BrokenProcessPool:
            self._give_up()
        if self._timer.isActive() and not self._waiting:
            self._timer.stop()
            self.finished.emit()

    def _give_up(self) -> None:
        """The next batch gets a new pool."""
        _pool.cache_clear()
        self.cancel()
        self.failed.emit()


def _drop(futures: list[Future[Any]]) -> None:
    while futures:
        futures.pop().cancel()
