"""Reads one TOML document, of any kind that a ruleset describes."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, get_args

import msgspec

from battledeck.core.content import Key, Kind
from battledeck.core.errors import BadFile, Invalid, suggestion
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.core.revisions import REVISIONS
from battledeck.files.conform import as_id, as_key, conform
from battledeck.files.disk import read_text
from battledeck.files.formats import DOCUMENT_STEPS, upgraded
from battledeck.files.weighing import TOO_DEEP, weigh_toml
from battledeck.rulesets import RULESETS

KINDS = [*(kind for ruleset in RULESETS.values() for kind in ruleset.kinds), REVISIONS]
CARRIED = "carried"
"""The key under which a scenario holds other documents, by folder and then by id."""

_LONGEST_KEPT = 100_000
# Text pasted from a web page brings spaces that TOML refuses and that nobody can see.
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200b\u202f\u3000\ufeff]")


class Document(NamedTuple):
    """Well typed, but not yet checked against the content that it refers to."""

    path: Path
    kind: Kind[Any]
    value: Any
    carried: Mapping[Key, Any] | None = None
    """A scenario that has these, even none, sees only them and the built-ins."""


def read_document(path: Path) -> Document:
    return parse_document(read_text(path, DATA_FILE_BYTES), path)


def parse_document(text: str, path: Path) -> Document:
    with blaming(path):
        parse = _parsed if len(text) <= _LONGEST_KEPT else _parsed.__wrapped__
        return parse(text)._replace(path=path)


@lru_cache(maxsize=512)  # Every library reads the same built-ins.
def _parsed(text: str) -> Document:
    return document_of(parse_keys(text), Path())


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts a file's name to whatever is wrong with its values."""
    try:
        yield
    except Invalid as error:
        raise BadFile(path, error) from error
    except RecursionError:
        raise BadFile(path, TOO_DEEP) from None


def parse_keys(text: str) -> dict[str, Any]:
    """In today's format, but not yet fitted to any kind."""
    return upgraded(_top_level(_parse(text)), DOCUMENT_STEPS)


def document_of(data: dict[str, Any], path: Path, kinds: Sequence[Kind[Any]] = KINDS) -> Document:
    kind, carried = kind_of(data, kinds), None
    fields = {key: value for key, value in data.items() if key not in ("kind", "ruleset")}
    if kind.name == "scenario" and CARRIED in fields:
        carried = carried_in(fields.pop(CARRIED))
    return Document(path, kind, conform(fields, kind.type), carried)


def carried_in(folders: Any) -> dict[Key, Any]:
    found: dict[Key, Any] = {}
    for folder, documents in _entries(CARRIED, folders):
        if not (kinds := [kind for kind in KINDS if kind.folder == folder]):
            hint = suggestion(folder, {kind.folder for kind in KINDS})
            raise Invalid(CARRIED, f'a scenario carries no "{folder}". {hint}')
        for id, data in _entries(f"{CARRIED}.{folder}", documents):
            with within(f"{CARRIED}.{folder}.{id}"):
                document = document_of(_top_level(dict(_entries("", data))), Path(), kinds)
            found[Key(document.kind, id)] = document.value
    return found


@contextmanager
def within(place: str) -> Iterator[None]:
    """For a document that lies inside another."""
    try:
        yield
    except Invalid as error:
        raise Invalid(f"{place}.{error.place}".rstrip("."), error.cause) from error


def _entries(place: str, table: Any) -> list[tuple[str, Any]]:
    if not isinstance(table, dict):
        raise Invalid(place, "expected a table")
    ids = [as_id(key) for key in table]
    if len(set(ids)) < len(ids):
        raise Invalid(place, f'"{Counter(ids).most_common(1)[0][0]}" is given twice')
    return list(zip(ids, table.values(), strict=True))


def _parse(text: str) -> dict[str, Any]:
    weigh_toml(text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Invalid("", TOO_DEEP) from None
    except ValueError as error:
        if (plain := _ODD_SPACES.sub(" ", text)) != text:
            return _parse(plain)
        hint = ""
        if "end of document" in str(error):
            hint = " The file may have been cut short."
        elif text.lstrip().startswith("{"):
            hint = " It looks like JSON."
        elif text.lstrip().startswith("```"):
            hint = " Remove the ``` lines around it."
        elif any(quote in text for quote in "“”"):
            hint = ' Values need straight quotes ("), not curly ones.'
        raise Invalid("", f"this is not valid TOML: {error}.{hint}") from error


def _top_level(data: dict[str, Any]) -> dict[str, Any]:
    tidied = {as_key(key): value for key, value in data.items()}
    if len(tidied) < len(data):
        keys = [as_key(key) for key in data]
        raise Invalid("", f'"{max(keys, key=keys.count)}" is given twice')
    return tidied


def kind_of(data: dict[str, Any], kinds: Sequence[Kind[Any]] = KINDS) -> Kind[Any]:
    """What the file says that it is, or else the kind whose keys it shares most."""
    for key, field in (("ruleset", "ruleset"), ("kind", "name")):
        if key in data:
            wanted, known = as_id(str(data[key])), {getattr(k, field) for k in kinds} - {""}
            if wanted not in known:
                raise Invalid(key, f'there is no {key} "{wanted}". {suggestion(wanted, known)}')
            kinds = [kind for kind in kinds if getattr(kind, field) == wanted]

    def is_whole(kind: Kind[Any]) -> bool:
        return all(f.encode_name in data for f in msgspec.structs.fields(kind.type) if f.required)

    whole = {kind.name for kind in kinds if is_whole(kind)}

    def shared(kind: Kind[Any]) -> tuple[int, bool]:
        """Of kinds that share as many keys, one that lacks none fits better, unless by a name."""
        keys = sum(field.encode_name in data for field in msgspec.structs.fields(kind.type))
        return keys, kind.name in whole and keys > ("name" in data)

    ranked = sorted(kinds, key=lambda kind: (shared(kind), _side_keys(data, kind)), reverse=True)
    # Of scenarios that fit equally well, the first ruleset's is taken.
    if any(kind.name != ranked[0].name and shared(kind) == shared(ranked[0]) for kind in ranked):
        names = ", ".join(sorted({kind.name for kind in kinds}))
        raise Invalid("", f"it has too few keys to tell what it is ({names}). Is it cut short?")
    return ranked[0]


def _side_keys(data: dict[str, Any], kind: Kind[Any]) -> int:
    """How many of its sides' keys a kind knows, since scenarios are much alike at the top."""
    sides = data.get("sides")
    if not isinstance(sides, list) or "sides" not in kind.type.__struct_fields__:
        return 0
    listed = next(f.type for f in msgspec.structs.fields(kind.type) if f.name == "sides")
    side = get_args(get_args(listed)[0])[0]  # Inside its `Annotated` tuple.
    keys = {as_key(key) for each in sides[:4] if isinstance(each, dict) for key in each}
    return len(keys & {*side.__struct_encode_fields__})
