"""Designs as a spreadsheet, one to a row."""

from collections.abc import Sequence
from pathlib import Path

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, Refused
from battledeck.files.spreadsheets.cells import check_rows
from battledeck.files.spreadsheets.columns import ID, find_header
from battledeck.files.spreadsheets.merging import Imported, merge
from battledeck.files.spreadsheets.ships import SHIPS
from battledeck.files.spreadsheets.tables import read_sheets, write_table
from battledeck.files.stock import Stock


def export_designs(path: Path, stock: Stock, keys: Sequence[Key]) -> None:
    if others := [stock.name_of(key) for key in keys if key.kind is not SHIPS.kind]:
        raise Refused(f"A spreadsheet holds only ships. Put {', '.join(others)} in a pack (.zip).")
    rows: list[list[object]] = [[column.heading for column in (ID, *SHIPS.columns)]]
    for key in dict.fromkeys(keys):
        rows.append([key.id, *(column.write(stock[key], stock) for column in SHIPS.columns)])
    check_rows(path, len(rows))
    write_table(path, rows)


def read_designs(path: Path, stock: Stock) -> Imported:
    """Merges by id onto what the stock has, which keeps whatever has no column."""
    sheets = read_sheets(path, SHIPS.column)
    headers = [header for sheet in sheets if (header := find_header(sheet, SHIPS))]
    if not headers:
        raise BadFile(
            path, 'it has no header: a row with "id" or "name", and other columns\' names'
        )
    filled = [header for header in headers if max(header.sheet.rows) > header.number]
    header = max(filled or headers, key=lambda header: len(header.columns))
    designs, faults, notes = merge(header, SHIPS, stock)
    if not designs and not faults:
        raise BadFile(path, f"it has no designs under the header in row {header.number}")
    if others := [f'"{s.name}"' for s in sheets if s.rows and s is not header.sheet]:
        notes.insert(0, f'The sheet "{header.sheet.name}" was read, and not {", ".join(others)}.')
    return Imported(designs, faults, [*header.sheet.notes, *notes])
