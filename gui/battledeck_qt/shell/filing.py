"""Saving a game at the player's wish, and never leaving one unsaved."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from battledeck.core.errors import BadFile, BattledeckError
from battledeck.core.words import capital
from battledeck.files import shelf
from battledeck.files.disk import why_unwritable
from battledeck_qt.look import widgets
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.saves import file_dialog

Act = Callable[[], object]


def explain(error: BattledeckError) -> str:
    """For a box, in which a long path would bury the cause."""
    if not isinstance(error, BadFile):
        return str(error)
    stop = "." * error.cause[-1:].isalnum()
    return f"{capital(error.cause)}{stop}\n{error.file}"


def offer_way_out(page: QWidget, title: str, words: str, way: str, take: Act) -> QMessageBox:
    """A box that tells of a failed write, with a button to keep the work somewhere else."""
    box = widgets.message(page, title, words)
    button = box.addButton(way, QMessageBox.ButtonRole.AcceptRole)
    button.clicked.connect(lambda: QTimer.singleShot(0, page, take))
    box.setDefaultButton(button)
    return box


def warn_of_autosave(page: QWidget, fault: BadFile, advice: str) -> None:
    widgets.message(
        page.window(), "Autosave is not working", f"{explain(fault)}\n\n{advice}"
    ).open()


def ask_to_leave(page: QWidget, fault: BadFile | None, way: str, take: Act, go_on: Act) -> None:
    """For work that the autosave could not keep."""
    words = f"The autosave failed. {explain(fault) if fault else ''}"
    box = offer_way_out(page, "This is not saved", words, way, take)
    lose = box.addButton("Lose it", QMessageBox.ButtonRole.DestructiveRole)
    lose.clicked.connect(lambda: QTimer.singleShot(0, page, go_on))
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()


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

    def save_as(self, then: Act = lambda: None) -> None:
        with suppress(OSError):
            shelf.saves_folder().mkdir(parents=True, exist_ok=True)
        dialog = file_dialog(self._page, "Save the game", ["Saves (*.json)"])
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        # A title is the user's text, never a path.
        title = " ".join(re.findall(r"\w+", self._keeper.game.status.title)) or "Battle"
        path = self._keeper.file or shelf.saves_folder() / f"{title}.json"
        dialog.selectFile(str(Path.home() / path.name if why_unwritable(path.parent) else path))
        dialog.fileSelected.connect(
            lambda path: QTimer.singleShot(0, self, lambda: self.save_to(path, then))
        )
        dialog.open()

    def save_to(self, path: Path | str, then: Act = lambda: None) -> None:
        try:
            self._keeper.save(Path(path))
        except BadFile as fault:
            again = partial(self.save_as, then)
            box = offer_way_out(
                self._page, "The game was not saved", explain(fault), "Save as…", again
            )
            box.addButton(QMessageBox.StandardButton.Cancel)
            box.open()
        else:
            self.saved.emit(Path(path).name)
            then()

    def leave(self, go_on: Act) -> None:
        """Goes on once the game is safe on disk, or the player says to lose it."""
        if self._keeper.flush(quietly=True):
            go_on()
        else:
            rescue = partial(self.save_as, go_on)
            ask_to_leave(self._page, self._keeper.fault, "Save as…", rescue, go_on)

    def _autosave_failed(self, fault: BadFile) -> None:
        advice = "You can play on, and use Save as to keep the game somewhere else."
        warn_of_autosave(self._page, fault, advice)
