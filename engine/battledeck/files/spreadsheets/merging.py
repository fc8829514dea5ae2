"""Lays the rows of a sheet over the designs that a stock has, and says which cells are bad."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from battledeck.core.content import Key
from battledeck.core.errors import Invalid
from battledeck.core.limits import CONDITION_DEPTH
from battledeck.files.conform import as_id, conform
from battledeck.files.spreadsheets.cells import Cell, Row, grouping_marks, number_of, text_of
from battledeck.files.spreadsheets.columns import Column, Header, Layout, letters
from battledeck.files.stock import Stock
from battledeck.files.writing import is_safe_id, new_id, plain

_TOTAL = re.compile(r"(grand |sub-?)?(total|sum|average|mean)s?:?", re.IGNORECASE)
_MOST_BLAMED = 100
"""Finding every bad cell of a row is slow. After so many, each row tells only of its first."""
_TOO_DEEP = f"it is nested too deeply. The limit for a condition is {CONDITION_DEPTH}"


class Imported(NamedTuple):
    designs: dict[Key, Any]
    """Of every sound row, whether it changes anything or not."""
    faults: list[str]
    """A line for each bad cell."""
    notes: list[str]


def merge(header: Header, layout: Layout, stock: Stock) -> Imported:
    rows = {
        number: row
        for number, row in header.sheet.rows.items()
        if number > header.number and layout.columns_in(row) != header.columns  # It may repeat.
    }
    merger = _Merger(header, layout, stock, rows)
    merger.check_headings()
    if not merger.result.faults:
        for number, row in rows.items():
            merger.add(number, row)
    return merger.result


class _Merger:
    def __init__(self, header: Header, layout: Layout, stock: Stock, rows: dict[int, Row]) -> None:
        self.header, self.layout, self.stock, self.rows = header, layout, stock, rows
        self.result = Imported({}, [], [])
        self._headings = header.sheet.rows[header.number]
        self._places = {column.heading: at for at, column in reversed(header.columns.items())}
        self._first_rows: dict[Key, int] = {}
        numeric = [at for at, column in header.columns.items() if column.numeric]
        numbers = (row.get(at, "") for row in rows.values() for at in numeric)
        self._grouping = grouping_marks(numbers, header.sheet.delimiter)

    def check_headings(self) -> None:
        for at, column in self.header.columns.items():
            if (first := self._places[column.heading]) != at:
                cause = f"column {letters(first)} has this heading too"
                self.result.faults.append(f"{self._where(self.header.number, at)}: {cause}")
        used = {at for row in (self._headings, *self.rows.values()) for at in _filled(row)}
        for at in sorted(used - self.header.columns.keys()):
            if isinstance(heading := self._headings.get(at), str) and heading:
                note = f'"{heading[:40]}", is not known, and is ignored.{self.layout.hint(heading)}'
                self.result.notes.append(f"Column {letters(at)}, {note}")
            elif not self._is_overflow(at):
                self.result.notes.append(f"Column {letters(at)} has no heading, and is ignored.")

    def add(self, number: int, row: Row) -> None:
        filled = _filled(row)
        if not any(at in self.header.columns for at in filled):
            return
        if remark := self._remark(row, filled):
            self.result.notes.append(
                f'Row {number}, "{remark[:40]}", is not a design, and is ignored.'
            )
            return
        faults: dict[int, str] = {}
        if extra := [at for at in filled if self._is_overflow(at)]:
            delimiter = self.header.sheet.delimiter
            faults[extra[0]] = f'it is past the last heading. Put any "{delimiter}" in quotes'
        key = self._key(number, row, faults)
        design = self._design(key, row, faults)
        lines = [f"{self._where(number, at)}: {faults[at]}" for at in sorted(faults)]
        if key and key not in self.stock and (absent := self._absent()):
            cause = f'"{key.id}" is a new {key.kind.name}, so it needs these columns: {absent}'
            lines.append(f"Row {number}: {cause}")
        self.result.faults.extend(lines)
        if key and not lines:
            self._accept(number, row, key, design)

    def _accept(self, number: int, row: Row, key: Key, design: Any) -> None:
        cells = {heading: row.get(at, "") for heading, at in self._places.items()}
        try:
            self.result.designs[key], note = self.layout.settle(design, cells, self.stock)
        except Invalid as error:
            where = self._where(number, self._places[error.place])
            self.result.faults.append(f"{where}: {error.cause}")
            return
        if note:
            self.result.notes.append(f"Row {number}: {note}.")
        if (picture := getattr(design, "picture", "")) and picture not in self.stock.pictures:
            self.result.notes.append(f'Row {number}: there is no picture "{picture}".')

    def _remark(self, row: Row, filled: list[int]) -> str:
        """The words that start a subheading, a footnote or a row of totals."""
        words = row[filled[0]]
        if not isinstance(words, str) or Key(self.layout.kind, as_id(words)) in self.stock:
            return ""
        alone = filled == [min(self.header.columns)] and len(self.header.columns) > 2
        needed = [self._places.get(name) in filled[1:] for name in self.layout.required]
        return words if alone or (_TOTAL.fullmatch(words) and not any(needed)) else ""

    def _key(self, number: int, row: Row, faults: dict[int, str]) -> Key | None:
        places = [self._places[name] for name in ("id", "name") if name in self._places]
        at = next((at for at in places if row.get(at, "") != ""), places[0])
        try:
            if not (text := text_of(row.get(at, ""))):
                raise Invalid("", "a row needs an id or a name")
            key = Key(
                self.layout.kind, as_id(text) if at == self._places.get("id") else new_id(text)
            )
            if key not in self.stock and not is_safe_id(key.id):
                raise Invalid("", f'no file can be named "{text[:40]}". Try "{new_id(text)}"')
        except Invalid as error:
            faults[at] = error.cause
            return None
        if (first := self._first_rows.setdefault(key, number)) != number:
            faults[at] = f'row {first} has the id "{key.id}" too'
        return key

    def _design(self, key: Key | None, row: Row, faults: dict[int, str]) -> Any:
        known = self.stock.documents.get(key) if key else None
        base = plain(known) if known else self.layout.blank
        values: dict[int, object] = {}
        for at, column in self.header.columns.items():
            cell = row.get(at, "")
            if cell == "" and column.heading in self.layout.required:
                if key and not known:
                    faults[at] = f"a new {key.kind.name} needs its {column.heading}"
            elif column.place:
                try:
                    values[at] = self._value(column, cell)
                except Invalid as error:
                    faults[at] = error.cause
        try:
            return self._built(base, values)
        except Invalid as error:
            if len(self.result.faults) < _MOST_BLAMED:
                faults |= self._blame(base, values)
            else:
                faults.setdefault(
                    self._places.get(error.place, min(self.header.columns)), str(error)
                )
            return None

    def _value(self, column: Column, cell: Cell) -> object:
        """A blank cell means the usual value."""
        if cell == "":
            return self.layout.blank.get(column.place[0])
        value = number_of(cell, self._grouping) if column.numeric else text_of(cell)
        try:
            return column.read(value, self.stock)
        except RecursionError:
            raise Invalid("", _TOO_DEEP) from None

    def _built(self, base: dict[str, Any], values: dict[int, object]) -> Any:
        data = deepcopy(base)
        for at, value in values.items():
            *outer, key = self.header.columns[at].place
            table = data.setdefault(outer[0], {}) if outer else data
            table[key] = value
            if value is None:
                del table[key]
        try:
            design = conform(data, self.layout.kind.type)
        except RecursionError:
            raise Invalid("", _TOO_DEEP) from None
        self.layout.kind.verify(design, self.stock)
        return design

    def _blame(self, base: dict[str, Any], values: dict[int, object]) -> Iterator[tuple[int, str]]:
        """Checking stops at the first fault, so the cells are added one by one."""
        good: dict[int, object] = {}
        for at, value in values.items():
            try:
                self._built(base, {**good, at: value})
                good[at] = value
            except Invalid as error:
                whole = error.place == ".".join(self.header.columns[at].place)
                yield at, error.cause if whole else str(error)

    def _absent(self) -> str:
        return ", ".join(name for name in self.layout.required if name not in self._places)

    def _is_overflow(self, at: int) -> bool:
        """A spreadsheet pads the header to the widest row, so a wider one was split wrongly."""
        return bool(self.header.sheet.delimiter) and at not in self._headings

    def _where(self, number: int, at: int) -> str:
        column = self.header.columns.get(at)
        return f"Row {number}, column {letters(at)}{f' ({column.heading})' if column else ''}"


def _filled(row: Row) -> list[int]:
    return [at for at, cell in row.items() if cell != ""]
