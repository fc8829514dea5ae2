"""Checks what types cannot: that the ids and numbers in a loaded game name things that are there.

A save's checksum catches damage. These catch a file that another program has sealed again.
"""

from collections.abc import Callable, Container, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from battledeck.core.content import Kind
from battledeck.core.errors import Invalid
from battledeck.core.value import Value

T = TypeVar("T", bound=Value)

_ANY_NUMBER = range(-(10**9), 10**9)


class Bounds(NamedTuple):
    fields: Mapping[str, Container[Any]]
    """By name, wherever the field is: what its number or text, or each of them, may be."""
    records: Mapping[type, Callable[[Any], object]]
    """What more a record of this type must meet. Each raises `Invalid`."""
    content: Mapping[type, Callable[[Any], object]]
    """The same for what came from data files, whose fields mean other things."""


def need(holds: object, cause: str) -> None:
    if not holds:
        raise Invalid("", cause)


def check(value: Any, bounds: Bounds, name: str = "") -> None:
    kind = type(value)
    if kind is int or kind is str:
        allowed = bounds.fields.get(name, _ANY_NUMBER if kind is int and name != "seed" else None)
        if allowed is not None and value not in allowed:
            raise Invalid("", f"{name.replace('_', ' ')} cannot be {repr(value)[:40]}")
    elif kind is tuple or kind is dict:
        for item in value.values() if kind is dict else value:
            check(item, bounds, name)
    elif kind in bounds.content:
        bounds.content[kind](value)
    elif isinstance(value, Struct | tuple):
        for field in getattr(value, "_fields", None) or value.__struct_fields__:  # type: ignore[union-attr]
            check(getattr(value, field), bounds, field)
        if kind in bounds.records:
            bounds.records[kind](value)


class Carried:
    """The content that a save carries, to be verified as its files were."""

    def __init__(self, documents: Mapping[Kind[Any], Mapping[str, Any]]) -> None:
        self._documents = documents

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        return self._documents.get(kind, {})

    def find(self, kind: Kind[T], reference: str) -> T:
        return self.every(kind)[reference]

    def verify(self) -> None:
        for kind, documents in self._documents.items():
            for document in documents.values():
                kind.verify(document, self)
