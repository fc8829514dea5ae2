"""A library in memory, as one immutable value, so that any change to it can be undone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import groupby
from typing import Any, TypeVar

from battledeck.core.content import Key, Kind
from battledeck.core.errors import BattledeckError, Invalid, Refused, suggestion
from battledeck.core.value import Value
from battledeck.files.conform import as_id
from battledeck.files.documents import KINDS, Document
from battledeck.files.library import built_in_library
from battledeck.files.writing import new_id, readable

T = TypeVar("T", bound=Value)

STOCKED = [kind for kind in KINDS if kind.name not in ("scenario", "fleet")]
"""Each refers only to those before it and, if it has an overlay, to its own kind."""


def ruleset_of(key: Key) -> str:
    """Revisions go with their design, whose kind begins their id unless it is a ship."""
    if key.kind.ruleset:
        return key.kind.ruleset
    designs = [kind for kind in STOCKED if kind.design]
    return next((k.ruleset for k in designs if key.id.startswith(f"{k.name}-")), "fleet")


@cache
def built_ins() -> dict[Key, Document]:
    library = built_in_library()
    return {
        Key(kind, id): document
        for kind in STOCKED
        for id, document in library.documents(kind.folder).items()
        if document.kind is kind
    }


@dataclass(frozen=True)
class Stock:
    """The built-in documents, and a designer's own on top of them."""

    own: Mapping[Key, Any] = field(default_factory=dict)
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By the names of their files."""

    @cached_property
    def documents(self) -> dict[Key, Any]:
        found = {key: document.value for key, document in built_ins().items()}
        for key, value in self.own.items():
            overlay = key.kind.overlay
            found[key] = overlay(found[key], value) if overlay and key in found else value
        return found

    @cached_property
    def _by_kind(self) -> dict[Kind[Any], dict[str, Any]]:
        found: dict[Kind[Any], dict[str, Any]] = {}
        for key, value in self.documents.items():
            found.setdefault(key.kind, {})[key.id] = value
        return found

    @cached_property
    def prices(self) -> dict[Key, int]:
        """Where whoever prices its designs may keep the results, since a stock never changes."""
        return {}

    def __getitem__(self, key: Key) -> Any:
        return self.documents[key]

    def __contains__(self, key: Key) -> bool:
        return key in self.documents

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        return self._by_kind.get(kind, {})

    def find(self, kind: Kind[T], reference: str) -> T:
        if (key := Key(kind, as_id(reference))) not in self:
            hint = suggestion(reference, self.every(kind))
            raise BattledeckError(f'There is no {kind.name} "{reference}". {hint}')
        value: T = self[key]
        return value

    def name_of(self, key: Key) -> str:
        return getattr(self.documents.get(key), "name", None) or f"{key.id} {key.kind.name}".title()

    def new_key(self, kind: Kind[Any], name: str) -> Key:
        return Key(kind, new_id(name, self.every(kind)))

    def put(self, key: Key, value: Any) -> "Stock":
        """Refuses what could not be saved."""
        return self.put_all({key: value})

    def put_all(self, documents: Mapping[Key, Any]) -> "Stock":
        stock = self
        for kind, keys in groupby(in_order(documents), lambda key: key.kind):
            batch = {key: documents[key] for key in keys}
            # Those that name each other are checked with all their new values in place.
            content = replace(stock, own={**stock.own, **batch}) if kind.overlay else stock
            batch = {key: readable(kind, value, content) for key, value in batch.items()}
            stock = replace(stock, own={**stock.own, **batch})
        if any(key.kind.overlay for key in documents):
            for key in in_order(stock.own):
                if fault := stock.fault(key):
                    raise Refused(f"{stock.name_of(key)} would no longer load: {fault}")
        return stock

    def with_pictures(self, pictures: Mapping[str, bytes]) -> "Stock":
        return replace(self, pictures={**self.pictures, **pictures})

    def without(self, *keys: Key) -> "Stock":
        """Refuses to remove what another document needs."""
        left = replace(self, own={key: value for key, value in self.own.items() if key not in keys})
        if users := [self.name_of(key) for key in left.own if left.fault(key)]:
            raise Refused(f"{self.name_of(keys[0])} is still used by {', '.join(users)}.")
        return left

    def fault(self, key: Key) -> Invalid | None:
        try:
            key.kind.verify(self[key], self)
        except Invalid as error:
            return error
        return None

    def unlike(self, other: "Stock") -> list[Key]:
        """The documents that one has and the other has not, or that differ."""
        return [key for key in {**self.own, **other.own} if self.own.get(key) != other.own.get(key)]


def in_order(keys: Iterable[Key]) -> list[Key]:
    return sorted(keys, key=lambda key: STOCKED.index(key.kind))


def sound(stock: Stock) -> tuple[Stock, dict[Key, Invalid]]:
    """Without the documents that refer to what is not there."""
    faults: dict[Key, Invalid] = {}
    before = None
    # Until nothing more goes, since one that has passed may need one that fails later.
    while before is not stock:
        before = stock
        for key in in_order(stock.own):
            if fault := stock.fault(key):
                faults[key] = fault
                stock = replace(stock, own={k: v for k, v in stock.own.items() if k != key})
    return stock, faults
