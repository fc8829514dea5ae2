"""An open game: its screen, its result, its menu items and its file."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFileDialog, QMessageBox, QStackedWidget

from battledeck.core.errors import BadFile
from battledeck.files import shelf
from battledeck.files.games import Match
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import action, button
from battledeck_qt.shell import settings
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Mode
from battledeck_qt.shell.result import ResultPage
from battledeck_qt.shell.saves import file_dialog
from battledeck_qt.shell.session import Session

Key = QKeySequence.StandardKey


class Sitting(QStackedWidget):
    rematch_wanted = Signal(int)
    """The seat to take."""
    left = Signal()
    saved = Signal(str)

    def __init__(self, mode: Mode, game: Match, seat: int, source: Path | None) -> None:
        super().__init__()
        self._mode, self._layout_key = mode, f"layout/{game.ruleset.name}"
        self.session = Session(game, seat, mode.recall)
        self.keeper = Keeper(game, source)
        self._undo = action(self, "Undo", self.session.undo, Key.Undo, icon="undo")
        self._redo = action(self, "Redo", self.session.redo, Key.Redo, "Ctrl+Y", icon="redo")
        self._concede = action(self, "Concede…", self._ask_to_concede)
        self.game_screen = mode.screen(self.session, (self._undo, self._redo))
        self.addWidget(self.game_screen)
        self._first_layout = self.game_screen.saveState()
        self._arranged = self.game_screen.restoreState(settings.recall_bytes(self._layout_key))

        self.game_screen.result_wanted.connect(self.show_result)
        self.session.edited.connect(self.keeper.touch)
        self.session.jumped.connect(self.keeper.touch)
        self.session.played.connect(self.keeper.autosave)
        for signal in (self.session.edited, self.session.jumped, self.session.played):
            signal.connect(self._refresh)
        self.keeper.failed.connect(self._autosave_failed)
        self._refresh()
        self.menus = self._menus()

    def _menus(self) -> dict[str, list[QAction | None]]:
        own: dict[str, list[QAction | None]] = {
            "Game": [
                action(self, "Save", self.save, Key.Save),
                action(self, "Save as…", self.save_as, "Ctrl+Shift+S"),
                None,
                self._concede,
                action(self, "Rematch", lambda: self._rematch(0)),
                action(self, "Rematch on the other side", lambda: self._rematch(1)),
            ],
            "Edit": [self._undo, self._redo],
            "View": [action(self, "Reset panels", self._reset_panels)],
        }
        added = self.game_screen.menus
        return {title: [*own.get(title, ()), None, *added.get(title, ())] for title in own | added}

    def _reset_panels(self) -> None:
        self.game_screen.restoreState(self._first_layout)
        self.game_screen.arrange(self.window().height())

    def showEvent(self, _: QShowEvent) -> None:
        if not self._arranged:
            self._arranged = True
            self.game_screen.arrange(self.window().height())

    def _refresh(self) -> None:
        session = self.session
        for does, verb, name in (
            (self._undo, "Undo", session.undo_name),
            (self._redo, "Redo", session.redo_name),
        ):
            does.setEnabled(name is not None)
            does.setText(widgets.literal(f"{verb} {name or ''}".strip()))
            does.setToolTip(widgets.tip(f"{verb} {name or ''}"))
        self._concede.setEnabled(session.to_act)
        self._show_board()

    def show_result(self) -> None:
        self._show_board()
        page = ResultPage(
            self.session.view,
            self._mode.report(self.session),
            [
                button("Look at the board", self._show_board, "back", large=True),
                button("Start screen", self.left.emit, large=True),
                button("Swap sides", lambda: self._rematch(1), "rebalance", large=True),
                button("Rematch", lambda: self._rematch(0), "play", "primary", large=True),
            ],
        )
        self.setCurrentIndex(self.addWidget(page))
        self.game_screen.bar.hide()

    def _show_board(self) -> None:
        if result := self.widget(1):
            self.removeWidget(result)
            result.deleteLater()
            self.game_screen.bar.show()

    def _rematch(self, seats_along: int) -> None:
        seats = len(self.session.view.status.seats)
        self.rematch_wanted.emit((self.session.seat + seats_along) % seats)

    def _ask_to_concede(self) -> None:
        box = widgets.message(self, "Concede?", "Your side leaves the game. Undo takes this back.")
        give_up = box.addButton("Concede", QMessageBox.ButtonRole.AcceptRole)
        box.addButton("Fight on", QMessageBox.ButtonRole.RejectRole)
        give_up.clicked.connect(lambda: self.session.resign(self._mode.concession()))
        box.open()

    def save(self) -> None:
        if self.keeper.file is None:
            self.save_as()
        else:
            self.save_to(self.keeper.file)

    def save_as(self) -> None:
        with suppress(OSError):
            shelf.saves_folder().mkdir(parents=True, exist_ok=True)
        dialog = file_dialog(self, "Save the game", ["Saves (*.json)"])
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        # A title is the user's text, never a path.
        title = " ".join(re.findall(r"\w+", self.session.view.status.title)) or "Battle"
        dialog.selectFile(str(self.keeper.file or f"{title}.json"))
        dialog.fileSelected.connect(self.save_to, Qt.ConnectionType.QueuedConnection)
        dialog.open()

    def save_to(self, path: Path | str) -> None:
        try:
            self.keeper.save(Path(path))
        except BadFile as fault:
            widgets.message(self, "The game was not saved", str(fault)).open()
        else:
            self.saved.emit(Path(path).name)

    def leave(self, go_on: Callable[[], object]) -> None:
        """Goes on once the game is safe on disk, or the player says to lose it."""
        settings.remember(self._layout_key, self.game_screen.saveState())
        self.keeper.blockSignals(True)
        safe = self.keeper.flush()
        self.keeper.blockSignals(False)
        if safe:
            go_on()
            return
        box = widgets.message(self, "This game is not saved", "The autosave could not be written.")
        box.addButton("Save as…", QMessageBox.ButtonRole.AcceptRole).clicked.connect(self.save_as)
        lose = box.addButton("Lose it", QMessageBox.ButtonRole.DestructiveRole)
        lose.clicked.connect(lambda: QTimer.singleShot(0, self, go_on))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _autosave_failed(self, fault: BadFile) -> None:
        advice = "You can play on, and use Save as to keep the game somewhere else."
        widgets.message(self, "Autosave is not working", f"{fault}\n{advice}").open()
