"""The base of all states, commands, events and documents, and a way to change their tuples."""

from typing import TypeVar

import msgspec

T = TypeVar("T")


class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable record.

    Defaults are left out when it is encoded, so a default is part of the save format.
    Those that a battle makes by the thousand set `gc=False`, since they can form no cycle.
    """


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)
