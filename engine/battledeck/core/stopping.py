"""Lets long work in another process stop early, once nobody wants its result."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_unwanted: ContextVar[Callable[[], bool] | None] = ContextVar("unwanted", default=None)


class Stopped(Exception):
    """The result is no longer wanted."""


def checkpoint() -> None:
    """Searches and batches call this every few milliseconds. It never changes a result."""
    if (unwanted := _unwanted.get()) and unwanted():
        raise Stopped


@contextmanager
def stopping_when(unwanted: Callable[[], bool]) -> Iterator[None]:
    token = _unwanted.set(unwanted)
    try:
        yield
    finally:
        _unwanted.reset(token)
