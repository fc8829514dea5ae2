"""Any folder as a library: read into a stock, and written back with only what has changed."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, Invalid
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.conform import as_id
from battledeck.files.disk import copy, move, read_bytes, read_text, write_together
from battledeck.files.documents import parse_document
from battledeck.files.library import files_in
from battledeck.files.places import home
from battledeck.files.stock import STOCKED, Stock, built_ins, in_order, ruleset_of, sound
from battledeck.files.unsaved import Unsaved
from battledeck.files.weighing import weigh_toml
from battledeck.files.writing import as_toml, new_id

PICTURES = "pictures"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
TRASH = ".trash"


def pictures_in(roots: Sequence[Path]) -> dict[str, bytes]:
    found = {}
    for path in (path for root in roots for path in files_in(root / PICTURES, *PICTURE_SUFFIXES)):
        with suppress(BadFile):  # The card shows its silhouette, and the design is flagged.
            found[path.name] = read_bytes(path, DATA_FILE_BYTES)
    return found


def pictures_shown(documents: Iterable[Any]) -> set[str]:
    """By designs, and by the survivors that squads hold."""
    listed = list(documents)
    inner = (member.own for each in listed for member in getattr(each, "members", ()))
    return {getattr(design, "picture", "") for design in (*listed, *inner)}


def unsaved_in(root: Path, ruleset: str) -> Unsaved:
    """Each ruleset's studio has its own. That of the data folder outlasts the folder's moving."""
    place = "home" if root == home() else sha256(os.fsencode(root)).hexdigest()[:12]
    return Unsaved(f"library-{ruleset or 'fleet'}-{place}", ".zip")


class Folder:
    def __init__(self, root: Path, ruleset: str = "") -> None:
        """Given a ruleset, it sees no other's documents, and so can never change them."""
        self.root, self.ruleset = root.absolute(), ruleset
        self._foreign: set[Path] = set()
        self.saved = Stock()
        self.unsaved = unsaved_in(self.root, ruleset)
        self.problems: list[BadFile] = []
        self.paths: dict[Key, Path] = {}
        self._texts: dict[Key, str] = {}
        """As last seen. A deleted file's is kept, so that undoing it brings back its comments."""
        self.read()

    @property
    def is_home(self) -> bool:
        return self.root == home()

    @property
    def folders(self) -> list[Path]:
        """All that it reads from."""
        kinds = (k for k in STOCKED if not self.ruleset or k.ruleset in ("", self.ruleset))
        names = dict.fromkeys((*(kind.folder for kind in kinds), PICTURES))
        return [self.root, *(self.root / name for name in names)]

    def read(self) -> None:
        """A file that has gone bad keeps its last good values, since someone is still typing."""
        own: dict[Key, Any] = {}
        self.problems = []
        for path in (p for f in self.folders[self.is_home :] for p in files_in(f, ".toml")):
            try:
                self._read_file(path, own)
            except BadFile as fault:
                self.problems.append(fault)
                own |= {k: v for k, v in self.saved.own.items() if self.paths.get(k) == path}
        stock, faults = sound(Stock(own, pictures_in([self.root])))
        self.problems += [BadFile(self.paths[key], fault) for key, fault in faults.items()]
        last_good = {key: value for key, value in self.saved.own.items() if key in faults}
        self.saved = sound(Stock({**stock.own, **last_good}, stock.pictures))[0]

    def _read_file(self, path: Path, own: dict[Key, Any]) -> None:
        text = read_text(path, DATA_FILE_BYTES)
        document = parse_document(text, path)
        if (kind := document.kind) not in STOCKED:
            return
        key = Key(kind, as_id(path.stem))
        if self.ruleset not in ("", ruleset_of(key)):
            self._foreign.add(path)
            return
        if path.parent not in (self.root, self.root / kind.folder):
            raise BadFile(path, f'this is a {kind.name} file, which belongs in "{kind.folder}"')
        if key in own:
            raise BadFile(path, f"it has the same id as {self.paths[key]}")
        own[key], self.paths[key], self._texts[key] = document.value, path, text

    def path_for(self, key: Key) -> Path:
        if key in self.paths:
            return self.paths[key]
        folder, name = self.root / key.kind.folder, f"{key.id}.toml"
        taken = self.root / name in (*self._foreign, *self.paths.values())
        loose = key.kind.design and not (self.is_home or folder.is_dir() or taken)
        return (self.root if loose else folder) / name

    def write(self, stock: Stock) -> list[Path]:
        """Gives the files written. Whatever is deleted, or could not be read, goes to the trash.

        Parts are written before the designs that use them, and deleted after.
        """
        changed = in_order(stock.unlike(self.saved))
        files = {
            self.root / PICTURES / name: stock.pictures[name]
            for name in sorted(pictures_shown(stock.own.values()) & stock.pictures.keys())
            if stock.pictures[name] != self.saved.pictures.get(name)
        }
        unread = {Path(fault.file) for fault in self.problems}
        revised = {self.paths[key] for key in self.saved.own} - unread
        try:
            for key in (key for key in changed if key in stock.own):
                self.paths[key] = self.path_for(key)
                files[self.paths[key]] = self._text_for(key, stock.own[key]).encode()
            for path in files.keys() - revised:
                self._trash(path, copy)
            write_together(files, DATA_FILE_BYTES)
            for key in reversed(changed):
                if key not in stock.own:
                    self._trash(self.paths[key], move)
        finally:
            self.read()
        return list(files)

    def _text_for(self, key: Key, value: Any) -> str:
        from battledeck.files.revising import revised  # tomlkit is slow to import

        text = self._texts.get(key)
        if text is None and key in built_ins():
            text = read_text(built_ins()[key].path, DATA_FILE_BYTES)
        text = revised(text, key.kind, value) if text else as_toml(key.kind, value)
        try:
            weigh_toml(text)
        except Invalid as error:
            raise BadFile(self.paths[key], error) from error
        return text

    def _trash(self, path: Path, put: Callable[[Path, Path], None]) -> None:
        if os.path.isfile(path):  # noqa: PTH113 (it never raises)
            trash = self.root / TRASH
            taken = {other.stem for other in files_in(trash, path.suffix.lower())}
            put(path, trash / f"{new_id(path.stem, taken)}{path.suffix}")
