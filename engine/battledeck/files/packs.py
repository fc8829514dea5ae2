"""A pack: designs with their cards, tables, tuning and pictures, as a zip of library folders."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, Refused
from battledeck.core.limits import DATA_FILE_BYTES, PACK_BYTES, PACK_FILES
from battledeck.core.revisions import revisions_of
from battledeck.files.archives import opened, unpacked
from battledeck.files.conform import as_id
from battledeck.files.disk import as_text, check_size, read_bytes, write_whole
from battledeck.files.documents import parse_document
from battledeck.files.folder import PICTURE_SUFFIXES, PICTURES, pictures_shown
from battledeck.files.stock import STOCKED, Stock, sound
from battledeck.files.writing import as_toml, is_safe_id, plain
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck.fleet.tuning import TUNING
from battledeck.skirmish import tuning as skirmish
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.compendium import SECTIONS, TABLE
from battledeck.skirmish.squads import SQUAD

SUFFIX = ".zip"
_REMOVED = ".removed"
_ALWAYS = (OFFICER_CARD, TUNING, TABLE, skirmish.TUNING)
"""These can change a battle of their ruleset though no design names them."""


class Pack(NamedTuple):
    stock: Stock
    removed: Sequence[Key] = ()
    """Only in an autosave: what was deleted, but is still on disk."""


def pack_of(stock: Stock, keys: Sequence[Key]) -> Pack:
    """With all of the designer's own that they need to play the same elsewhere."""
    rulesets = {key.kind.ruleset for key in keys}
    along = [key for key in stock.own if key.kind in _ALWAYS and key.kind.ruleset in rulesets]
    own = {key: stock.own.get(key, stock[key]) for key in (*keys, *along)}
    own |= needed_by(stock, own)
    revisions = {revisions_of(key) for key in own if key.kind.design}
    own |= {key: value for key, value in stock.own.items() if key in revisions}
    shown = pictures_shown(own.values()) & stock.pictures.keys()
    names = (*(key.id for key in own), *(PurePosixPath(name).stem for name in shown))
    if unsafe := [name for name in names if not is_safe_id(name)]:
        raise Refused(f'No file can be named "{unsafe[0]}" on every system. Rename its file first.')
    return Pack(Stock(own, {name: data for name, data in stock.pictures.items() if name in shown}))


def needed_by(stock: Stock, documents: Mapping[Key, Any]) -> dict[Key, Any]:
    """The designer's own that these could not load without."""

    def of(ruleset: str) -> list[Any]:
        return [value for key, value in documents.items() if key.kind.ruleset == ruleset]

    squads = (squad for key, squad in documents.items() if key.kind is SQUAD)
    members = {Key(CHARACTER, as_id(each.character)) for squad in squads for each in squad.members}
    found = {key: value for key, value in stock.own.items() if key in members - documents.keys()}
    tables = _tables_for(stock, [*of("skirmish"), *found.values()])
    return modules_for(stock, of("fleet")) | found | tables


def _tables_for(stock: Stock, documents: Sequence[Any]) -> dict[Key, Any]:
    """Those with an entry that these name, or that another of those tables does."""
    found: dict[Key, Any] = {}
    while documents:
        named = set(_words(plain(documents)))
        more = {
            key: table
            for key, table in stock.own.items()
            if key.kind is TABLE and key not in found
            if any(named & getattr(table, section).keys() for section in SECTIONS)
        }
        found, documents = found | more, list(more.values())
    return found


def modules_for(stock: Stock, documents: Iterable[Any]) -> dict[Key, Any]:
    """The designer's own that these mount, or name in a deck or an effect."""
    named = set(_words(plain(list(documents))))
    return {key: card for key, card in stock.own.items() if key.kind is MODULE and key.id in named}


def _words(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _words(part)


def write_pack(path: Path, pack: Pack) -> None:
    """Takes only the pictures that its designs show."""
    own, pictures = pack.stock.own, pack.stock.pictures
    files = {f"{k.kind.folder}/{k.id}.toml": as_toml(k.kind, v).encode() for k, v in own.items()}
    files |= {f"{key.kind.folder}/{key.id}{_REMOVED}": b"" for key in pack.removed}
    shown = pictures_shown(own.values())
    files |= {f"{PICTURES}/{name}": data for name, data in pictures.items() if name in shown}
    _check_sizes(path, {name: len(data) for name, data in files.items()})
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    write_whole(path, buffer.getvalue(), PACK_BYTES)


def read_pack(path: Path, onto: Stock, *, local: bool = False) -> Pack:
    """Its designs may use the cards of the stock that it is for. Nothing is put on disk.

    A `local` one is an autosave, whose names need suit only this system.
    """
    own: dict[Key, Any] = {}
    pictures, removed = {}, []
    for name, data in _members(path, local=local):
        if name.suffix.lower() in PICTURE_SUFFIXES:
            pictures[name.name] = data
        elif name.suffix == _REMOVED:
            removed += [Key(kind, name.stem) for kind in STOCKED if kind.folder == name.parent.name]
        else:
            document = parse_document(as_text(path / name, data), path / name)
            if (key := Key(document.kind, as_id(name.stem))) in own:
                raise BadFile(path / name, f"the pack has another {key.kind.name} of this id")
            if key.kind in STOCKED:
                own[key] = document.value
    if not own and not removed:
        raise BadFile(path, "this zip holds no designs, cards or tuning")
    for key, fault in sound(Stock({**onto.own, **own}))[1].items():
        raise BadFile(path / key.kind.folder / f"{key.id}.toml", fault)
    return Pack(Stock(own, pictures), removed)


def _members(path: Path, *, local: bool) -> Iterator[tuple[PurePosixPath, bytes]]:
    with opened(path, read_bytes(path, PACK_BYTES), "a pack") as archive:
        wanted = [member for member in archive.infolist() if _wanted(member)]
        _check_sizes(path, {member.filename: member.file_size for member in wanted})
        for member in wanted:
            name = _name(member)
            # An id is normalised, which can turn a harmless letter into a slash.
            if not (local or (is_safe_id(name.stem) and is_safe_id(as_id(name.stem)))):
                raise BadFile(path, f"no file can be named {name.name!r} on every system")
            yield name, unpacked(archive, member)


def _name(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))


def _wanted(member: ZipInfo) -> bool:
    """Zipping a folder by hand brings hidden files and the trash along."""
    name = _name(member)
    known = name.suffix.lower() in (".toml", _REMOVED, *PICTURE_SUFFIXES)
    return known and not any(part.startswith(".") for part in name.parts)


def _check_sizes(path: Path, sizes: dict[str, int]) -> None:
    if len(sizes) > PACK_FILES:
        raise BadFile(path, f"it holds {len(sizes)} files, and the limit is {PACK_FILES}")
    for name, size in sizes.items():
        check_size(Path(f"{path}/{name}"), size, DATA_FILE_BYTES)
    check_size(path, sum(sizes.values()), PACK_BYTES)
