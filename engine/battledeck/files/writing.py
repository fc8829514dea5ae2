"""Writes a document as TOML that is pleasant to read and to edit."""

import re
from collections.abc import Container
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, Refused
from battledeck.core.limits import CONDITION_DEPTH, DATA_FILE_BYTES
from battledeck.core.value import Value
from battledeck.files.conform import as_id, conform
from battledeck.files.disk import write_whole
from battledeck.files.formats import DOCUMENT_STEPS, current
from battledeck.files.library import Library, files_in
from battledeck.files.places import home

_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""Windows allows no file these names."""
_UNSAFE = set('<>:"|?*/\\')
_LONGEST_NAME_BYTES = 245
_LONGEST_INLINE = 88
_CELLS_A_LINE = 8
MANY_CELLS = 2 * _CELLS_A_LINE + 1
_TABLES = ("board", "sides", "carried")
"""These are tables of their own, however short."""


def new_id(name: str, taken: Container[str] = ()) -> str:
    """An id that is safe as a file's name. The name is text, never a path."""
    stem = "-".join(re.findall(r"[^\W_]+", as_id(name)))[:60].strip("-") or "design"
    ids = (f"{stem}{f'-{n}' * (n > 1)}" for n in count(1))
    return next(id for id in ids if id not in taken and not _RESERVED.fullmatch(id))


def is_safe_id(id: str) -> bool:
    """Whether a file of this name can be made, and would be seen, on every system."""
    stem = id.partition(".")[0].lower()
    legal = id.isprintable() and not _UNSAFE & set(id) and len(id.encode()) <= _LONGEST_NAME_BYTES
    return legal and bool(stem) and not _RESERVED.fullmatch(stem)


def install(kind: Kind[Any], name: str, value: Value) -> Path:
    """Adds a document to the user's own, in a file of its own."""
    folder = home() / kind.folder
    # The prefix keeps it from replacing a built-in.
    words = name if re.search(r"[^\W_]", name) else kind.name
    id = new_id(f"my {words}", {as_id(path.stem) for path in files_in(folder, ".toml")})
    text = as_toml(kind, readable(kind, value, Library()))
    write_whole(folder / f"{id}.toml", text.encode(), DATA_FILE_BYTES)
    return folder / f"{id}.toml"


def readable(kind: Kind[Any], value: Any, content: Content) -> Any:
    """A value as it would be read back. Nothing is written that would then be refused."""
    try:
        value = conform(plain(value), kind.type)
        kind.verify(value, content)
    except Invalid as error:
        raise Refused(f"This {kind.name} cannot be saved: {error}") from error
    except RecursionError:
        limit = f"The limit for a condition is {CONDITION_DEPTH}"
        raise Refused(f"This {kind.name} is nested too deeply. {limit}.") from None
    return value


def plain(value: Any) -> Any:
    """As lists and tables, without defaults."""
    return msgspec.json.decode(msgspec.json.encode(value))


def as_toml(kind: Kind[Any], value: Value) -> str:
    return keys_as_toml({"kind": kind.name, **plain(value)})


def keys_as_toml(data: dict[str, Any]) -> str:
    import tomlkit  # Only writing needs it, and it is slow to import.

    document = tomlkit.document()
    fill(document, {"format": current(DOCUMENT_STEPS), **data})
    return tomlkit.dumps(document)


def fill(table: Any, data: dict[str, Any]) -> None:
    """What is too long for a line becomes a table of its own."""
    import tomlkit

    for key, part in data.items():
        rows = part if isinstance(part, list) and all(isinstance(r, dict) for r in part) else []
        item: Any = None if key in _TABLES and (rows or isinstance(part, dict)) else toml_item(part)
        if isinstance(part, dict) and (item is None or len(item.as_string()) > _LONGEST_INLINE):
            fill(item := tomlkit.table(), part)
        elif rows and (item is None or "\n" in item.as_string()):
            item = tomlkit.aot()
            for row in rows:
                fill(entry := tomlkit.table(), row)
                item.append(entry)
        elif rows:
            item.multiline(True)
        table[key] = item


def toml_item(data: Any) -> Any:
    """On one line, but for text of several."""
    import tomlkit

    if isinstance(data, dict):
        table = tomlkit.inline_table()
        table.update({key: toml_item(part) for key, part in data.items()})
        return table
    if are_many_cells(data):
        from battledeck.files.verbatim import Verbatim

        lines = (data[n : n + _CELLS_A_LINE] for n in range(0, len(data), _CELLS_A_LINE))
        return Verbatim("[\n" + "".join(f"    {str(line)[1:-1]},\n" for line in lines) + "]")
    if isinstance(data, list):
        array = tomlkit.array()
        array.extend(map(toml_item, data))
        return array
    if isinstance(data, str) and "\n" in data and "''" not in f"{data}'" and _is_plain(data):
        return tomlkit.value(f"'''\n{data}'''")  # TOML drops that first line break.
    return tomlkit.item(data)


def are_many_cells(data: Any) -> bool:
    """As in a zone. They are written afresh, and in lines."""
    return (
        isinstance(data, list | tuple)
        and len(data) >= MANY_CELLS
        and all(isinstance(c, list | tuple) and [*map(type, c)] == [int, int] for c in data)
    )


def _is_plain(text: str) -> bool:
    return text.replace("\n", "").isprintable()
