"""The designs and cards that a command names, gathered into one stock."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from battledeck.core.content import Key
from battledeck.files.conform import as_id
from battledeck.files.folder import pictures_in
from battledeck.files.library import Library, roots_for
from battledeck.files.stock import STOCKED, Stock, built_ins
from battledeck.files.writing import new_id

_KINDS = ("ship", "module", "officer-card")


def stock_for(references: Sequence[str]) -> tuple[Stock, list[Key]]:
    """A key for each id or file, in order. Of two that differ but share an id, one is numbered."""
    library_of, pictures_of = cache(Library), cache(pictures_in)
    stock, keys = stock_of(library_of(tuple(roots_for(references)))), list[Key]()
    for reference in references:
        roots = tuple(roots_for([reference]))
        path, kind, value = library_of(roots).lookup(reference, *_KINDS)
        if picture := pictures_of(roots).get(getattr(value, "picture", "")):
            stock, value = _with_picture(stock, value, picture)
        key = Key(kind, as_id(path.stem))
        if key in keys and stock[key] != value:
            key = stock.new_key(kind, key.id)
        if stock.documents.get(key) != value:
            stock = stock.put(key, value)
        keys.append(key)
    return stock, keys


def stock_of(library: Library) -> Stock:
    own = {
        Key(kind, id): document.value
        for kind in STOCKED
        for id, document in library.documents(kind.folder).items()
        if document.kind is kind and document != built_ins().get(Key(kind, id))
    }
    return Stock(own, pictures_in(library.roots))


def _with_picture(stock: Stock, design: Any, picture: bytes) -> tuple[Stock, Any]:
    """Another library may have another picture of the same name."""
    if stock.pictures[design.picture] == picture:
        return stock, design
    file, taken = Path(design.picture), {Path(name).stem for name in stock.pictures}
    name = f"{new_id(file.stem, taken)}{file.suffix}"
    return stock.with_pictures({name: picture}), replace(design, picture=name)
