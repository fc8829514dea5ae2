"""Reads a map's files, in XML or JSON, whatever their names say."""

import os
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from battledeck.core.errors import BadFile, Invalid
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.core.words import uncapital
from battledeck.files.disk import read_text
from battledeck.files.tiled.allowance import Allowance, Limit
from battledeck.files.tiled.format import Map, Template, Tileset
from battledeck.files.tiled.markup import TOO_DEEP, Table, from_xml

T = TypeVar("T", Map, Tileset, Template)

_TYPES: dict[str, type] = {"map": Map, "tileset": Tileset, "template": Template}
_TELLING_KEYS = {"layers": "map", "object": "template", "tilewidth": "tileset"}
"""For JSON from before Tiled 1.0, which does not say what it is."""
_POINTS = re.compile(r"""points\s*=\s*("[^"]*|'[^']*)""")
_PLAIN_TYPES = {"int": "a whole number", "float": "a number", "str": "text", "bool": "0 or 1"}


class Sources:
    """Each file is read once, however often it is named."""

    def __init__(self) -> None:
        self.allowance = Allowance()
        self._read: dict[Path, Any] = {}

    def read(self, path: Path, wanted: type[T]) -> T:
        if not isinstance(found := self.read_any(path), wanted):
            names = (each.__name__.lower() for each in (type(found), wanted))
            raise BadFile(path, "this is a Tiled {}, not a {}".format(*names))
        return found

    def read_any(self, path: Path) -> Map | Tileset | Template:
        if path not in self._read:
            self.allowance.spend(Limit.FILES)
            try:
                self._read[path] = _typed(self._parse(read_text(path, DATA_FILE_BYTES).lstrip()))
            except Invalid as error:
                raise BadFile(path, error) from error
            except RecursionError:
                raise BadFile(path, TOO_DEEP) from None
        found: Map | Tileset | Template = self._read[path]
        return found

    def _parse(self, text: str) -> Table:
        self.allowance.spend(Limit.LETTERS, len(text))
        if text.startswith("<"):
            corners = sum(len(points.split(None, 10**6)) for points in _POINTS.findall(text))
            self.allowance.spend(Limit.MARKUP, text.count("<") + text.count("=") + 3 * corners)
            return from_xml(text)
        if not text.startswith("{"):
            raise Invalid("", "this is not a Tiled file, which is XML or JSON")
        self.allowance.spend(Limit.MARKUP, sum(map(text.count, "{[:")) + text.count('"') // 8)
        self.allowance.spend(Limit.ENTRIES, text.count(","))
        try:
            return msgspec.json.decode(text, type=dict)
        except (msgspec.DecodeError, ValueError) as error:
            raise Invalid("", f"this is not valid JSON: {error}") from error


def _typed(table: Table) -> Any:
    guess = next((kind for key, kind in _TELLING_KEYS.items() if key in table), "")
    if (kind := str(table.get("type", guess))) not in _TYPES:
        raise Invalid("", "this is not a Tiled map, tileset or template")
    try:
        return msgspec.convert(table, _TYPES[kind], strict=False)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at ")
        raise Invalid(place.strip("`$."), _plainly(cause)) from error


def _plainly(cause: str) -> str:
    cause = re.sub(r", got `\w+`|(?<=\w) \| [\w |]+", "", cause)
    cause = re.sub(r"`(\w+)`", lambda found: _PLAIN_TYPES.get(found[1], f'"{found[1]}"'), cause)
    cause = cause.replace("Object missing required field", "it has no").replace(" enum ", " ")
    return uncapital(cause)[:200]


def locate(reference: str, folder: Path) -> Path:
    """A path from another machine stands for the file of that name beside the map, if need be."""
    given = Path(reference.replace("\\", "/"))
    # On Windows, merely looking at such a path would call another computer.
    remote = given.as_posix().startswith("//")
    places = [folder / given.name] if remote else [folder / given, folder / given.name]
    return next(filter(os.path.exists, places), places[0])
