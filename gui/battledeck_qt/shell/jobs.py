"""Slow work, done in another process so that painting never starves."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing import get_context
from os import cpu_count
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

_POLL_MS = 40


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(max(1, min(4, (cpu_count() or 2) - 1)), get_context("spawn"))


class Batch(QObject):
    """Short jobs, whose results arrive in order. Starting again drops whatever is still to come."""

    arrived = Signal(object)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        waiting: list[Future[Any]] = []
        self._waiting = waiting
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        self.destroyed.connect(lambda: _drop(waiting))

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self, job: Callable[[Any], Any], inputs: Iterable[Any]) -> None:
        self.cancel()
        try:
            self._waiting += [_pool().submit(job, each) for each in inputs]
        except BrokenProcessPool:
            self._give_up()
        self._timer.start()

    def cancel(self) -> None:
        _drop(self._waiting)
        self._timer.stop()

    def _collect(self) -> None:
        try:
            while self._waiting and self._waiting[0].done():
                self.arrived.emit(self._waiting.pop(0).result())
        except BrokenProcessPool:
            self._give_up()
        if not self._waiting:
            self._timer.stop()

    def _give_up(self) -> None:
        """The next batch gets a new pool."""
        _pool.cache_clear()
        self.cancel()
        self.failed.emit()


def _drop(futures: list[Future[Any]]) -> None:
    while futures:
        futures.pop().cancel()
