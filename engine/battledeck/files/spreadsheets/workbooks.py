"""XLSX files. openpyxl is slow to import, so this module is loaded on first use."""

import re
import warnings
from bisect import bisect
from collections.abc import Sequence
from io import BytesIO
from math import isfinite
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import column_index_from_string

from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.spreadsheets import cells
from battledeck.files.spreadsheets.cells import Cell, Row, Sheet, Spoilt

UNPACKED_BYTES = 5 * DATA_FILE_BYTES
_LONGEST_TEXT = 32_767
_WIDEST = 70
_MERGED = re.compile(r'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')
_NO_VALUE = Spoilt("its formula has no saved value. Open the file in a spreadsheet, and save it")


def as_workbook(path: Path, rows: Sequence[Sequence[object]]) -> bytes:
    """The header and the first column stay in sight."""
    book = Workbook()
    sheet: Any = book.active
    widths: dict[str, int] = {}
    wrapped = Alignment(vertical="top", wrap_text=True)
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            _fill(path, cell := sheet.cell(number, column), value)
            cell.alignment = wrapped
            widths[cell.column_letter] = max(widths.get(cell.column_letter, 0), len(str(value)))
    for cell in sheet[1] if widths else ():
        cell.font = Font(name=cell.font.name, size=cell.font.size, bold=True)
    for letter, width in widths.items():
        sheet.column_dimensions[letter].width = min(width + 3, _WIDEST)
    sheet.freeze_panes = "B2"
    book.save(buffer := BytesIO())
    return buffer.getvalue()


def _fill(path: Path, cell: Any, value: object) -> None:
    if value is None or value == "":
        return
    if isinstance(value, int | float) and isfinite(value):
        cell.value = value
        return
    if len(text := cells.guarded(str(value), typed=True)) > _LONGEST_TEXT:
        raise BadFile(path, f"cell {cell.coordinate} is too long for XLSX. Write a CSV file")
    cell.value, cell.data_type = text, "s"
    if cells.at_risk(text):
        cell.number_format, cell.quotePrefix = "@", True  # It stays text when it is edited too.


def read_workbook(path: Path, data: bytes) -> list[Sheet]:
    """Hidden sheets come last."""
    try:
        _check_archive(path, data)
        with warnings.catch_warnings(action="ignore"):  # They tell of styles that it skips.
            values, formulas = (
                load_workbook(BytesIO(data), read_only=True, data_only=cached, keep_links=False)
                for cached in (True, False)
            )
            sheets = sorted(values.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
            return [Sheet(s.title, _rows(path, s, formulas[s.title])) for s in sheets]
    except BadFile:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise BadFile(
            path, "this is not an XLSX workbook, or it is damaged or cut short"
        ) from error


def _check_archive(path: Path, data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        names, size = archive.namelist(), sum(part.file_size for part in archive.infolist())
    if "content.xml" in names:
        raise BadFile(path, "this is an OpenDocument (.ods) file. Save it as XLSX or CSV")
    if size > UNPACKED_BYTES:
        limit = f"the limit is {UNPACKED_BYTES / 1e6:.0f} MB"
        raise BadFile(path, f"it unpacks to {size / 1e6:.1f} MB, and {limit}")


def _rows(path: Path, values: Any, formulas: Any) -> dict[int, Row]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs declare a wrong size.
    rows: dict[int, Row] = {}
    for number, pair in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        read = enumerate(map(_cell, *pair), 1)
        if row := {column: cell for column, cell in read if cell != ""}:
            rows[number] = row
            cells.check_rows(path, len(rows))
    _fill_merged(rows, values)
    return rows


def _fill_merged(rows: dict[int, Row], sheet: Any) -> None:
    """Cells that are merged down a column all show the top one's value."""
    with sheet._get_source() as source:  # A read-only sheet offers no list of them.
        ranges = _MERGED.findall(source.read().decode(errors="replace"))
    numbers = list(rows)
    for letters, top, bottom in ranges:
        if (
            cell := rows.get(int(top), {}).get(column := column_index_from_string(letters))
        ) is None:
            continue
        for number in numbers[bisect(numbers, int(top)) : bisect(numbers, int(bottom))]:
            rows[number][column] = cell


def _cell(cached: Any, typed: Any) -> Cell:
    match cached.value:
        case None:
            return _NO_VALUE if typed.data_type == "f" and cached.data_type != "str" else ""
        case str(text) if cached.data_type == "e":
            return cells.failed(text)
        case str(text):
            return cells.unguarded(text.replace("_x000D_\n", "\n").replace("\r\n", "\n").strip())
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            return float(number)
    return Spoilt(cells.DATE)
