"""What a designer has in hand, and every change that can be made to it. None touches a disk."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import count
from pathlib import PurePath
from typing import Any

from battledeck.core.content import Key, Kind
from battledeck.core.craft import Craft
from battledeck.core.errors import Invalid, Refused
from battledeck.core.knobs import Knob, Route, with_value
from battledeck.core.revisions import REVISIONS, revisions_of
from battledeck.files.stock import Stock, built_ins, sound
from battledeck.files.writing import new_id

_LONGEST_STEM = 70
"""Leaves room in a name for " copy 12"."""


@dataclass(frozen=True)
class Bench:
    craft: Craft
    stock: Stock
    design: Key
    """The one that is being measured."""
    focus: Key
    """What is being edited: that design, one of its parts, another card or the tuning."""
    origins: Mapping[Key, Key] = field(default_factory=dict)
    """What each copy was made from."""
    replacing: bool = False
    """Whether a change to a built-in part replaces it for every design."""

    @property
    def document(self) -> Any:
        return self.stock[self.focus]

    @cached_property
    def knobs(self) -> list[Knob]:
        return list(self.craft.knobs(self.stock, self.focus))

    @property
    def designs(self) -> list[Key]:
        return [Key(kind, id) for kind in self.craft.designs for id in self.stock.every(kind)]

    @property
    def peers(self) -> list[Key]:
        """The designs of the same kind as the one in hand."""
        return [key for key in self.designs if key.kind is self.design.kind]

    def points(self, key: Key) -> int:
        if key not in self.stock.prices:
            self.stock.prices[key] = self.craft.points(self.stock, self.stock[key])
        return self.stock.prices[key]

    def nearest_rival(self) -> Key:
        points = self.points(self.design)
        others = [key for key in self.peers if key != self.design] or self.peers
        return min(others, key=lambda key: abs(self.points(key) - points))

    def fights_like(self, other: "Bench") -> bool:
        """Whether what was measured for one holds for the other."""

        def essence(bench: Bench, key: Key) -> object:
            return key in bench.stock and self.craft.essence(bench.stock[key])

        aside = self.design, other.design
        changed = (
            k for k in self.stock.unlike(other.stock) if k not in aside and k.kind is not REVISIONS
        )
        alike = essence(self, self.design) == essence(other, other.design)
        return alike and all(essence(self, key) == essence(other, key) for key in changed)

    @property
    def lineage(self) -> Key:
        """It stays the same when an edit makes a copy of the design, or a name changes its id."""
        return self.origins.get(self.design, self.design)

    def selecting(self, key: Key) -> "Bench":
        return replace(self, focus=key, design=key if key.kind.design else self.design)

    def opening(self, part: Key) -> "Bench":
        """Even if the part is a design itself, the one in hand is still what is measured."""
        return replace(self, focus=part)

    def holding(self, stock: Stock) -> "Bench":
        """Whatever was in hand stays so, if it is still there."""
        spares = (self.design, self.origins.get(self.design), *built_ins())
        design = next(
            key for key in spares if key and key.kind is self.design.kind and key in stock
        )
        focus = self.focus if self.focus in stock else design
        return replace(self, stock=stock, design=design, focus=focus)

    def editing(self, key: Key, value: Any) -> "Bench":
        """A built-in stays as it is. The change goes to a copy, which takes its place in hand."""
        if value == self.stock[key]:
            return self
        if not self.would_copy(key):
            return self._putting(key, value)
        if value.name == self.stock[key].name:
            value = self._named_as_copy(key.kind, value)
        new = self.stock.new_key(key.kind, value.name)
        bench = self._putting(new, value)._following(key, new)
        if key.kind.design and revisions_of(key) in self.stock:
            bench = bench._putting(revisions_of(new), self.stock[revisions_of(key)])
        return bench.editing(bench.design, self.craft.refit(bench.stock[bench.design], key, new))

    def would_copy(self, key: Key) -> bool:
        in_place = key in self.stock.own or (self.replacing and key.kind is not self.design.kind)
        return not in_place and hasattr(self.stock[key], "name")

    def turning(self, key: Key, route: Route, value: Any) -> "Bench":
        return self.editing(key, with_value(self.stock[key], route, value))

    def adding(self, kind: Kind[Any], value: Any) -> "Bench":
        value = self._named(kind, value, value.name)
        key = self.stock.new_key(kind, value.name)
        return self._putting(key, value).selecting(key)

    def duplicating(self, key: Key) -> "Bench":
        self._check_named(key)
        bench = self.adding(key.kind, self._named_as_copy(key.kind, self.stock[key]))
        return replace(bench, origins={**self.origins, bench.focus: key})

    def renaming(self, key: Key, name: str, saved: Container[Key]) -> "Bench":
        """Until it is first saved its id follows its name. After that, other files may use it."""
        self._check_named(key)
        bench = self.turning(key, ("name",), name.strip())
        if key in saved or key in built_ins() or bench is self:
            return bench
        others = Stock({k: v for k, v in bench.stock.own.items() if k != key})
        new = others.new_key(key.kind, name)
        moves = {key: new} | ({revisions_of(key): revisions_of(new)} if key.kind.design else {})
        own = {
            moves.get(k, k): self.craft.refit(value, key, new) if k.kind.design else value
            for k, value in bench.stock.own.items()
        }
        stock, faults = sound(replace(bench.stock, own=own))
        # An officer card or a condition may name the old id too.
        return bench if faults else replace(bench, stock=stock)._following(key, new)

    def deleting(self, key: Key) -> "Bench":
        """Deleting a replacement brings the built-in back."""
        if key not in self.stock.own:
            raise Refused(f"{self.stock.name_of(key)} is built in, so it cannot be deleted.")
        return self.holding(self.stock.without(key, *[revisions_of(key)] * key.kind.design))

    def taking(self, documents: Mapping[Key, Any], pictures: Mapping[str, bytes]) -> "Bench":
        """Merges in by id. A picture whose name is in use for another gets a new one."""
        clashes = {
            name for name, data in pictures.items() if self.stock.pictures.get(name, data) != data
        }
        names = {
            name: picture_name(name, data) if name in clashes else name
            for name, data in pictures.items()
        }
        renamed = {
            key: with_value(value, ("picture",), names[value.picture])
            for key, value in documents.items()
            if getattr(value, "picture", "") in clashes
        }
        stock = self.stock.with_pictures({names[name]: data for name, data in pictures.items()})
        bench = self.holding(stock.put_all({**documents, **renamed}))
        return bench.selecting(next((key for key in documents if key.kind.design), bench.focus))

    def picturing(self, name: str, data: bytes) -> "Bench":
        """Gives the document in hand a picture."""
        name = picture_name(name, data)
        bench = replace(self, stock=self.stock.with_pictures({name: data}))
        return bench.turning(self.focus, ("picture",), name)

    def as_saved(self, saved: Stock) -> Any | None:
        """The document in hand, or else what it was copied from."""
        keys = self.focus, self.origins.get(self.focus)
        return next((saved[key] for key in keys if key and key in saved), None)

    def touched(self, saved: Stock) -> dict[Key, tuple[int, int]]:
        """The designs that changing the card or tuning in hand bears on, or would.

        Each comes with its points before and after that one change.
        """
        stock, old = self.stock, self.as_saved(saved) or self.document
        before = replace(self, stock=replace(stock, own={**stock.own, self.focus: old}))
        named = any(self.focus in self.craft.parts(stock[key]) for key in self.designs)
        keys = [self.design] if named and self.would_copy(self.focus) else self.designs
        return {
            key: (before.points(key), self.points(key))
            for key in keys
            if self.craft.touches(before.stock, stock, self.focus, stock[key])
        }

    def _putting(self, key: Key, value: Any) -> "Bench":
        try:
            return replace(self, stock=self.stock.put(key, value))
        except Refused as refusal:
            if isinstance(cause := refusal.__cause__, Invalid):
                raise Refused(f"That cannot be set. {cause}") from cause
            raise

    def _following(self, old: Key, new: Key) -> "Bench":
        design, focus = (new if key == old else key for key in (self.design, self.focus))
        origins = {**self.origins, new: self.origins.get(old, old)}
        return replace(self, design=design, focus=focus, origins=origins)

    def _check_named(self, key: Key) -> None:
        if not hasattr(self.stock[key], "name"):
            raise Refused(f"A library has one {key.kind.name}, which has no name.")

    def _named_as_copy(self, kind: Kind[Any], value: Any) -> Any:
        stem = re.sub(r" copy( \d+)?$", "", value.name)[:_LONGEST_STEM]
        return self._named(kind, value, f"{stem} copy")

    def _named(self, kind: Kind[Any], value: Any, name: str) -> Any:
        taken = {other.name for other in self.stock.every(kind).values()}
        names = (f"{name}{f' {n}' * (n > 1)}" for n in count(1))
        return with_value(value, ("name",), next(name for name in names if name not in taken))


def picture_name(name: str, data: bytes) -> str:
    """Marked with its content, so that no picture ever replaces another."""
    file = PurePath(name)
    return f"{new_id(file.stem)}-{sha256(data).hexdigest()[:6]}{file.suffix.lower()}"
