"""The designs and cards that a command names, found and gathered into one stock."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, BattledeckError, Invalid
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.conform import as_id
from battledeck.files.disk import read_text
from battledeck.files.documents import KINDS, Document
from battledeck.files.folder import pictures_in
from battledeck.files.library import Beside, Library, roots_for
from battledeck.files.stock import STOCKED, Stock, built_ins
from battledeck.files.writing import new_id
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.squads import SQUAD, Member
from battledeck.skirmish.tuning import catalogue_of
from battledeck.skirmish.writeups import read_write_up

DESIGNS = tuple(kind.name for kind in KINDS if kind.design)
_KINDS = (*DESIGNS, "module", "officer-card")
_TOML_KEY = re.compile(r"^\W*\w+\W*=", re.MULTILINE)


def look_up(library: Library, reference: str, *kinds: str) -> tuple[Document, list[str]]:
    """By id, by `kind:id` or in a file, which may be a write-up. No kinds means any.

    It comes with notes on anything that had to be settled.
    """
    named, _, id = reference.partition(":")
    if id and as_id(named) in (kinds or [kind.name for kind in KINDS]):
        return library.lookup(id, as_id(named)), []
    sharing = {
        document.kind.name: document
        for kind in sorted(KINDS, key=lambda kind: not kind.design)
        if kind.name in kinds or not kinds
        if (document := library.documents(kind.folder).get(as_id(reference)))
    }
    if len(sharing) > 1:
        ways = " or ".join(f"{name}:{reference}" for name in sharing)
        words = f'"{reference}" is the id of a {" and of a ".join(sharing)}. Write {ways}.'
        if sum(document.kind.design for document in sharing.values()) > 1:
            raise BattledeckError(words)
        return next(iter(sharing.values())), [f"{words} The first was taken."]
    if not sharing and (CHARACTER.name in kinds or not kinds) and (text := _write_up(reference)):
        try:
            character, notes = read_write_up(text, catalogue_of(library))
        except Invalid as error:
            raise BadFile(reference, error) from error
        return Document(Path(reference), CHARACTER, character), notes
    return library.lookup(reference, *kinds), []


def _write_up(reference: str) -> str:
    """The text of a file that is neither TOML nor JSON."""
    path = Path(reference)
    if path.suffix.lower() not in (".txt", ".md", "") or not os.path.isfile(path):  # noqa: PTH113
        return ""
    text = read_text(path, DATA_FILE_BYTES)
    return "" if _TOML_KEY.search(text) or text.lstrip().startswith("{") else text


def stock_for(references: Sequence[str], notes: list[str] | None = None) -> tuple[Stock, list[Key]]:
    """A key for each id or file, in order. Of two that differ but share an id, one is numbered."""
    gathering, keys = _Gathering(references), []
    for reference in references:
        library = gathering.library_for([reference])
        document, found = look_up(library, reference, *_KINDS)
        keys.append(gathering.add(library, document))
        if notes is not None:
            notes += found
    return gathering.stock, keys


class _Gathering:
    def __init__(self, references: Sequence[str]) -> None:
        self._library_of, self._pictures_of = cache(Library), cache(pictures_in)
        self._taken: set[Key] = set()
        self.stock = stock_of(self.library_for(references))

    def library_for(self, references: Sequence[str]) -> Library:
        return self._library_of(tuple(roots_for(references)))

    def add(self, library: Library, document: Document) -> Key:
        path, kind, value = document.path, document.kind, document.value
        if kind is SQUAD:
            members = tuple(self._member(library, document, member) for member in value.members)
            value = replace(value, members=members)
        value = self._with_picture(library, value)
        key = Key(kind, as_id(path.stem))
        if key in self._taken and self.stock[key] != value:
            key = self.stock.new_key(kind, key.id)
        if self.stock.documents.get(key) != value:
            self.stock = self.stock.put(key, value)
        self._taken.add(key)
        return key

    def _member(self, library: Library, squad: Document, member: Member) -> Member:
        """A stock knows no paths, so a character in a file gets an id in it."""
        if member.own:
            return replace(member, own=self._with_picture(library, member.own))
        character = Beside(library, squad.path.absolute().parent).lookup(
            CHARACTER, member.character
        )
        return replace(member, character=self.add(library, character).id)

    def _with_picture(self, library: Library, design: Any) -> Any:
        """Another library may have another picture of the same name."""
        picture = self._pictures_of(tuple(library.roots)).get(getattr(design, "picture", ""))
        if not picture or self.stock.pictures[design.picture] == picture:
            return design
        file, taken = Path(design.picture), {Path(name).stem for name in self.stock.pictures}
        name = f"{new_id(file.stem, taken)}{file.suffix}"
        self.stock = self.stock.with_pictures({name: picture})
        return replace(design, picture=name)


def stock_of(library: Library) -> Stock:
    """Without any squad that names a character by its path."""
    own = {
        Key(kind, id): document.value
        for kind in STOCKED
        for id, document in library.documents(kind.folder).items()
        if document.kind is kind and document != built_ins().get(Key(kind, id))
    }
    whole = Stock(own)
    own = {key: value for key, value in own.items() if not (key.kind is SQUAD and whole.fault(key))}
    return Stock(own, pictures_in(library.roots))
