"""A cache for functions of values that cannot be hashed, or that are slow to."""

from collections.abc import Callable, Hashable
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
