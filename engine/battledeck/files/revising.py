"""Changes the values in a TOML file, and leaves its comments, order and spelling as they were."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, InlineTable

from battledeck.core.content import Kind
from battledeck.core.errors import BattledeckError
from battledeck.files.conform import as_key
from battledeck.files.documents import parse_document
from battledeck.files.writing import (
    MANY_CELLS,
    are_many_cells,
    as_toml,
    fill,
    keys_as_toml,
    plain,
    toml_item,
)

_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}' r"|'''.*?'{3,5}" r'|"(?:\\.|[^"\\])*"' r"|'[^']*'|(#[^\n]*)",
    re.DOTALL,
)
_CELLS = re.compile(rf"\[(?:\s*+\[ *\d+ *, *\d+ *\] *+,?){{{MANY_CELLS},}}+\s*+\]")
_STAND_IN = re.compile(r"\[0x0_0_0_(\d+)\]")
"""For a long list of cells, by its number. It is valid TOML that nobody would write."""


def revised(text: str, kind: Kind[Any], value: Any) -> str:
    """A comment whose line has gone moves to the end of the file."""

    def read(written: str) -> Any:
        return parse_document(written, Path()).value

    return _with_comments(text, _in_place(text, value, read) or as_toml(kind, value))


def revised_keys(text: str, data: dict[str, Any], read: Callable[[str], dict[str, Any]]) -> str:
    """The same for lists and tables, which need fit no kind. `read` gives those of a text."""
    changed = _in_place(text, _frozen(data), lambda written: _frozen(read(written)))
    return _with_comments(text, changed or keys_as_toml(data))


def _frozen(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _frozen(part) for key, part in data.items()}
    return tuple(map(_frozen, data)) if isinstance(data, list | tuple) else data


def _with_comments(text: str, result: str) -> str:
    lost = _comments(text) - _comments(result)
    return "\n".join((result.rstrip("\n"), "", *lost.elements(), "")) if lost else result


def _comments(text: str) -> Counter[str]:
    return Counter(found.strip() for found in _STRING_OR_COMMENT.findall(text) if found)


def _in_place(text: str, value: Any, read: Callable[[str], Any]) -> str | None:
    """None if the result would not read back as the value."""
    # tomlkit takes seconds over a large zone, which is only ever kept or replaced whole.
    zones, numbers = _CELLS.findall(text), count()
    with suppress(BattledeckError, TOMLKitError, ValueError, IndexError):
        document = tomlkit.parse(_CELLS.sub(lambda _: f"[0x0_0_0_{next(numbers)}]", text))
        found = read(text)
        # A change may alter how the rest is read: a draft with a fault is taken as it is spelt.
        for _ in range(2):
            _revise_table(document, found, value)
            result = _STAND_IN.sub(lambda mark: zones[int(mark[1])], tomlkit.dumps(document))
            if (found := read(result)) == value:
                return result
    return None


def _entries(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    return {f.encode_name: getattr(value, f.name) for f in msgspec.structs.fields(value)}


def _revise_table(table: Any, old: Any, new: Any) -> None:
    spelt, before, after = {as_key(key): key for key in table}, _entries(old), _entries(new)
    for key in before | after:
        if before.get(key) == after.get(key):
            continue
        if after.get(key) is None:
            table.pop(spelt.pop(as_key(key), key), None)
        elif key not in spelt and isinstance(table, InlineTable):
            table[key] = toml_item(plain(after[key]))
        elif key not in spelt:
            fill(table, {key: plain(after[key])})
        else:
            _revise(table, spelt[key], before.get(key), after[key])


def _revise(holder: Any, place: str | int, old: Any, new: Any) -> None:
    item = holder[place]
    if isinstance(item, dict) and type(old) is type(new):
        _revise_table(item, old, new)
    elif are_many_cells(old) or are_many_cells(new):
        holder[place] = _item_for(holder, new)
    elif isinstance(item, list) and isinstance(old, tuple) and isinstance(new, tuple) and new:
        _revise_list(item, old, new)
    else:
        holder[place] = _item_for(holder, new)


def _revise_list(items: Any, old: tuple[Any, ...], new: tuple[Any, ...]) -> None:
    runs = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in reversed(runs):
        shared = min(end - start, new_end - new_start)
        for offset in range(shared):
            if old[start + offset] != new[new_start + offset]:
                _revise(items, start + offset, old[start + offset], new[new_start + offset])
        for place in reversed(range(start + shared, end)):
            del items[place]
        for offset in range(shared, new_end - new_start):
            items.insert(start + offset, _item_for(items, new[new_start + offset]))


def _item_for(holder: Any, value: Any) -> Any:
    if not isinstance(holder, AoT):
        return toml_item(plain(value))
    fill(table := tomlkit.table(), plain(value))
    return table
