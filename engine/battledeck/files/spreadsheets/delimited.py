"""CSV files, in whichever dialect a spreadsheet program saved them."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from io import StringIO
from itertools import islice
from pathlib import Path

from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import as_text
from battledeck.files.spreadsheets import cells
from battledeck.files.spreadsheets.cells import Cell, Row, Sheet

_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_HEAD_LINES = 200
_MOST_LINES = 2**20
"""Blank ones too. It is as many rows as a spreadsheet program has."""


class _Misquoted(BadFile):
    pass


def as_csv(path: Path, rows: Sequence[Sequence[object]]) -> bytes:
    for number, row in enumerate(rows, 1):
        cells.check_length(path, number, max((len(str(_written(v))) for v in row), default=0))
    csv.writer(text := StringIO()).writerows(map(_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _written(value: object) -> object:
    if isinstance(value, bool):
        return str(value).upper()
    return cells.guarded(value) if isinstance(value, str) else value


def read_csv(path: Path, data: bytes, is_heading: Callable[[str], object]) -> Sheet:
    text = as_text(path, data).lstrip("\ufeff").removesuffix("\x1a")
    if text.count("\n") > _MOST_LINES:
        raise BadFile(path, f"it has more lines than the limit of {_MOST_LINES:,}")
    if declared := _SEP_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]  # Excel gives it no row.
    else:
        delimiter = _delimiter(text, is_heading)
    rows = _rows(path, text, delimiter)
    notes = []
    if b"\0" not in data and data.decode(errors="ignore").encode() != data:
        notes.append("It is not UTF-8, so it was read as Windows-1252. Check any accented letters.")
    widths = [len(row) for row in rows.values()]
    if not text.endswith("\n") and len(widths) > 1 and widths[-1] < widths[-2]:
        notes.append(f"Row {max(rows)} ends early. The file may have been cut short.")
    return Sheet("", rows, delimiter, notes)


def _delimiter(text: str, is_heading: Callable[[str], object]) -> str:
    """The one that finds most headings in a line. Counting marks is misled by titles and prose."""
    lines = list(islice(filter(str.strip, _lines(text)), _HEAD_LINES))

    def headings(delimiter: str) -> int:
        splits = (line.split(delimiter, _HEAD_LINES) for line in lines)
        return max((sum(bool(is_heading(word)) for word in words) for words in splits), default=0)

    return max(_DELIMITERS, key=headings)


def _rows(path: Path, text: str, delimiter: str) -> dict[int, Row]:
    csv.field_size_limit(DATA_FILE_BYTES)
    try:
        records = _records(path, text, delimiter)
    except _Misquoted:
        # Someone who lines columns up by hand leaves spaces after a closing quote.
        text = re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text)
        records = _records(path, text, delimiter)
    return {number: dict(enumerate(map(_cell, record), 1)) for number, record in records.items()}


def _records(path: Path, text: str, delimiter: str) -> dict[int, list[str]]:
    """Those that are not blank. All the limits are met before any cell is looked into."""
    records: dict[int, list[str]] = {}
    number = count = 0
    try:
        reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, record in enumerate(reader, 1):
            if "".join(record).strip():
                padded = not "".join(islice(record, cells.MOST_COLUMNS, None)).strip()
                records[number] = kept = record[: cells.MOST_COLUMNS]
                count += len(kept) - kept.count("")
                cells.check_rows(path, len(records))
                cells.check_cells(path, count, len(kept if padded else record))
                cells.check_length(path, number, max(map(len, kept)))
    except (csv.Error, ValueError) as error:
        cause = "a quotation mark is out of place, or the file is cut short"
        raise _Misquoted(path, f"row {number + 1}: {cause}") from error
    return records


def _lines(text: str) -> Iterator[str]:
    return (found[0] for found in re.finditer(r".*\n|.+", text))


def _cell(text: str) -> Cell:
    if not (text := text.strip()):
        return ""
    if cells.ERROR.fullmatch(text):
        return cells.failed(text)
    kept = _TEXT_FORMULA.fullmatch(text)
    return kept[1] if kept else cells.unguarded(text)
