"""Saving a game at the player's wish, and never leaving one unsaved."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from battledeck.core.errors import BadFile
from battledeck.files import shelf
from battledeck_qt.look import widgets
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.saves import file_dialog


class Filing(QObject):
    saved = Signal(str)

    def __init__(self, page: QWidget, keeper: Keeper) -> None:
        super().__init__(page)
        self._page, self._keeper = page, keeper
        keeper.failed.connect(self._autosave_failed)

    def save(self) -> None:
        if self._keeper.file is None:
            self.save_as()
        else:
            self.save_to(self._keeper.file)

    def save_as(self) -> None:
        with suppress(OSError):
            shelf.saves_folder().mkdir(parents=True, exist_ok=True)
        dialog = file_dialog(self._page, "Save the game", ["Saves (*.json)"])
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        # A title is the user's text, never a path.
        title = " ".join(re.findall(r"\w+", self._keeper.game.status.title)) or "Battle"
        dialog.selectFile(str(self._keeper.file or f"{title}.json"))
        dialog.fileSelected.connect(self.save_to, Qt.ConnectionType.QueuedConnection)
        dialog.open()

    def save_to(self, path: Path | str) -> None:
        try:
            self._keeper.save(Path(path))
        except BadFile as fault:
            widgets.message(self._page, "The game was not saved", str(fault)).open()
        else:
            self.saved.emit(Path(path).name)

    def leave(self, go_on: Callable[[], object]) -> None:
        """Goes on once the game is safe on disk, or the player says to lose it."""
        self._keeper.blockSignals(True)
        safe = self._keeper.flush()
        self._keeper.blockSignals(False)
        if safe:
            go_on()
            return
        box = widgets.message(
            self._page, "This game is not saved", "The autosave could not be written."
        )
        box.addButton("Save as…", QMessageBox.ButtonRole.AcceptRole).clicked.connect(self.save_as)
        lose = box.addButton("Lose it", QMessageBox.ButtonRole.DestructiveRole)
        lose.clicked.connect(lambda: QTimer.singleShot(0, self, go_on))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _autosave_failed(self, fault: BadFile) -> None:
        advice = "You can play on, and use Save as to keep the game somewhere else."
        widgets.message(self._page, "Autosave is not working", f"{fault}\n{advice}").open()
