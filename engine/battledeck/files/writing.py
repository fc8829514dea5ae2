"""Writes a document as TOML that is pleasant to read and to edit."""

import re
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from battledeck.core.content import Kind
from battledeck.core.errors import BattledeckError, Invalid
from battledeck.core.limits import CONDITION_DEPTH, DATA_FILE_BYTES
from battledeck.core.value import Value
from battledeck.files.conform import as_id, conform
from battledeck.files.disk import write_whole
from battledeck.files.formats import DOCUMENT_STEPS, current
from battledeck.files.library import Library
from battledeck.files.places import home


def install(kind: Kind[Any], name: str, value: Value) -> Path:
    """Adds a document to the user's own, in a file of its own. The name is text, never a path."""
    stem = "-".join(re.findall(r"[^\W_]+", as_id(name)))[:60] or kind.name
    # The prefix keeps it from replacing a built-in, or taking a name that Windows reserves.
    paths = (home() / kind.folder / f"my-{stem}{f'-{n}' * (n > 1)}.toml" for n in count(1))
    path = next(path for path in paths if not path.exists())
    _check_readable(kind, value)
    write_whole(path, as_toml(kind, value).encode(), DATA_FILE_BYTES)
    return path


def _check_readable(kind: Kind[Any], value: Value) -> None:
    """Nothing is written that the library would then refuse."""
    try:
        data = msgspec.json.decode(msgspec.json.encode(value))
        kind.verify(conform(data, kind.type), Library())
    except Invalid as error:
        raise BattledeckError(f"This {kind.name} cannot be saved: {error}") from error
    except RecursionError:
        limit = f"The limit for a condition is {CONDITION_DEPTH}"
        raise BattledeckError(f"This {kind.name} is nested too deeply. {limit}.") from None


def as_toml(kind: Kind[Any], value: Value) -> str:
    import tomlkit  # Only writing needs it, and it is slow to import.

    def inline(item: Any) -> Any:
        if isinstance(item, dict):
            table = tomlkit.inline_table()
            table.update({key: inline(part) for key, part in item.items()})
            return table
        if isinstance(item, tuple | list):
            array = tomlkit.array()
            array.extend(map(inline, item))
            return array
        return item

    document = tomlkit.document()
    document.update(format=current(DOCUMENT_STEPS), kind=kind.name)
    for key, item in msgspec.to_builtins(value).items():
        document[key] = (
            inline(item).multiline(True) if isinstance(item, tuple | list) else inline(item)
        )
    return tomlkit.dumps(document)
