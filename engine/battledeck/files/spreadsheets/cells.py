"""What a cell holds, and how text and numbers come through a spreadsheet program unharmed."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from battledeck.core.errors import BadFile, Invalid


class Spoilt(NamedTuple):
    """A cell whose value is lost. That matters only if its column is read."""

    cause: str


Cell = str | float | Spoilt
Row = dict[int, Cell]
"""By column, from 1."""


class Sheet(NamedTuple):
    name: str
    rows: dict[int, Row]
    """Those that are not blank, numbered as a spreadsheet program shows them."""
    delimiter: str = ""
    """Empty in a workbook."""
    notes: Sequence[str] = ()


MOST_ROWS = 5000
MOST_COLUMNS = 500
MOST_CELLS = 250_000
LONGEST_CELL = 100_000
ERROR = re.compile(r"#(NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!)|Err:\d{3}")
DATE = "a spreadsheet made a date or time of this cell. Format it as text, and type it again"

# What would become a formula, a date or an error, or lose its zeros.
_AT_RISK = re.compile(
    rf"'*(\s*[-=+@＝＋－＠]|(0\d+|\d{{1,4}}([-/]\d{{1,4}}){{1,2}}|{ERROR.pattern})\Z)"  # noqa: RUF001
)
# Neither format can hold these, so they are written as XLSX escapes them.
_CODE = "x(00[01][0-9A-F]|005F|FFF[EF])_"
_UNWRITABLE = re.compile(rf"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?={_CODE})")

_NUMBER = re.compile(
    r"(?P<whole>[-+]?(\d*|[1-9]\d{0,2}(?P<group>[., '’])\d{3}((?P=group)\d{3})*))"
    r"((?!(?P=group))(?P<mark>[.,])(?P<part>\d*))?(?P<power>[eE][-+]?\d+)?"
)
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_ACCOUNTED = re.compile(r"\A(?:\((\d+)\)|(\d+)[-−])\Z")
"""A negative number, as accounting formats show it."""
_LIKE_A_DATE = re.compile(r"\d+([-/.])\d+\1\d+( .*)?|\d+[-. ]+[^\W\d]{3}\b.*|[^\W\d]{3}[- ]\d+")
_TRUTHS = {
    **dict.fromkeys(("1", "y", "x", "✓", "on", "wahr", "vrai", "verdadero", "vero"), "yes"),
    **dict.fromkeys(("0", "n", "off", "falsch", "faux", "falso"), "no"),
}


def check_rows(path: Path, count: int) -> None:
    if count > MOST_ROWS:
        raise BadFile(path, f"it has more rows than the limit of {MOST_ROWS}")


def check_cells(path: Path, count: int, last_column: int) -> None:
    if last_column > MOST_COLUMNS:
        raise BadFile(path, f"it has more columns than the limit of {MOST_COLUMNS}")
    if count > MOST_CELLS:
        raise BadFile(path, f"it has more cells than the limit of {MOST_CELLS:,}")


def check_length(path: Path, row: int, length: int) -> None:
    if length > LONGEST_CELL:
        cause = f"a cell is longer than the limit of {LONGEST_CELL:,} characters"
        raise BadFile(path, f"row {row}: {cause}")


def at_risk(text: str) -> bool:
    return bool(_AT_RISK.match(text))


def guarded(text: str, *, typed: bool = False) -> str:
    """An apostrophe keeps it text. A `typed` cell needs one only before another apostrophe."""
    text = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return f"'{text}" if at_risk(text) and (not typed or text[0] == "'") else text


def unguarded(text: str) -> str:
    text = text.removeprefix("'") if at_risk(text) else text
    return re.sub(f"_{_CODE}", lambda found: chr(int(found[1], 16)), text)


def failed(error: str) -> Spoilt:
    return Spoilt(f"its formula gave the error {error}")


def text_of(cell: Cell) -> str:
    if isinstance(cell, Spoilt):
        raise Invalid("", cell.cause)
    # Spreadsheets show 15 digits, which hides the rounding in their sums.
    return cell if isinstance(cell, str) else f"{cell:.15g}"


def truth_of(text: str) -> str:
    """Spreadsheets save TRUE and FALSE in their user's language."""
    return _TRUTHS.get(text.casefold(), text)


def grouping_marks(cells: Iterable[Cell], delimiter: str) -> dict[str, bool]:
    """Whether a comma or a point parts thousands, as far as a sheet's other numbers tell."""
    plain = (cell for cell in cells if isinstance(cell, str) and not _EITHER_WAY.fullmatch(cell))
    decimal = {found["mark"] for found in map(_NUMBER.fullmatch, plain) if found and found["part"]}
    if len(decimal) == 1:
        return {mark: mark not in decimal for mark in ".,"}
    return {",": {",": True}, ";": {".": True}}.get(delimiter, {})


def number_of(cell: Cell, grouping: dict[str, bool]) -> float | str:
    """What is no number stays text, for the column's own type to accept or refuse."""
    text = text_of(cell)
    if not isinstance(cell, str):
        return _tidy(float(text))
    text = _ACCOUNTED.sub(lambda found: f"-{found[1] or found[2]}", text)
    if either := _EITHER_WAY.fullmatch(text):
        whole, part = text.split(either[1])
        large, small = int(whole + part), _tidy(float(f"{whole}.{part}"))
        if either[1] in grouping:
            return large if grouping[either[1]] else small
        if grouping or isinstance(small, int):
            raise Invalid("", f'"{text}" could be {large} or {small}. Write it without the mark')
        return large  # A design's numbers are whole.
    found = _NUMBER.fullmatch(re.sub(r"\s", " ", text.removeprefix("'")).replace("−", "-"))
    if found and (found["whole"].strip("-+") or found["part"]):
        whole = found["whole"].replace(found["group"] or " ", "")
        return _tidy(float(f"{whole}.{found['part'] or 0}{found['power'] or ''}"))
    if _LIKE_A_DATE.fullmatch(text):
        raise Invalid("", f'"{text}" is not a number: {DATE}')
    return text


def _tidy(number: float) -> float:
    return int(number) if number.is_integer() else number
