"""XLSX files. openpyxl is slow to import, so this module is loaded on first use."""

import re
import warnings
from bisect import bisect
from collections.abc import Iterator, Sequence
from io import BytesIO
from math import isfinite
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet._reader import WorkSheetParser

from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.archives import opened, unpacked
from battledeck.files.disk import failing, megabytes
from battledeck.files.spreadsheets import cells
from battledeck.files.spreadsheets.cells import Cell, Row, Sheet, Spoilt

UNPACKED_BYTES = 5 * DATA_FILE_BYTES
_LONGEST_TEXT = 32_767
_WIDEST = 70
_WHAT = "an XLSX workbook"
_MOST_TAGS = 2 * cells.MOST_CELLS
_FILLED_ROW = re.compile(rb"</(?:v|is)></c>(?:<c [^<>]*/>)*+</row>")
_FORMULA = re.compile(rb"[<:]f[ />]")
_Parsed = dict[str, Any]
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')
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
    with failing(path, "written"):  # openpyxl puts each sheet in a temporary file first.
        book.save(buffer := BytesIO())
    _weighed(path, buffer.getvalue())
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
    weighed = _weighed(path, data)
    try:
        with warnings.catch_warnings(action="ignore"):  # They tell of styles that it skips.
            book = load_workbook(weighed, read_only=True, keep_links=False)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
            return [Sheet(sheet.title, _rows(path, sheet)) for sheet in sheets]
    except BadFile:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise BadFile(path, f"this is not {_WHAT}, or it is damaged or cut short") from error


def _weighed(path: Path, data: bytes) -> BytesIO:
    """The same workbook, unpacked, so that openpyxl meets only sizes that have been checked."""
    with opened(path, data, _WHAT) as archive, ZipFile(buffer := BytesIO(), "w") as plain:
        parts = {part.filename: part for part in archive.infolist()}
        if "content.xml" in parts:
            raise BadFile(path, "this is an OpenDocument (.ods) file. Save it as XLSX or CSV")
        if (size := sum(part.file_size for part in parts.values())) > UNPACKED_BYTES:
            limit = f"the limit is {UNPACKED_BYTES / 1e6:.0f} MB"
            raise BadFile(path, f"it unpacks to {megabytes(size)} MB, and {limit}")
        tags = 0
        for name, part in parts.items():
            if (content := unpacked(archive, part)).lstrip(b"\xef\xbb\xbf").startswith(b"<"):
                # A style takes far longer to read than a cell.
                tags += (content.count(b"<") - content.count(b"</")) * (1 + 9 * ("styles" in name))
            if tags > _MOST_TAGS:
                limit = f"{cells.MOST_CELLS:,}"
                raise BadFile(path, f"it has more cells and styles than the limit of {limit}")
            cells.check_rows(path, sum(1 for _ in _FILLED_ROW.finditer(content)))
            plain.writestr(name or "-", content)
    return buffer


def _parsed(sheet: Any, xml: bytes, *, values: bool) -> Iterator[_Parsed]:
    """Only the cells that are there. A sheet's own `rows` fills every gap, however wide."""
    book = sheet.parent
    dates = {"epoch": book.epoch, "date_formats": book._date_formats}
    parser = WorkSheetParser(BytesIO(xml), sheet._shared_strings, data_only=values, **dates)
    return (cell for _, row in parser.parse() for cell in row)


def _rows(path: Path, sheet: Any) -> dict[int, Row]:
    with sheet._get_source() as source:
        xml = source.read()
    typed = _parsed(sheet, xml, values=False) if _FORMULA.search(xml) else ()
    formulas = {(cell["row"], cell["column"]) for cell in typed if cell["data_type"] == "f"}
    rows: dict[int, Row] = {}
    for parsed in _parsed(sheet, xml, values=True):
        number, column = parsed["row"], parsed["column"]
        if isinstance(parsed["value"], str):
            cells.check_length(path, number, len(parsed["value"]))
        if (cell := _cell(parsed, formula=(number, column) in formulas)) != "":
            cells.check_cells(path, 0, column)
            rows.setdefault(number, {})[column] = cell
    cells.check_rows(path, len(rows))
    rows = dict(sorted(rows.items()))
    _fill_merged(path, rows, xml)
    return rows


def _fill_merged(path: Path, rows: dict[int, Row], xml: bytes) -> None:
    """Cells that are merged down a column all show the top one's value."""
    numbers, filled = list(rows), 0
    for letters, top, bottom in _MERGED.findall(xml):
        column = column_index_from_string(letters.decode())
        if (cell := rows.get(int(top), {}).get(column)) is not None:
            below = numbers[bisect(numbers, int(top)) : bisect(numbers, int(bottom))]
            cells.check_cells(path, filled := filled + len(below), column)
            for number in below:
                rows[number][column] = cell


def _cell(parsed: _Parsed, *, formula: bool) -> Cell:
    match parsed["value"]:
        case None:
            return _NO_VALUE if formula and parsed["data_type"] != "str" else ""
        case str(text) if parsed["data_type"] == "e":
            return cells.failed(text)
        case str(text):
            return cells.unguarded(text.replace("_x000D_\n", "\n").replace("\r\n", "\n").strip())
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            return float(number)
    return Spoilt(cells.DATE)
