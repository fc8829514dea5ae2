"""Worker processes, whose jobs can be called off even while they run.

A worker is never terminated, which could leave its pool's queues locked. Its job sees a shared
flag at the next `checkpoint()`, and stops by itself.
"""

import atexit
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from ctypes import Array, c_int64
from functools import partial
from itertools import count
from multiprocessing import RawArray, get_context, parent_process
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, NamedTuple

from battledeck.core.stopping import checkpoint, stopping_when

Work = Callable[[], Any]

_SLOTS = 4096
_tickets = count(1)
_flags: "Array[c_int64] | None" = None


def _dropped() -> "Array[c_int64]":
    """The tickets of the latest unwanted jobs."""
    global _flags
    if _flags is None:
        _flags = RawArray(c_int64, _SLOTS)
    return _flags


class Job(NamedTuple):
    ticket: int
    future: Future[Any]

    def drop(self) -> None:
        _dropped()[self.ticket % _SLOTS] = self.ticket


class Pool:
    """It starts no process until a job needs one, and starts afresh if one has died."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size, self._niceness = size, niceness
        self.executor: Executor | None = None
        # An executor that lasts until Python is taking its modules apart complains as it goes.
        atexit.register(setattr, self, "executor", None)

    def submit(self, work: Work) -> Job:
        """If no worker can be had, the job's future holds the reason."""
        ticket, failure = next(_tickets), Future[Any]()
        for last_try in (False, True):
            try:
                self.executor = self.executor or ProcessPoolExecutor(
                    self._size, get_context("spawn"), partial(_start, _dropped(), self._niceness)
                )
                return Job(ticket, self.executor.submit(_run, (ticket, work)))
            except (BrokenExecutor, OSError) as error:
                self.executor = None
                if last_try:
                    failure.set_exception(BrokenExecutor(error))
        return Job(ticket, failure)


def _start(flags: "Array[c_int64]", niceness: int) -> None:
    """A worker gives way to the window, and ends if that is killed."""

    def follow(parent: BaseProcess) -> None:
        parent.join()
        os._exit(1)

    global _flags
    _flags = flags
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=follow, args=[parent_process()], daemon=True).start()


def _run(job: tuple[int, Work]) -> Any:
    (ticket, work), dropped = job, _dropped()
    with stopping_when(lambda: dropped[ticket % _SLOTS] == ticket):
        checkpoint()
        return work()
