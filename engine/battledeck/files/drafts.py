"""A library's unsaved changes, kept as a pack among the autosaves."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from battledeck.core.content import Key
from battledeck.core.errors import BadFile
from battledeck.files.folder import Folder, unsaved_in
from battledeck.files.packs import Pack, needed_by, read_pack, write_pack
from battledeck.files.stock import STOCKED, Stock, sound


class Recovery(NamedTuple):
    stock: Stock
    overtaken: list[Path]
    """Files that were written after the unsaved changes to them."""
    set_aside: list[BadFile]
    """Work that is safe on disk, but could not be brought back."""


def has_draft(root: Path) -> bool:
    rulesets = {kind.ruleset for kind in STOCKED if kind.design}
    return any(unsaved_in(root, ruleset).left() for ruleset in rulesets)


def keep_draft(folder: Folder, stock: Stock) -> None:
    if not (changed := stock.unlike(folder.saved)):
        folder.unsaved.clear()
        return
    own = {key: stock.own[key] for key in changed if key in stock.own}
    removed = [key for key in changed if key not in own]
    write_pack(folder.unsaved.path, Pack(Stock(own, stock.pictures), removed))


def recover(folder: Folder) -> Recovery:
    """Several copies may each have left work. Where two clash, the older is set aside."""
    stock, overtaken, set_aside, merged = folder.saved, [], [], []
    for unsaved in (folder.unsaved, *folder.unsaved.others()) if folder.unsaved.take_up() else ():
        try:
            draft = read_pack(unsaved.path, folder.saved, local=True)
            theirs = _laid_over(folder.saved, draft)
            changed = theirs.unlike(folder.saved)
            if clash := _clash(folder.saved, stock, theirs, draft):
                set_aside.append(BadFile(unsaved.move_aside(), clash))
                continue
        except BadFile as fault:
            set_aside.append(unsaved.set_aside(fault))
            continue
        stock = _laid_over(stock, draft)
        overtaken += _written_since(unsaved.path, folder, changed)
        merged.append(unsaved)
    if others := [unsaved for unsaved in merged if unsaved is not folder.unsaved]:
        with suppress(BadFile):  # They go only once this copy's draft holds their work.
            keep_draft(folder, stock)
            for unsaved in others:
                unsaved.clear()
    return Recovery(stock, overtaken, set_aside)


def _laid_over(stock: Stock, draft: Pack) -> Stock:
    own = {key: value for key, value in stock.own.items() if key not in draft.removed}
    own |= draft.stock.own
    # A file that was written since may need a part that the draft had deleted.
    needed = needed_by(stock, {key: own[key] for key in sound(Stock(own))[1]})
    return Stock(needed | own, {**stock.pictures, **draft.stock.pictures})


def _clash(saved: Stock, ours: Stock, theirs: Stock, draft: Pack) -> str:
    """Why two copies' changes to a library cannot both stand, if they cannot."""
    if ours is saved:
        return ""
    both = set(ours.unlike(saved)) & set(theirs.unlike(saved))
    keys = [key for key in ours.unlike(theirs) if key in both] or sound(_laid_over(ours, draft))[1]
    names = [theirs.name_of(key) for key in keys]
    names += [
        name
        for name, picture in draft.stock.pictures.items()
        if ours.pictures.get(name) not in (picture, saved.pictures.get(name))
    ]
    advice = "Import this pack to compare them, and to take the rest of its work"
    return f"another window had other changes to {', '.join(names)}. {advice}" if names else ""


def _written_since(draft: Path, folder: Folder, keys: Iterable[Key]) -> list[Path]:
    with suppress(OSError):
        kept = draft.stat().st_mtime_ns
        paths = (folder.paths[key] for key in keys if key in folder.paths)
        return [path for path in paths if path.stat().st_mtime_ns > kept]
    return []
