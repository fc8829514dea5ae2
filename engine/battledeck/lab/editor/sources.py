"""A draft's file: opening, saving, exporting, and keeping unsaved work."""

from contextlib import suppress
from functools import lru_cache
from os import fsdecode, fsencode
from pathlib import Path
from typing import Any

import msgspec

from battledeck.core.content import Content, Key
from battledeck.core.errors import BadFile, BattledeckError
from battledeck.core.fields import as_id
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.core.value import Value
from battledeck.files.disk import read_bytes, read_text, write_whole
from battledeck.files.documents import CARRIED, blaming, carried_in, parse_keys
from battledeck.files.exports import cargo_for, cargo_table, write_export
from battledeck.files.folder import TRASH
from battledeck.files.library import Beside, Library, Sealed, files_in, roots_for
from battledeck.files.places import bundled, home
from battledeck.files.writing import keys_as_toml, new_id
from battledeck.lab.editor.draft import WHOLE, Draft
from battledeck.lab.editor.keys import data_of, document_for, draft_of
from battledeck.lab.editor.kit import Kit
from battledeck.lab.editor.kits import KITS
from battledeck.lab.editor.placing import with_key
from battledeck.lab.editor.refusals import mended, scenario_of


class Source(Value, frozen=True):
    """Where a draft came from."""

    file: bytes = b""
    """As bytes, since a file's name need not be text."""
    text: str = ""
    """As last read or written, with its comments."""

    @property
    def path(self) -> Path | None:
        """Where Save writes. A new scenario has no place yet, nor has the copy of a built-in."""
        return Path(fsdecode(self.file)) if self.file else None


def own_folder() -> Path:
    return home() / "scenarios"


@lru_cache(maxsize=2)  # A save looks at the old text and the new one, each more than once.
def _parsed(text: str) -> tuple[Draft, Any]:
    """With its board as that was written."""
    return draft_of(written := parse_keys(text)), written["board"]


def read(text: str, path: Path) -> Draft:
    with blaming(path):
        draft, _ = _parsed(text)
        if CARRIED in draft.keys:
            Sealed(carried_in(draft.keys[CARRIED]))
    return draft


def opened(path: Path) -> tuple[Draft, Source]:
    text, path = read_text(path, DATA_FILE_BYTES), path.absolute()
    built_in = path.is_relative_to(bundled("resources"))
    return read(text, path), Source(b"" if built_in else fsencode(path), text)


def kit_for(draft: Draft, source: Source) -> Kit:
    return KITS[draft.ruleset](_content(draft, source.path))


def _content(draft: Draft, path: Path | None) -> Content:
    if CARRIED in draft.keys:
        return Sealed(carried_in(draft.keys[CARRIED]))
    library = Library(roots_for([str(path)] if path else []))
    return Beside(library, path.parent if path else own_folder())


def text_of(draft: Draft, source: Source) -> str:
    """What has not changed stays as it was written."""
    from battledeck.files.revising import revised_keys  # tomlkit is slow to import

    def keys(text: str) -> dict[str, Any]:
        there, board = _parsed(text)
        # A width and a height must go when a new map would contradict them.
        sizes = {} if there.board == draft.board else {"board": board}
        return data_of(there) | sizes

    if not source.text:
        return keys_as_toml(data_of(draft))
    return revised_keys(source.text, data_of(draft), keys)


def saved(draft: Draft, source: Source, to: Path | None = None) -> tuple[Source, Path | None]:
    """With where it put the file aside, if something else had changed that in the meantime."""
    path, text, aside = to or source.path or _new_path(draft), text_of(draft, source), None
    read(text, path)  # Nothing is written that could not be opened again.
    if source.path and path.is_file() and _changed(path, source.text):
        taken = {other.stem for other in files_in(home() / TRASH, ".toml")}
        aside = home() / TRASH / f"{new_id(path.stem, taken)}.toml"
        write_whole(aside, read_bytes(path, DATA_FILE_BYTES), DATA_FILE_BYTES)
    write_whole(path, text.encode(), DATA_FILE_BYTES)
    return Source(fsencode(path), text), aside


def _changed(path: Path, text: str) -> bool:
    with suppress(BadFile):
        return read_text(path, DATA_FILE_BYTES) != text
    return True


def _new_path(draft: Draft) -> Path:
    """It never takes the id of a built-in, which it would replace."""
    folders = (own_folder(), bundled("resources") / "scenarios")
    taken = {as_id(path.stem) for folder in folders for path in files_in(folder, ".toml")}
    return own_folder() / f"{new_id(draft.name or 'scenario', taken)}.toml"


def portable(kit: Kit, draft: Draft, to: Path | None) -> Draft:
    """It carries its designs, if they would not be found from a new file or the user's folder."""
    if CARRIED in draft.keys:
        return draft
    with blaming(own_folder()):
        scenario = scenario_of(mended(kit, draft))
        cargo = cargo_for(kit.scenario, scenario, kit.content)
    with suppress(BattledeckError):
        if cargo_for(kit.scenario, scenario, _content(draft, to)) == cargo:
            return draft
    return with_key(draft, WHOLE, CARRIED, cargo_table(cargo))


def exported(kit: Kit, draft: Draft, source: Source, out: Path) -> list[Key]:
    """Gives what the file carries."""
    with blaming(out):
        document = document_for(draft, out)
    return write_export(out, text_of(draft, source), document, kit.content)


class _Kept(Value, frozen=True):
    source: Source
    data: dict[str, Any]


def packed(draft: Draft, source: Source) -> bytes:
    """For an autosave. It is JSON, which is far quicker to write than TOML."""
    return msgspec.json.encode(_Kept(source, data_of(draft)))


def unpacked(path: Path) -> tuple[Draft, Source]:
    try:
        kept = msgspec.json.decode(read_bytes(path, DATA_FILE_BYTES), type=_Kept)
    except (ValueError, RecursionError) as error:
        raise BadFile(path, f"it is damaged: {error}") from error
    with blaming(path):
        draft = draft_of(kept.data)
        _content(draft, None)
    return draft, kept.source
