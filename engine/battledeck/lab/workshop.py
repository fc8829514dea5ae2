"""A library that is open for editing: its folder, its undo history, and a gesture under way."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from battledeck.core.content import Key
from battledeck.core.craft import Craft
from battledeck.core.history import History
from battledeck.files.changes import merged
from battledeck.files.folder import Folder
from battledeck.files.packs import needed_by
from battledeck.files.stock import Stock, sound
from battledeck.lab.bench import Bench

Change = Callable[[Bench], Bench]


class _Step(NamedTuple):
    """Choosing what to look at is no step, so undo and redo each need to know what was in hand."""

    before: Bench
    after: Bench


class Workshop:
    def __init__(self, craft: Craft, root: Path) -> None:
        self.folder = Folder(root, (kind := craft.designs[0]).ruleset)
        stock = self.folder.saved
        first = next(key for key in (*stock.own, *stock.documents) if key.kind is kind)
        self.bench = self._settled = Bench(craft, stock, first, first)
        self._gesture = ""
        self.history = History(_Step(self.bench, self.bench))

    @property
    def unsaved(self) -> list[Key]:
        return self.bench.stock.unlike(self.folder.saved)

    @property
    def as_saved(self) -> Bench | None:
        """The design in hand as last saved, or else what it was copied from."""
        return self._saved(self.bench.design)

    @property
    def focus_saved(self) -> Bench | None:
        """The same for the design that is being edited, which may be a part of that one."""
        return self._saved(self.bench.focus)

    def _saved(self, design: Key) -> Bench | None:
        bench, saved = self.bench, self.folder.saved
        for key in (design, bench.origins.get(design)):
            if key and key in saved:
                return Bench(bench.craft, saved, key, key)
        return None

    @property
    def undo_name(self) -> str | None:
        under_way = self.bench.stock.own != self._settled.stock.own
        return self._gesture if under_way else self.history.undo_name

    def try_out(self, name: str, change: Change) -> None:
        """Each try under one name replaces the last, so that one gesture is one step."""
        if name != self._gesture:
            self.settle()
        self.bench, self._gesture = change(self._settled), name

    def settle(self) -> None:
        if self.bench.stock.own != self._settled.stock.own:
            self.history.record(self._gesture, _Step(self._settled, self.bench))
        self._hold(self.bench)

    def abandon(self) -> None:
        self._hold(self._settled)

    def do(self, name: str, change: Change) -> None:
        self.try_out(name, change)
        self.settle()

    def undo(self) -> None:
        self.settle()
        step = self.history.present
        if self.history.undo():
            self._return_to(step.before)

    def redo(self) -> None:
        self.settle()
        if self.history.redo():
            self._return_to(self.history.present.after)

    def _return_to(self, bench: Bench) -> None:
        """Pictures stay as they are now, since one may have been repainted on disk."""
        self._hold(replace(bench, stock=bench.stock.with_pictures(self.bench.stock.pictures)))

    def _hold(self, bench: Bench) -> None:
        self.bench, self._settled, self._gesture = bench, bench, ""

    def save(self) -> list[Path]:
        """Takes in what has changed on disk first, so that no one's edit is overwritten."""
        self.settle()
        self.reload()
        return self.folder.write(self.bench.stock)

    def reload(self) -> list[Key]:
        """Merges the files that have changed into any unsaved work, as a step. Gives their keys."""
        before = self.folder.saved
        self.folder.read()
        if (after := self.folder.saved) == before:
            return []
        self.settle()
        changed, stock = after.unlike(before), self.bench.stock
        own = dict(stock.own)
        for key in changed:
            base, ours, theirs = (each.own.get(key) for each in (before, stock, after))
            # Unsaved changes outlive the deletion of their file.
            value = ours if theirs is None and ours != base else merged(base, ours, theirs)
            own[key] = value
        own = {key: value for key, value in own.items() if value is not None}
        # A part that either side deleted stays, while the other still uses it.
        wanting = {key: own[key] for key in sound(Stock(own))[1]}
        own = needed_by(Stock({**after.own, **stock.own}), wanting) | own
        # Changes that are not legal together are a clash, so the file's stand.
        own |= {key: after[key] for key in sound(Stock(own))[1] if key in after.own}
        whole = sound(Stock(own, {**stock.pictures, **after.pictures}))[0]
        names = ", ".join(self.folder.paths[key].name for key in changed[:3])
        self.do(f"reload {names}", lambda bench: bench.holding(whole))
        return changed
