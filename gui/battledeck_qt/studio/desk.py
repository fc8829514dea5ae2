"""The open library as the panels see it: changes go in, and signals come out."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from battledeck.core.content import Key
from battledeck.core.craft import Craft
from battledeck.core.errors import BadFile, BattledeckError
from battledeck.files.drafts import keep_draft, recover
from battledeck.files.library import files_in
from battledeck.files.stock import Stock
from battledeck.lab.bench import Bench
from battledeck.lab.rates import Rate
from battledeck.lab.workshop import Change, Workshop
from battledeck_qt.look.entries import enter_typing
from battledeck_qt.shell.keeper import Autosaver

_REST_MS = 120
_RELOAD_MS = 150
"""An editor may save a file in several steps."""


def later(owner: QObject, milliseconds: int, slot: Callable[[], object]) -> QTimer:
    """A timer for work that should wait until changes pause."""
    timer = QTimer(owner, singleShot=True, interval=milliseconds)
    timer.timeout.connect(lambda: slot())
    return timer


class Desk(QObject):
    changed = Signal()
    """At every move of a gesture. Only what is quick should follow this."""
    rested = Signal()
    """Once changes have paused."""
    selected = Signal()
    """Another design has been taken in hand."""
    opposed = Signal()
    """It has other rivals."""
    opened = Signal()
    said = Signal(str)

    def __init__(self, parent: QObject, craft: Craft, root: Path) -> None:
        super().__init__(parent)
        self._craft = craft
        self._rest = later(self, _REST_MS, self.rested.emit)
        self.autosaver = Autosaver(self, lambda: keep_draft(self.workshop.folder, self.stock))
        self._reload = later(self, _RELOAD_MS, self.reload)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._reload.start())
        self._watcher.directoryChanged.connect(lambda: self._reload.start())
        self.rivals: list[Key] = []
        self.measured = "", Rate()
        """The rivals of the design in hand, and its win rate against them so far."""
        self.news = ""
        """What opening the library brought, to be said once the screen is on show."""
        self.set_aside: list[BadFile] = []
        self.open(root)

    @property
    def bench(self) -> Bench:
        return self.workshop.bench

    @property
    def stock(self) -> Stock:
        return self.bench.stock

    def open(self, root: Path) -> None:
        self.workshop = Workshop(self._craft, root)
        stock, overtaken, self.set_aside = recover(self.workshop.folder)
        self.workshop.do("recover unsaved work", lambda bench: bench.holding(stock))
        if unsaved := self.workshop.unsaved:
            self.news = "Your unsaved work is back. Undo sets it aside."
            if overtaken:
                names = ", ".join(path.name for path in overtaken)
                self.news += f" Saving it would replace later changes to {names}."
            for key in (key for key in unsaved if key.kind.design and key in stock):
                self.select(key)
        self._watch()
        self.announce()
        self.opened.emit()
        self.selected.emit()

    def _watch(self) -> None:
        """Again after each change, since a file that is replaced is no longer watched."""
        folders = [folder for folder in self.workshop.folder.folders if folder.is_dir()]
        files = [path for folder in folders for path in files_in(folder, ".toml", ".png", ".jpg")]
        if old := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(old)
        if paths := [str(path) for path in (*folders, *files)]:
            self._watcher.addPaths(paths)

    def announce(self) -> None:
        self.changed.emit()
        self._rest.start()
        self.autosaver.touch()

    def _attempt(self, act: Callable[[], object]) -> bool:
        lineage = self.bench.lineage
        try:
            act()
        except BattledeckError as error:
            self.said.emit(str(error))
            return False
        finally:
            self.announce()
        if self.bench.lineage != lineage:
            self.selected.emit()
        return True

    def do(self, name: str, change: Change, *, live: bool = False) -> bool:
        """A live change is part of a gesture, which `settle` ends. False if it is refused."""
        enter_typing()
        act = self.workshop.try_out if live else self.workshop.do
        return self._attempt(lambda: act(name, change))

    def edit(self, name: str, change: Callable[[Any], Any], *, live: bool = False) -> bool:
        """Changes the document in hand."""
        return self.do(name, lambda b: b.editing(b.focus, change(b.document)), live=live)

    def settle(self) -> None:
        self._attempt(self.workshop.settle)

    def abandon(self) -> None:
        self._attempt(self.workshop.abandon)

    def undo(self) -> None:
        self._attempt(self.workshop.undo)

    def redo(self) -> None:
        self._attempt(self.workshop.redo)

    def select(self, key: Key) -> None:
        before = self.bench.design
        self.do(
            "",
            lambda bench: (
                replace(bench.selecting(key), replacing=False) if key in bench.stock else bench
            ),
        )
        if self.bench.design != before:
            self.selected.emit()

    def open_part(self, key: Key) -> None:
        self.do("", lambda bench: replace(bench.opening(key), replacing=False))

    def take_up(self, key: Key, value: Any) -> None:
        """A document from a file, which its library may not list: one with no suffix, say."""
        if key not in self.stock.own:
            self.do(f"open {key.id}", lambda bench: bench.taking({key: value}, {}))
        self.select(key)

    def rename(self, name: str, *, live: bool = False) -> None:
        saved = self.workshop.folder.paths
        self.do("rename", lambda bench: bench.renaming(bench.focus, name, saved), live=live)

    def save(self) -> list[Path]:
        # Should a crash come between two of its files, the draft brings back the rest.
        self.autosave()
        try:
            return self.workshop.save()
        finally:
            self._watch()
            self.announce()
            self.autosave()

    def reload(self) -> None:
        folder = self.workshop.folder
        before = folder.saved, list(map(str, folder.problems))
        if changed := self.workshop.reload():
            self.said.emit(f"Reloaded {', '.join(folder.paths[key].name for key in changed[:3])}")
        self._watch()
        if before != (folder.saved, list(map(str, folder.problems))):
            self.announce()

    def autosave(self) -> bool:
        """For a caller that will itself tell of a failure."""
        return self.autosaver.autosave(quietly=True)


class Part(QWidget):
    """A piece of a screen that follows the desk while it is on show."""

    quick = True
    """Whether it can keep up with a drag, or must wait for a pause."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        (desk.changed if self.quick else desk.rested).connect(self.follow)

    def follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, _: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.update()
