"""Files at each limit, just over it and far over it, and hard cases under the size limit."""

import os
import struct
import zlib
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import battledeck
from battledeck.core.limits import DATA_FILE_BYTES, PACK_FILES, SAVE_BYTES
from battledeck.files.library import Library
from battledeck.files.packs import read_pack
from battledeck.files.places import bundled
from battledeck.files.spreadsheets import read_designs, write_table
from battledeck.files.spreadsheets.cells import MOST_ROWS
from battledeck.files.stock import Stock
from tests.engine.files.samples import sample, write

MB = 1_000_000
ROOM = DATA_FILE_BYTES - 2000
LIBRARY = Library([bundled("resources")])
SHIP = 'format = 1\nkind = "ship"\nname = "A"\nclass = "frigate"\ncolour = "red"\nmodules = []\n'


class Case(NamedTuple):
    suffix: str
    make: Callable
    """Gives the file's content, or else writes it to the path that it is given."""
    cause: str = ""
    """Of its refusal. With none, it must load."""
    heavy: bool = False
    """Too slow for a test, so only the benchmark tries it."""


def read(path):
    match path.suffix:
        case ".json":
            battledeck.load(path)
        case ".zip":
            read_pack(path, Stock())
        case ".toml":
            LIBRARY.lookup(str(path))
        case _ if faults := read_designs(path, Stock()).faults:
            raise battledeck.BadFile(path, faults[-1])


def made(case, folder):
    path = folder / f"case.{case.suffix}"
    if content := case.make(path):
        write(path, content)
    return path


def filled(head, unit, tail="", size=ROOM):
    return lambda _: head + unit * (size // len(unit)) + tail


def sparse(size):
    return lambda path: os.truncate(write(path, "{"), size)


def padded(text, size, pad):
    return lambda _: text.encode().ljust(size, pad)


def scenario(side=30, ships=2, drawn=True, ruleset="fleet"):
    many, one, id = ("ships", "design", "wisp")
    if ruleset == "skirmish":
        many, one, id = ("characters", "character", "trooper")
    rows = "\n".join(["." * side] * side) if drawn else ""
    board = f"map = '''\n{rows}'''" if drawn else f"width = {side}\nheight = {side}"
    text = f'format = 1\nkind = "scenario"\nruleset = "{ruleset}"\nname = "A"\n'
    text += f'[board]\nshape = "hex"\n{board}\n'
    for seat in (0, 1):
        cells = (list(divmod(n, 30)) for n in range(seat, ships, 2))
        units = ",".join(f'{{{one} = "{id}", cell = {cell}}}' for cell in cells)
        text += f'[[sides]]\nname = "{seat}"\n{many} = [{units}]\n'
    return text


def deck(cards):
    return lambda _: SHIP + "deck = [" + '{card = "wait"},' * cards + "]"


def condition(depth):
    test = '{test = "in-band", band = "short"}'
    when = '{test = "all", parts = [' * (depth - 1) + test + "]}" * (depth - 1)
    return lambda _: SHIP + f'deck = [{{card = "wait", when = {when}}}]'


def zipped(parts, method=ZIP_DEFLATED, claim=None):
    """A part's content may be a count of megabytes of spaces. `claim` is a size for the last."""
    with ZipFile(buffer := BytesIO(), "w", method, compresslevel=1) as archive:
        for name, content in parts.items():
            with archive.open(name, "w") as file:
                for chunk in [b" " * MB] * content if isinstance(content, int) else [content]:
                    file.write(chunk)
    data = bytearray(buffer.getvalue())
    if claim is not None:
        struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, claim)
    return bytes(data)


def png(side, rows):
    """White, with only so many of its rows."""

    def chunk(kind, data):
        return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\xff" * 3 * side) * rows, 1)
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", pixels), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def pack(files):
    return lambda _: zipped({f"ships/s{n}.toml": SHIP.encode() for n in range(files)})


def workbook(rows="", before="", after="", claim=None, **more):
    """A sound sheet, with XML added to it."""

    def make(path):
        write_table(path, [["id", "armour"], ["anvil", 7]])
        with ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        xml = (
            parts[name := "xl/worksheets/sheet1.xml"].decode().replace('"A1:B2"', before or '"A1"')
        )
        parts[name] = xml.replace(
            "</sheetData>", f"{rows() if rows else ''}</sheetData>{after}"
        ).encode()
        for name, content in more.items():
            parts[f"xl/{name}.xml"] = (parts.pop(f"xl/{name}.xml", None), content)[1]
        return zipped(parts, claim=claim)

    return make


def sheet(rows, armour=7):
    def make(path):
        header = ["id", "name", "class", "colour", "modules", "armour"]
        ships = ([f"s{n}", "A", "frigate", "red", "beam 1", armour] for n in range(rows - 1))
        write_table(path, [header, *ships])

    return make


_VALUES, _DEEP, _CUT = (
    "more lines and values",
    "limit for a condition is 32",
    "damaged or cut short",
)
_FAR = '<row r="{0}"><c r="XFD{0}" s="0"/></row>'
CASES = {
    "TOML of 10 MB": Case("toml", padded(SHIP + "#", DATA_FILE_BYTES, b"x")),
    "TOML a byte over": Case(
        "toml", sparse(DATA_FILE_BYTES + 1), "10.1 MB, and the limit is 10 MB"
    ),
    "TOML of 100 GB": Case("toml", sparse(100_000 * MB), "the limit is 10 MB"),
    "10 MB of numbers": Case("toml", filled(SHIP + "x = [", "1,", "]"), _VALUES),
    "10 MB of short texts": Case("toml", filled(SHIP + "x = [", '"",', "]"), _VALUES, True),
    "10 MB of blank lines": Case("toml", filled(SHIP, "\n"), _VALUES),
    "10 MB of escapes": Case("toml", filled(SHIP + 'text = "', "\\n", '"'), _VALUES),
    "10 MB of open brackets": Case("toml", filled(SHIP + "x = ", "["), _VALUES, True),
    "10 MB in one text": Case("toml", filled(SHIP + 'text = "', "x", '"'), "at most 5000", True),
    "10 MB in one number": Case("toml", filled(SHIP + "hull = ", "9"), "number is longer", True),
    "as many values as allowed": Case(
        "toml", filled(SHIP + "x = [", "1,", "]", 399_000), "not a known key", True
    ),
    "a huge hexadecimal": Case("toml", filled(SHIP + "hull = 0x", "f", size=990), "whole number"),
    "a key of 100,000 parts": Case("toml", filled(SHIP, "a.", "a = 1", 200_000), _DEEP),
    "lists 100,000 deep": Case("toml", filled(SHIP + "x = ", "[", size=100_000), _DEEP),
    "board of 200": Case("toml", lambda _: scenario(200)),
    "board of 201": Case("toml", lambda _: scenario(201), "the limit is 200 x 200"),
    "board of 3000": Case("toml", lambda _: scenario(3000), "board.map: .*at most", True),
    "board of a billion": Case("toml", lambda _: scenario(10**9, drawn=False), "at most 200"),
    "500 ships": Case("toml", lambda _: scenario(ships=500)),
    "501 ships": Case("toml", lambda _: scenario(ships=501), "the limit is 500"),
    "25,000 ships": Case("toml", lambda _: scenario(ships=25_000), "at most 500", True),
    "500 characters": Case("toml", lambda _: scenario(ships=500, ruleset="skirmish"), "", True),
    "501 characters": Case("toml", lambda _: scenario(ships=501, ruleset="skirmish"), "500"),
    "200 cards": Case("toml", deck(200)),
    "201 cards": Case("toml", deck(201), "at most 200"),
    "90,000 cards": Case("toml", deck(90_000), "at most 200", True),
    "condition 32 deep": Case("toml", condition(32)),
    "condition 33 deep": Case("toml", condition(33), "limit of 32"),
    "condition 10,000 deep": Case("toml", condition(10_000), _DEEP),
    "save padded to 200 MB": Case("json", padded(sample("save.json"), SAVE_BYTES, b" "), "", True),
    "save a byte over": Case("json", sparse(SAVE_BYTES + 1), "the limit is 200 MB"),
    "save of 100 GB": Case("json", sparse(100_000 * MB), "the limit is 200 MB"),
    "199 MB of other JSON": Case(
        "json", filled('{"x":[', "[],", "[]]}", 199 * MB), "not a Battledeck save", True
    ),
    "JSON a million deep": Case("json", filled('{"first":', "[", size=MB), "not a Battledeck save"),
    "pack of 5000 files": Case("zip", pack(PACK_FILES), "", True),
    "pack of 5001 files": Case("zip", pack(PACK_FILES + 1), "the limit is 5000", True),
    "pack of 60,000 files": Case("zip", pack(60_000), "more files than the limit", True),
    "pack that unpacks to 1 GB": Case("zip", lambda _: zipped({"a.toml": 1000}), "10 MB", True),
    "pack that hides 1 GB": Case("zip", lambda _: zipped({"a.toml": 1000}, claim=99), _CUT, True),
    "pack that hides 11 MB": Case("zip", lambda _: zipped({"a.toml": 11}, claim=99), _CUT),
    "pack in bzip2": Case("zip", lambda _: zipped({"a.toml": 1}, ZIP_BZIP2), "unusual way"),
    "CSV of 5000 rows": Case("csv", sheet(MOST_ROWS), "", True),
    "CSV of 5001 rows": Case("csv", sheet(MOST_ROWS + 1), "more rows"),
    "CSV of 5000 bad rows": Case("csv", sheet(MOST_ROWS, -1), "at least 0", True),
    "CSV of 10 MB of rows": Case("csv", filled("id,armour\n", "anvil,1234\n"), "more rows"),
    "CSV of 10 MB of blank lines": Case("csv", filled("id,armour\n", "\n"), "more lines"),
    "CSV of 10 MB in one row": Case("csv", filled("id,armour\n", "1,"), "more columns", True),
    "CSV of 10 MB of cells": Case(
        "csv", filled("id,armour\n", "1," * 499 + "\n"), "more cells", True
    ),
    "CSV of 10 MB in one cell": Case("csv", filled("id,deck\nanvil,", "x"), "cell is longer", True),
    "XLSX of 5000 rows": Case("xlsx", sheet(MOST_ROWS), "", True),
    "XLSX of 100,000 rows": Case(
        "xlsx", workbook(lambda: "<row><c><v>1</v></c></row>" * 100_000), "more rows"
    ),
    "XLSX of 3 million cells": Case(
        "xlsx", workbook(lambda: f"<row>{'<c><v>1</v></c>' * 3 * MB}</row>"), "more cells", True
    ),
    "XLSX that declares every cell": Case("xlsx", workbook(before='"A1:XFD1048576"')),
    "XLSX with a blank cell a billion rows down": Case(
        "xlsx", workbook(lambda: _FAR.format(10**9))
    ),
    "XLSX that merges a million rows": Case(
        "xlsx", workbook(after='<mergeCells><mergeCell ref="B2:B1048576"/></mergeCells>')
    ),
    "XLSX that unpacks to 1 GB": Case("xlsx", workbook(styles=1000), "limit is 50 MB", True),
    "XLSX that hides 1 GB": Case("xlsx", workbook(styles=1000, claim=99), _CUT, True),
    "a pipe": Case("toml", lambda path: os.mkfifo(path), "not a file"),
    "a device": Case("json", lambda path: path.symlink_to("/dev/zero"), "not a file"),
}
