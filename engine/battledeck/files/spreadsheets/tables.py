"""Writes any table in the format of its suffix, and reads one in the format of its content."""

from collections.abc import Callable, Sequence
from numbers import Integral, Real
from pathlib import Path

from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import read_bytes, write_whole
from battledeck.files.spreadsheets.cells import Sheet
from battledeck.files.spreadsheets.delimited import as_csv, read_csv

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def write_table(path: Path, rows: Sequence[Sequence[object]]) -> None:
    """The first row is the header. Text stays text, whatever it starts with."""
    rows = [[_simple(value) for value in row] for row in rows]
    match path.suffix.lower():
        case ".csv":
            data = as_csv(path, rows)
        case ".xlsx":
            from battledeck.files.spreadsheets.workbooks import as_workbook

            data = as_workbook(path, rows)
        case _:
            raise BadFile(path, "a spreadsheet's name must end in .csv or .xlsx")
    write_whole(path, data, DATA_FILE_BYTES)


def _simple(value: object) -> object:
    """numpy's numbers become Python's, and all else text."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    return str(value)


def read_sheets(path: Path, is_heading: Callable[[str], object]) -> list[Sheet]:
    data = read_bytes(path, DATA_FILE_BYTES)
    if data.startswith(_OLD_EXCEL):
        cause = "this is an old Excel (.xls) file, or one with a password"
        raise BadFile(path, f"{cause}. Save it as a plain XLSX or CSV")
    if data.startswith(_ZIP):
        from battledeck.files.spreadsheets.workbooks import read_workbook

        return read_workbook(path, data)
    return [read_csv(path, data, is_heading)]
