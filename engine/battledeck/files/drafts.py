"""A library's unsaved changes, kept among the autosaves so that a crash or Quit loses nothing."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from os import fsencode
from pathlib import Path

from battledeck.core.content import Key
from battledeck.core.errors import BadFile
from battledeck.files.disk import move
from battledeck.files.folder import Folder
from battledeck.files.packs import SUFFIX, Pack, needed_by, read_pack, write_pack
from battledeck.files.places import autosaves_folder
from battledeck.files.stock import STOCKED, Stock, sound


def draft_path(root: Path, ruleset: str = "") -> Path:
    """Each ruleset's studio has its own. That of ships has the plain name."""
    mark = f"{ruleset}-" * (ruleset not in ("", "fleet"))
    name = f"library-{mark}{sha256(fsencode(root)).hexdigest()[:12]}{SUFFIX}"
    return autosaves_folder() / name


def has_draft(root: Path) -> bool:
    return any(draft_path(root, kind.ruleset).exists() for kind in STOCKED if kind.design)


def keep_draft(folder: Folder, stock: Stock) -> None:
    path, changed = draft_path(folder.root, folder.ruleset), stock.unlike(folder.saved)
    if not changed:
        with suppress(OSError):
            path.unlink()
        return
    own = {key: stock[key] for key in changed if key in stock.own}
    write_pack(path, Pack(Stock(own, stock.pictures), [key for key in changed if key not in own]))


def overtaken(folder: Folder, keys: Iterable[Key]) -> list[Path]:
    """Of these documents' files, those that were written after the draft."""
    with suppress(OSError):
        kept = draft_path(folder.root, folder.ruleset).stat().st_mtime_ns
        paths = (folder.paths[key] for key in keys if key in folder.paths)
        return [path for path in paths if path.stat().st_mtime_ns > kept]
    return []


def recovered(folder: Folder) -> Stock:
    """A draft that no longer fits its library is moved aside, where no autosave replaces it."""
    saved, path = folder.saved, draft_path(folder.root, folder.ruleset)
    if not path.exists():
        return saved
    try:
        draft = read_pack(path, saved)
    except BadFile as fault:
        move(path, aside := path.with_stem(f"{path.stem}-{path.stat().st_mtime_ns}"))
        raise BadFile(aside, f"this unsaved work could not be recovered: {fault.cause}") from fault
    own = {key: value for key, value in saved.own.items() if key not in draft.removed}
    own |= draft.stock.own
    # A file that was written since may need a part that the draft had deleted.
    needed = needed_by(saved, {key: own[key] for key in sound(Stock(own))[1]})
    return Stock(needed | own, {**saved.pictures, **draft.stock.pictures})
