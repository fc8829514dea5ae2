"""A scenario's way in and out of the editor. Nothing unsaved is lost without a question."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from battledeck.core.errors import BadFile, BattledeckError
from battledeck.files.unsaved import Unsaved
from battledeck.lab.editor import sources
from battledeck.lab.editor.draft import Draft
from battledeck.lab.editor.easel import Easel
from battledeck.lab.editor.sources import Source
from battledeck_qt.editor.beginning import NewDialog, OpenDialog
from battledeck_qt.editor.desk import ScenarioDesk
from battledeck_qt.look import widgets
from battledeck_qt.shell.filing import ask_to_leave, explain, offer_way_out, warn_of_autosave
from battledeck_qt.shell.keeper import Autosaver
from battledeck_qt.studio.exporting import ask_file, ask_to_save

_KINDS = {"Scenarios (*.toml)": "toml"}
Role = QMessageBox.ButtonRole


class ScenarioFiling(QObject):
    def __init__(self, page: QWidget, desk: ScenarioDesk) -> None:
        super().__init__(page)
        self._page, self._desk = page, desk
        self._unsaved = Unsaved("scenario", ".draft")
        self.autosaver = Autosaver(self, self._keep)
        self.autosaver.failed.connect(lambda fault: warn_of_autosave(page, fault, "Save soon."))
        desk.changed.connect(self.autosaver.touch)

    def recover(self) -> str:
        """Takes up the work that was left unsaved, if any was. Gives what there is to tell."""
        if (path := self._unsaved.take_up()) is None:
            return ""
        try:
            self._desk.open(Easel.recovered(path))
        except BadFile as fault:
            return str(self._unsaved.set_aside(fault))
        return f"Recovered your unsaved work on {self._name}"

    @property
    def _name(self) -> str:
        return self._desk.draft.name or "this scenario"

    def _keep(self) -> None:
        easel = self._desk.easel
        if easel.unsaved:
            self._unsaved.keep(sources.packed(easel.draft, easel.source))
        else:
            self._unsaved.clear()

    def leave(self, go_on: Callable[[], object]) -> None:
        """The autosave keeps unsaved work, so there is nothing to ask unless that fails."""
        self._desk.settle()
        if self.autosaver.flush(quietly=True):
            go_on()
        else:
            save = partial(self.save_elsewhere, go_on)
            ask_to_leave(self._page, self.autosaver.fault, "Save elsewhere…", save, go_on)

    def _turn_to(self, easel: Easel) -> None:
        def turn() -> None:
            self._desk.open(easel)
            self.autosaver.flush()

        def save_first() -> None:
            if self.save():
                turn()

        if not self._desk.easel.unsaved:
            turn()
            return
        box = widgets.message(
            self._page, f"Save {self._name}?", "It has changes that are not saved."
        )
        for words, role, act in (
            ("Save", Role.AcceptRole, save_first),
            ("Discard", Role.DestructiveRole, turn),
        ):
            box.addButton(words, role).clicked.connect(partial(self._soon, act))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _soon(self, act: Callable[[], object], *_: object) -> None:
        """Once the dialog that asked has gone."""
        QTimer.singleShot(0, self, act)

    def new(self) -> None:
        def begin(draft: Draft) -> None:
            self._soon(partial(self._turn_to, Easel(draft, Source())))

        dialog = NewDialog(self._page, self._desk.draft.ruleset)
        dialog.made.connect(begin)
        dialog.open()

    def choose(self) -> None:
        dialog = OpenDialog(self._page)
        dialog.chosen.connect(lambda path: self._soon(partial(self.open, path)))
        dialog.other_wanted.connect(partial(self._soon, self._choose_file))
        dialog.open()

    def _choose_file(self) -> None:
        self._ask_for("Open a scenario", next(iter(_KINDS)), self.open)

    def choose_map(self) -> None:
        from battledeck_qt.tiled.dialog import MAP_FILTER  # It loads numpy.

        self._ask_for("Import a Tiled map", MAP_FILTER, self.import_map)

    def _ask_for(self, title: str, kind: str, use: Callable[[Path], object]) -> None:
        kinds = [kind, "All files (*)"]
        ask_file(self._page, title, kinds, lambda path: self._soon(partial(use, path))).open()

    def import_map(self, path: Path) -> None:
        from battledeck_qt.tiled.dialog import MapDialog

        try:
            dialog = MapDialog(self._page, path)
        except BattledeckError as error:
            widgets.message(self._page, "That map cannot be imported", explain(error)).open()
        else:
            dialog.imported.connect(self._open_text)
            dialog.open()

    def open(self, path: Path) -> None:
        """If that file is open already with changes, they stay."""
        easel = self._desk.easel
        if easel.unsaved and easel.source.path == path.absolute():
            return
        self._try_to_open(lambda: Easel(*sources.opened(path)))

    def _open_text(self, text: str) -> None:
        """A scenario that has no file yet."""
        name = Path("The imported map")
        self._try_to_open(lambda: Easel(sources.read(text, name), Source(text=text), unsaved=True))

    def _try_to_open(self, make: Callable[[], Easel]) -> None:
        try:
            easel = make()
        except BattledeckError as error:
            widgets.message(self._page, "That cannot be edited", explain(error)).open()
        else:
            self._turn_to(easel)

    def save(self, *, as_copy: bool = False, to: Path | None = None) -> bool:
        try:
            aside = self._desk.easel.save(as_copy=as_copy, to=to)
        except BattledeckError as error:
            title, way = "The scenario was not saved", "Save elsewhere…"
            box = offer_way_out(self._page, title, explain(error), way, self.save_elsewhere)
            box.addButton(QMessageBox.StandardButton.Cancel)
            box.open()
            return False
        self._desk.announce()
        self.autosaver.flush()
        path, unsound = self._desk.easel.source.path, any(p.grave for p in self._desk.problems)
        assert path is not None
        self._desk.said.emit(f"Saved {path.name}{', with problems still to put right' * unsound}")
        if aside:
            words = f"Something else had changed it since it was opened. That version is {aside}."
            widgets.message(self._page, f"Saved {path.name}", words).open()
        return True

    def save_elsewhere(self, then: Callable[[], object] = lambda: None) -> None:
        def write(path: Path) -> None:
            if self.save(to=path):
                self._soon(then)

        ask_to_save(self._page, "Save the scenario", self._name, _KINDS, write)

    def export(self) -> None:
        def write(path: Path) -> None:
            carried = len(
                sources.exported(self._desk.kit, self._desk.draft, self._desk.easel.source, path)
            )
            cargo = (
                f"carrying {carried} of your own files" if carried else "which needs only built-ins"
            )
            self._desk.said.emit(f"Exported {path.name}, {cargo}")

        ask_to_save(self._page, "Export as one file", self._name, _KINDS, write)
