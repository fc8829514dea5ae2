"""Everything that is installed: the built-in content, and the user's own on top of it."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from battledeck.core.content import Kind
from battledeck.core.errors import BadFile, BattledeckError, Invalid, suggestion
from battledeck.core.value import Value
from battledeck.files.conform import as_id
from battledeck.files.documents import KINDS, Document, read_document
from battledeck.files.places import bundled, home

T = TypeVar("T", bound=Value)


class Library:
    """A document's id is its file's name. A bad file is noted, and never stops the others."""

    def __init__(self, roots: Sequence[Path] | None = None) -> None:
        self._roots = roots or (bundled("resources"), home())
        self._folders: dict[str, dict[str, Document]] = {}
        self._faults: dict[Path, BadFile] = {}

    @property
    def problems(self) -> list[BadFile]:
        """The installed files that were left out, of the folders read so far."""
        return list(self._faults.values())

    def documents(self, folder: str) -> Mapping[str, Document]:
        if folder not in self._folders:
            found = self._folders[folder] = {}
            for path in self._files(folder):
                try:
                    found[as_id(path.stem)] = self._installed(path, folder)
                except BadFile as fault:
                    self._faults[path] = fault
        return self._folders[folder]

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        return {id: d.value for id, d in self.documents(kind.folder).items() if d.kind is kind}

    def find(self, kind: Kind[T], reference: str) -> T:
        value: T = self.lookup(reference, kind.name).value
        return value

    def lookup(self, reference: str, *kinds: str, base: Path = Path()) -> Document:
        """An installed document by its id, or else the one in a file. No kinds means any."""
        folders = list(dict.fromkeys(k.folder for k in KINDS if k.name in kinds or not kinds))
        id, wanted = as_id(reference), " or ".join(kinds) or "document"
        for folder in folders:
            if document := self.documents(folder).get(id):
                return document
        for path, fault in self._faults.items():
            if as_id(path.stem) == id and path.parent.name in folders:
                raise fault
        path = base / reference.replace("\\", "/") if base != Path() else Path(reference)
        if not (path.suffix or len(Path(reference).parts) > 1 or os.path.isfile(path)):  # noqa: PTH113
            known = [id for folder in folders for id in self.documents(folder)]
            raise BattledeckError(f'There is no {wanted} "{reference}". {suggestion(id, known)}')
        document = read_document(path)
        if kinds and document.kind.name not in kinds:
            raise BadFile(path, f"this is a {document.kind.name} file, not a {wanted}")
        return self._verified(document)

    def beside(self, document: Document) -> "Beside":
        return Beside(self, document.path.absolute().parent)

    def _files(self, folder: str) -> list[Path]:
        files: list[Path] = []
        for root in self._roots:
            with suppress(OSError):
                files += sorted((root / folder).iterdir())
        return [p for p in files if p.suffix.lower() == ".toml" and not p.name.startswith(".")]

    def _installed(self, path: Path, folder: str) -> Document:
        document = read_document(path)
        if (kind := document.kind).folder != folder:
            raise BadFile(path, f'this is a {kind.name} file, which belongs in "{kind.folder}"')
        return self._verified(document)

    def _verified(self, document: Document) -> Document:
        try:
            document.kind.verify(document.value, self.beside(document))
        except Invalid as error:
            raise BadFile(document.path, error) from error
        return document


class Beside:
    """The library as one document sees it: paths start from that document's folder."""

    def __init__(self, library: Library, folder: Path) -> None:
        self._library, self._folder = library, folder
        self._found: dict[tuple[str, str], Any] = {}

    def find(self, kind: Kind[T], reference: str) -> T:
        key = kind.name, reference
        if key not in self._found:
            self._found[key] = self._library.lookup(reference, kind.name, base=self._folder).value
        value: T = self._found[key]
        return value

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        return self._library.every(kind)
