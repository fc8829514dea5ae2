"""Designs as a spreadsheet, one to a row."""

from collections.abc import Sequence
from pathlib import Path

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, Refused
from battledeck.files.conform import as_id
from battledeck.files.spreadsheets.cells import check_rows
from battledeck.files.spreadsheets.characters import CHARACTERS
from battledeck.files.spreadsheets.columns import ID, Header, Layout, find_header
from battledeck.files.spreadsheets.merging import Imported, merge
from battledeck.files.spreadsheets.ships import SHIPS
from battledeck.files.spreadsheets.tables import read_sheets, write_table
from battledeck.files.stock import Stock

_LAYOUTS = {layout.kind: layout for layout in (SHIPS, CHARACTERS)}


def export_designs(path: Path, stock: Stock, keys: Sequence[Key]) -> None:
    layout = next((_LAYOUTS[key.kind] for key in keys if key.kind in _LAYOUTS), SHIPS)
    if others := [stock.name_of(key) for key in keys if key.kind is not layout.kind]:
        raise Refused(
            "A spreadsheet holds only ships, or only characters. "
            f"Put {', '.join(others)} in a pack (.zip)."
        )
    rows: list[list[object]] = [[column.heading for column in (ID, *layout.columns)]]
    for key in dict.fromkeys(keys):
        rows.append([key.id, *(column.write(stock[key], stock) for column in layout.columns)])
    check_rows(path, len(rows))
    write_table(path, rows)


def _is_heading(word: str) -> bool:
    return any(layout.column(word) for layout in _LAYOUTS.values())


def _fit(stock: Stock, header: Header, layout: Layout) -> tuple[bool, int, int]:
    """If its headings would suit either kind of design, the ids under them decide."""
    rows = [row for number, row in header.sheet.rows.items() if number > header.number]
    at = next((at for at, column in header.columns.items() if column is ID), min(header.columns))
    known = sum(as_id(str(row.get(at))) in stock.every(layout.kind) for row in rows)
    return bool(rows), len(header.columns), known


def read_designs(path: Path, stock: Stock) -> Imported:
    """Merges by id onto what the stock has, which keeps whatever has no column."""
    sheets = read_sheets(path, _is_heading)
    found = [
        (header, layout)
        for sheet in sheets
        for layout in _LAYOUTS.values()
        if (header := find_header(sheet, layout))
    ]
    if not found:
        raise BadFile(
            path, 'it has no header: a row with "id" or "name", and other columns\' names'
        )
    header, layout = max(found, key=lambda pair: _fit(stock, *pair))
    designs, faults, notes = merge(header, layout, stock)
    if not designs and not faults:
        raise BadFile(path, f"it has no designs under the header in row {header.number}")
    if others := [f'"{s.name}"' for s in sheets if s.rows and s is not header.sheet]:
        notes.insert(0, f'The sheet "{header.sheet.name}" was read, and not {", ".join(others)}.')
    return Imported(designs, faults, [*header.sheet.notes, *notes])
