"""A scenario as one file that carries its designs, so that it plays the same on any machine."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from battledeck.core.content import Content, Key, Kind
from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.core.value import Value
from battledeck.files.conform import as_id
from battledeck.files.disk import read_text, write_whole
from battledeck.files.documents import CARRIED, KINDS, Document, blaming, parse_document
from battledeck.files.library import Library, built_in_library, file_id, roots_for
from battledeck.files.writing import plain

T = TypeVar("T", bound=Value)

SUFFIX = ".toml"


class _Watched:
    """Notes all that is asked of some content."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.seen: dict[Key, Any] = {}

    def find(self, kind: Kind[T], reference: str) -> T:
        value, id = self._content.find(kind, reference), as_id(reference)
        installed = self._content.every(kind).get(id) == value
        self.seen[Key(kind, id if installed else file_id(reference))] = value
        return value

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        """Their order is kept, since dice choose among them."""
        documents = self._content.every(kind)
        others = {k: v for k, v in self.seen.items() if k.kind is not kind or k.id not in documents}
        self.seen = others | {Key(kind, id): value for id, value in documents.items()}
        return documents


def cargo_for(kind: Kind[T], scenario: T, content: Content) -> dict[Key, Any]:
    """Whatever setting a scenario up asks for, unless it is a plain built-in."""
    kind.verify(scenario, watched := _Watched(content))
    built_in = built_in_library()
    return {
        k: value for k, value in watched.seen.items() if built_in.every(k.kind).get(k.id) != value
    }


def cargo_table(cargo: Mapping[Key, Any]) -> dict[str, Any]:
    """As a file holds it."""
    folders: dict[str, Any] = {}
    for (kind, id), value in cargo.items():
        shared = sum(other.folder == kind.folder for other in KINDS) > 1
        mark = {"ruleset": kind.ruleset} if shared else {}
        folders.setdefault(kind.folder, {})[id] = mark | plain(value)
    return folders


def keys_of(document: Document) -> dict[str, Any]:
    """A scenario as lists and tables, with every value spelt in the usual way."""
    kind, carried = document.kind, document.carried
    held = {} if carried is None else {CARRIED: cargo_table(carried)}
    return {"kind": kind.name, "ruleset": kind.ruleset, **plain(document.value), **held}


def write_export(out: Path, text: str, document: Document, content: Content) -> list[Key]:
    """`text` is the scenario's own, whose comments go along. Gives what it carries."""
    from battledeck.files.revising import revised_keys  # tomlkit is slow to import

    if out.suffix.lower() != SUFFIX:
        raise BadFile(out, f"a scenario's name must end in {SUFFIX}")
    with blaming(document.path):
        cargo = cargo_for(document.kind, document.value, content)
    data = keys_of(document._replace(carried=cargo))
    text = revised_keys(text, data, lambda written: keys_of(parse_document(written, out)))
    result = parse_document(text, out)
    with blaming(out):  # Nothing is written that would then be refused.
        result.kind.verify(result.value, built_in_library().beside(result))
    write_whole(out, text.encode(), DATA_FILE_BYTES)
    return list(cargo)


def export_scenario(reference: str, out: Path) -> list[Key]:
    """By its id or its file. Gives what it carries."""
    library = Library(roots_for([reference]))
    document = library.lookup(reference, "scenario")
    text = read_text(document.path, DATA_FILE_BYTES)
    return write_export(out, text, document, library.beside(document))
