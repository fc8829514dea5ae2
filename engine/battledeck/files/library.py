"""Everything that is installed: the built-in content, and the user's own on top of it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from battledeck.core.content import Content, Key, Kind
from battledeck.core.errors import BadFile, BattledeckError, Invalid, suggestion
from battledeck.core.value import Value
from battledeck.core.words import series
from battledeck.files.conform import as_id
from battledeck.files.documents import CARRIED, KINDS, Document, read_document, within
from battledeck.files.places import bundled, home
from battledeck.files.vouching import verify

T = TypeVar("T", bound=Value)


def root_of(file: Path) -> Path:
    """The library that a file is in: the folder above its kind's, or else its own."""
    folder = file.absolute().parent
    return folder.parent if folder.name in {kind.folder for kind in KINDS} else folder


def roots_for(references: Iterable[str]) -> list[Path]:
    """A design that is named by its path brings the cards and tuning of its own library."""
    files = [Path(name) for name in references if os.path.isfile(name)]  # noqa: PTH113
    return list(dict.fromkeys((bundled("resources"), home(), *map(root_of, files))))


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [p for p in paths if p.suffix.lower() in suffixes and not p.name.startswith(".")]


def _over(old: Document | None, new: Document) -> Document:
    """What is installed when a file has the id of an earlier one."""
    if old and old.kind is not new.kind and new.kind.name != "scenario":
        raise BadFile(new.path, f"only a {old.kind.ruleset} {old.kind.name} can have this name")
    if old and new.kind.overlay:
        return new._replace(value=new.kind.overlay(old.value, new.value))
    return new


class Library:
    """A document's id is its file's name. A bad file is noted, and never stops the others."""

    def __init__(self, roots: Sequence[Path] | None = None) -> None:
        self.roots = roots or roots_for(())
        self._folders: dict[str, dict[str, Document]] = {}
        self._faults: dict[Path, BadFile] = {}

    @property
    def problems(self) -> list[BadFile]:
        """The installed files that were left out, of the folders read so far."""
        return list(self._faults.values())

    def documents(self, folder: str) -> Mapping[str, Document]:
        if folder not in self._folders:
            found = self._folders[folder] = {}
            replaced: dict[Path, Document] = {}
            for path in self._files(folder):
                id = as_id(path.stem)
                try:
                    document = _over(found.get(id), self._installed(path, folder))
                except BadFile as fault:
                    self._faults[path] = fault
                    continue
                if id in found:
                    replaced[path] = found[id]
                found[id] = document
            # All are read before any is verified, since some refer to others of their own kind.
            # The user's are settled first, so that no built-in is blamed for their faults.
            while any(self._drop_faulty(found, replaced, built_in) for built_in in (False, True)):
                pass
        return self._folders[folder]

    def _drop_faulty(
        self, found: dict[str, Document], replaced: dict[Path, Document], built_in: bool
    ) -> bool:
        """Whether there were any. Each gives way to the one that it replaced."""
        before = len(self._faults)
        for id, document in list(found.items()):
            if document.path.is_relative_to(self.roots[0]) != built_in:
                continue
            try:
                self._verified(document)
            except BadFile as fault:
                self._faults[document.path] = fault
                if document.path in replaced:
                    found[id] = replaced.pop(document.path)
                else:
                    del found[id]
        return len(self._faults) > before

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        return {id: d.value for id, d in self.documents(kind.folder).items() if d.kind is kind}

    def find(self, kind: Kind[T], reference: str) -> T:
        value: T = self.lookup(reference, kind.name).value
        return value

    def lookup(self, reference: str, *kinds: str, base: Path = Path()) -> Document:
        """An installed document by its id, or else the one in a file. No kinds means any."""
        folders = list(dict.fromkeys(k.folder for k in KINDS if k.name in kinds or not kinds))
        id = as_id(reference)
        wanted = series(kinds, "or") or "document"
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

    def beside(self, document: Document) -> Content:
        """All that a document can refer to."""
        if document.carried is not None:
            return Sealed(document.carried)
        return Beside(self, document.path.absolute().parent)

    def _files(self, folder: str) -> list[Path]:
        return [path for root in self.roots for path in files_in(root / folder, ".toml")]

    def _installed(self, path: Path, folder: str) -> Document:
        document = read_document(path)
        if (kind := document.kind).folder != folder:
            raise BadFile(path, f'this is a {kind.name} file, which belongs in "{kind.folder}"')
        return document

    def _verified(self, document: Document) -> Document:
        try:
            verify(document.kind, document.value, self.beside(document))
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
            self._found[key] = self.lookup(kind, reference).value
        value: T = self._found[key]
        return value

    def lookup(self, kind: Kind[Any], reference: str) -> Document:
        """In a folder of loose designs, an id means the file of that name if there is one."""
        if self._folder.name not in {each.folder for each in KINDS}:
            for path in files_in(self._folder, ".toml"):
                if as_id(path.stem) == as_id(reference) and read_document(path).kind is kind:
                    reference = str(path)
        return self._library.lookup(reference, kind.name, base=self._folder)

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        return self._library.every(kind)


@cache
def built_in_library() -> Library:
    return Library([bundled("resources")])


def file_id(reference: str) -> str:
    """What a design is carried as if it came from a file, and so is not among those installed."""
    return f"{as_id(reference).removesuffix('.toml')}.toml"


class Sealed:
    """The built-ins and what a scenario carries. Nothing of this machine's own can change it."""

    def __init__(self, carried: Mapping[Key, Any]) -> None:
        """Raises `Invalid` if any of them is unsound."""
        self._carried = carried
        self._kinds: dict[Kind[Any], dict[str, Any]] = {}
        for kind, id in sorted(carried, key=lambda key: KINDS.index(key.kind)):
            with within(f"{CARRIED}.{kind.folder}.{id}"):
                kind.verify(self.every(kind).get(id) or carried[Key(kind, id)], self)

    def find(self, kind: Kind[T], reference: str) -> T:
        id, known = as_id(reference), self.every(kind)
        value: T | None = self._carried.get(Key(kind, file_id(reference))) or known.get(id)
        if value is None:
            cause = f'There is no {kind.name} "{reference}", either built in or carried.'
            raise BattledeckError(f"{cause} {suggestion(id, known)}")
        return value

    def every(self, kind: Kind[T]) -> Mapping[str, T]:
        if kind not in self._kinds:
            found = self._kinds[kind] = dict(built_in_library().every(kind))
            for (its_kind, id), value in self._carried.items():
                if its_kind is kind and id != file_id(id):
                    laid_over = kind.overlay and id in found and kind.overlay(found[id], value)
                    found[id] = laid_over or value
        return self._kinds[kind]
