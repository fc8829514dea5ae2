"""A cache for functions of values that cannot be hashed, and a rest for the garbage collector."""

import gc
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


def remembered(
    key: Callable[[*Arguments], Hashable], size: int
) -> Callable[[Callable[[*Arguments], T]], Callable[[*Arguments], T]]:
    """Keeps so many results, by a key made from the arguments.

    A key may hold the `id` of an immutable argument, or of a part of one: the arguments are kept
    with the result, so no other value can come to have that id.
    """

    def decorate(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
        known: dict[Hashable, tuple[T, object]] = {}

        @wraps(function)
        def recall(*arguments: *Arguments) -> T:
            if (entry := known.get(name := key(*arguments))) is None:
                if len(known) >= size:
                    known.clear()
                entry = known[name] = function(*arguments), arguments
            return entry[0]

        return recall

    return decorate


@contextmanager
def uncollected() -> Iterator[None]:
    """While millions of values are made, which would be searched for cycles again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
