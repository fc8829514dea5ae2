"""The list of saves and autosaves, with a picture of each."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QDialog, QFileDialog, QListWidget, QWidget

from battledeck.core.errors import BadFile
from battledeck.core.nesting import Host
from battledeck.core.ruleset import PUBLIC, View
from battledeck.files import shelf
from battledeck.files.bouts import in_play
from battledeck.files.games import Match, load
from battledeck.files.saves import Outline
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.hosting import Sides, sides_of
from battledeck_qt.shell.jobs import Errand
from battledeck_qt.shell.mode import Mode

_THUMBNAIL = QSize(150, 84)
_LONG_BYTES = 300_000
"""A longer save is read in another process, or the list would stop answering meanwhile."""
_Glance = tuple[View | None, Sides | None, str]


def progress(game: Match | Outline) -> str:
    status = game.status
    when = f"{status.round_name} {status.round}"
    if status.stage:
        when = f"{when}: {status.stage}" if isinstance(game.ruleset, Host) else status.stage
    return f"{status.title}, {'finished in ' if status.outcome else ''}{when}"


def _caption(entry: shelf.Entry, note: str) -> str:
    name = "Autosave" if entry.automatic else entry.path.stem
    return f"{name}\n{note}\n{datetime.fromtimestamp(entry.time):%d %B %Y, %H:%M}"


def _is_long(path: Path) -> bool:
    try:
        return path.stat().st_size > _LONG_BYTES
    except OSError:
        return False


def _glance(path: Path) -> _Glance:
    """What an onlooker sees of a save and how far it has got, or why it cannot be opened."""
    try:
        game = load(path)
    except BadFile as fault:
        return None, None, f"Cannot be opened: {fault.cause}"
    return game.view(PUBLIC), sides_of(in_play(game)), progress(game)


def file_dialog(parent: QWidget, title: str, filters: list[str]) -> QFileDialog:
    with suppress(OSError):  # Qt takes a folder that is not there for the name of a file.
        shelf.saves_folder().mkdir(parents=True, exist_ok=True)
    dialog = QFileDialog(parent, title, str(shelf.saves_folder()))
    dialog.setNameFilters(filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


class SavesDialog(QDialog):
    chosen = Signal(str, bool)
    """A file, and whether to replay it."""

    def __init__(self, parent: QWidget, modes: Mapping[str, Mode]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Open a game")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(640, 540)
        self._modes, self._read = modes, 0
        self._entries = sorted(shelf.entries(), key=lambda entry: entry.automatic)
        self._list = QListWidget()
        self._list.setAccessibleName("Saves")
        self._list.setIconSize(_THUMBNAIL)
        self._list.setWordWrap(True)
        self._list.setProperty("look", "spaced")
        self._list.addItems([_caption(entry, "Reading…") for entry in self._entries])
        self._list.setCurrentRow(0)
        self._list.itemDoubleClicked.connect(lambda: self._open_current())
        accept = button("Open", self._open_current, look="primary")
        accept.setEnabled(bool(self._entries))
        accept.setDefault(True)
        replay = button("Replay", lambda: self._open_current(replay=True), "replay")
        replay.setEnabled(bool(self._entries))
        buttons = row(
            button("Another file…", self._browse, "open"),
            None,
            button("Cancel", self.reject),
            replay,
            accept,
        )
        heading = label("Saved games" if self._entries else "No saved games yet", "heading")
        self.setLayout(column(heading, self._list, buttons, margin=14))
        # One save at a time, so that a long list opens at once.
        self._reader = QTimer(self, singleShot=True)
        self._reader.timeout.connect(self._read_next)
        self._reader.start()
        self._errand = Errand(self)
        self._errand.arrived.connect(self._describe)

    def _read_next(self) -> None:
        if self._read == len(self._entries):
            return
        path = self._entries[self._read].path
        if _is_long(path):
            self._errand.start(partial(_glance, path), partial(_glance, path))
        else:
            self._describe(_glance(path))

    def _describe(self, glance: _Glance) -> None:
        item, entry = self._list.item(self._read), self._entries[self._read]
        view, sides, note = glance
        liveries = sides.liveries(self._modes[sides.view.ruleset]) if sides else ()
        ratio = self.devicePixelRatioF()
        picture, rect = QPixmap(_THUMBNAIL * ratio), QRectF(QPointF(), _THUMBNAIL)
        picture.setDevicePixelRatio(ratio)
        picture.fill(theme.colour("space"))
        with paint.smooth(picture) as painter, theme.dressed(liveries):
            if view:
                self._modes[view.ruleset].paint_map(painter, rect, view)
            else:
                art.draw_icon(painter, "warning", rect.center(), 32, theme.colour("warning"))
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)
        item.setIcon(icon)
        item.setText(_caption(entry, note))
        self._read += 1
        self._reader.start()

    def _open_current(self, *, replay: bool = False) -> None:
        self._choose(self._entries[self._list.currentRow()].path, replay)

    def _browse(self) -> None:
        filters = ["Saves, scenarios and designs (*.json *.toml)", "All files (*)"]
        dialog = file_dialog(self, "Open a file", filters)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._choose, Qt.ConnectionType.QueuedConnection)
        dialog.open()

    def _choose(self, path: Path | str, replay: bool = False) -> None:
        self.accept()
        self.chosen.emit(str(path), replay)
