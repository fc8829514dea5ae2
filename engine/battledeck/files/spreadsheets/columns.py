"""How a kind of design is laid out in columns, and how those are found in a sheet."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from battledeck.core.content import Kind
from battledeck.core.errors import suggestion
from battledeck.files.conform import as_key
from battledeck.files.spreadsheets.cells import Cell, Row, Sheet
from battledeck.files.stock import Stock

_HEAD_ROWS = 200
_LONGEST_HEADING = 80


class Column(NamedTuple):
    heading: str
    write: Callable[[Any, Stock], object]
    """Its cell for a design."""
    place: tuple[str, ...] = ()
    """The keys that lead to its value in a design's file. With none, import ignores it."""
    read: Callable[[Any, Stock], object] = lambda value, _: value
    """What a design's file would hold, for a cell that is not blank."""
    numeric: bool = False
    aliases: tuple[str, ...] = ()


ID = Column("id", lambda *_: "")


def field(name: str) -> Callable[[Any, Stock], Any]:
    return lambda design, _: attrgetter(name)(design)


def text(key: str, *aliases: str) -> Column:
    return Column(key, field(key), (key,), aliases=aliases)


def number(heading: str, *place: str, aliases: tuple[str, ...] = ()) -> Column:
    place = place or (heading,)
    return Column(heading, field(".".join(place)), place, numeric=True, aliases=aliases)


def _as_it_is(design: Any, *_: object) -> tuple[Any, str]:
    return design, ""


@dataclass(frozen=True)
class Layout:
    kind: Kind[Any]
    columns: Sequence[Column]
    blank: dict[str, Any]
    """A sound design, as its file would hold it, for a new row to start from."""
    required: tuple[str, ...]
    """The headings whose values in `blank` are only stand-ins."""
    settle: Callable[[Any, Mapping[str, Cell], Stock], tuple[Any, str]] = _as_it_is
    """For a column that depends on others. Given a row by its headings, it may add a note."""

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {
            _squashed(name): column
            for column in (ID, *self.columns)
            for name in (column.heading, " ".join(column.place), *column.aliases)
            if name
        }

    def column(self, heading: object) -> Column | None:
        if not isinstance(heading, str) or len(heading) > _LONGEST_HEADING:
            return None
        return self._by_name.get(_squashed(heading))

    def columns_in(self, row: Row) -> dict[int, Column]:
        return {place: column for place, cell in row.items() if (column := self.column(cell))}

    def hint(self, heading: str) -> str:
        near = suggestion(as_key(heading), (column.heading for column in (ID, *self.columns)))
        return f" {near}" if near.endswith("?") else ""


class Header(NamedTuple):
    sheet: Sheet
    number: int
    columns: dict[int, Column]


def find_header(sheet: Sheet, layout: Layout) -> Header | None:
    """The row that names most columns, since a title or a key may stand above it."""
    rows = list(sheet.rows.items())[:_HEAD_ROWS]
    headers = (Header(sheet, number, layout.columns_in(row)) for number, row in rows)
    keyed = (h for h in headers if {"id", "name"} & {c.heading for c in h.columns.values()})
    return max(keyed, key=lambda header: len(header.columns), default=None)


def letters(column: int) -> str:
    """A spreadsheet's name for a column: A for 1, and AA for 27."""
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def _squashed(heading: str) -> str:
    """The same for "Armour name", "armorName" and "ARMOUR_NAME (optional)"."""
    words = re.sub(r"\s*[(\[].*|[\W_]+|(?<=[a-z])(?=[A-Z])", " ", heading)
    return as_key(words).replace("_", "")
