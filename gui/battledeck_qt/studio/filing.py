"""A library's way in and out: saving, other folders, spreadsheets, packs and print."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from battledeck.core.content import Key
from battledeck.core.errors import BadFile, BattledeckError
from battledeck.files import packs
from battledeck.files.spreadsheets import export_designs
from battledeck_qt.shell import settings
from battledeck_qt.shell.filing import ask_to_leave, explain, offer_way_out, warn_of_autosave
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exporting import TABLES, ask_file, ask_to_save
from battledeck_qt.studio.importing import ImportDialog

_IMPORTS = ["Spreadsheets and packs (*.csv *.tsv *.txt *.xlsx *.zip)", "All files (*)"]
_PACKS = {"Packs (*.zip)": "zip"}
_RESCUE = "Export a pack…"


class LibraryFiling(QObject):
    def __init__(self, page: QWidget, desk: Desk, listed: Callable[[], list[Key]]) -> None:
        super().__init__(page)
        self._page, self._desk, self._listed = page, desk, listed
        desk.autosaver.failed.connect(self._autosave_failed)

    @property
    def name(self) -> str:
        folder = self._desk.workshop.folder
        return "My library" if folder.is_home else folder.root.name

    def save(self) -> None:
        try:
            names = [path.name for path in self._desk.save()]
        except BattledeckError as error:
            title = "The library was not saved"
            box = offer_way_out(self._page, title, explain(error), _RESCUE, self._rescue)
            box.addButton(QMessageBox.StandardButton.Cancel)
            box.open()
        else:
            more = f" and {len(names) - 3} more" * (len(names) > 3)
            self._desk.said.emit(f"Saved {', '.join(names[:3]) or 'the library'}{more}")

    def leave(self, go_on: Callable[[], object]) -> None:
        """Unsaved work is kept as a draft, so there is nothing to ask unless that fails."""
        self._desk.settle()
        if self._desk.autosave():
            go_on()
        else:
            rescue = partial(self._rescue, go_on)
            ask_to_leave(self._page, self._desk.autosaver.fault, _RESCUE, rescue, go_on)

    def _autosave_failed(self, fault: BadFile) -> None:
        advice = "You can work on, and use Export a pack to keep your designs somewhere else."
        warn_of_autosave(self._page, fault, advice)

    def _rescue(self, then: Callable[[], object] = lambda: None) -> None:
        """All that is unsaved, whether it is listed or not."""
        stock = self._desk.stock
        keys = [key for key in self._desk.workshop.unsaved if key in stock.own]

        def write(path: Path) -> None:
            packs.write_pack(path, packs.pack_of(stock, keys or [self._desk.bench.design]))
            self._desk.said.emit(f"Your unsaved work is in {path.name}. Import brings it back.")
            QTimer.singleShot(0, self, then)

        ask_to_save(self._page, "Export the unsaved work", "Unsaved work", _PACKS, write)

    def open_library(self, root: Path, then: Callable[[], object] = lambda: None) -> None:
        def switch() -> None:
            if root != self._desk.workshop.folder.root:
                self._desk.open(root)
                settings.remember(
                    "library", "" if self._desk.workshop.folder.is_home else str(root)
                )
            then()

        self.leave(switch)

    def choose_library(self) -> None:
        dialog = ask_file(self._page, "Open a folder as a library", [], self.open_library)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def show_folder(self) -> None:
        root = self._desk.workshop.folder.root
        self._desk.said.emit(str(root))
        QDesktopServices.openUrl(QUrl.fromLocalFile(root))

    def import_file(self) -> None:
        def preview(path: Path) -> None:
            ImportDialog(self._page, self._desk, path).open()

        ask_file(self._page, "Import", _IMPORTS, preview).open()

    def export_spreadsheet(self) -> None:
        def write(path: Path) -> None:
            export_designs(path, self._desk.stock, keys := self._listed())
            self._desk.said.emit(f"Exported {len(keys)} to {path.name}")

        ask_to_save(self._page, "Export the listed designs", self.name, TABLES, write)

    def export_pack(self) -> None:
        """The designer's own among those listed or, if there are none, the design in hand."""
        stock = self._desk.stock
        keys = [key for key in self._listed() if key in stock.own] or [self._desk.bench.design]

        def write(path: Path) -> None:
            packs.write_pack(path, packs.pack_of(stock, keys))
            self._desk.said.emit(f"Packed {len(keys)}, with what they need, in {path.name}")

        name = stock.name_of(keys[0]) if len(keys) == 1 else self.name
        ask_to_save(self._page, "Export a pack", name, _PACKS, write)
