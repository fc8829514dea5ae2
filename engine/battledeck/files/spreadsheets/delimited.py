"""CSV files, in whichever dialect a spreadsheet program saved them."""

import csv
import re
from collections.abc import Callable, Sequence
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


def as_csv(rows: Sequence[Sequence[object]]) -> bytes:
    csv.writer(text := StringIO()).writerows(map(_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _written(value: object) -> object:
    if isinstance(value, bool):
        return str(value).upper()
    return cells.guarded(value) if isinstance(value, str) else value


def read_csv(path: Path, data: bytes, is_heading: Callable[[str], object]) -> Sheet:
    text = as_text(path, data).lstrip("\ufeff").removesuffix("\x1a")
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
    lines = list(islice(filter(str.strip, StringIO(text)), _HEAD_LINES))

    def headings(delimiter: str) -> int:
        splits = (line.split(delimiter, _HEAD_LINES) for line in lines)
        return max((sum(bool(is_heading(word)) for word in words) for words in splits), default=0)

    return max(_DELIMITERS, key=headings)


def _rows(path: Path, text: str, delimiter: str) -> dict[int, Row]:
    csv.field_size_limit(DATA_FILE_BYTES)
    try:
        return _parsed(path, text, delimiter)
    except BadFile:
        # Someone who lines columns up by hand leaves spaces after a closing quote.
        return _parsed(path, re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text), delimiter)


def _parsed(path: Path, text: str, delimiter: str) -> dict[int, Row]:
    rows: dict[int, Row] = {}
    number = 0
    try:
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, record in enumerate(reader, 1):
            if "".join(record).strip():
                rows[number] = {column: _cell(each) for column, each in enumerate(record, 1)}
            cells.check_rows(path, len(rows))
    except (csv.Error, ValueError) as error:
        cause = "a quotation mark is out of place, or the file is cut short"
        raise BadFile(path, f"row {number + 1}: {cause}") from error
    return rows


def _cell(text: str) -> Cell:
    text = text.strip()
    if cells.ERROR.fullmatch(text):
        return cells.failed(text)
    kept = _TEXT_FORMULA.fullmatch(text)
    return kept[1] if kept else cells.unguarded(text)
