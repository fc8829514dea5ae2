"""Keeps the open game on disk."""

from pathlib import Path
from secrets import token_hex

from PySide6.QtCore import QObject, QTimer, Signal

from battledeck.core.errors import BadFile
from battledeck.files import shelf
from battledeck.files.games import Match

_PAUSE_MS = 1500
"""Edits are autosaved once they pause for this long."""


class Keeper(QObject):
    failed = Signal(object)
    """Said once, until an autosave works again."""

    def __init__(self, game: Match, source: Path | None) -> None:
        super().__init__()
        self.game = game
        automatic = source is not None and shelf.Entry(source, 0).automatic
        self.file = None if automatic else source
        """Where Save writes."""
        self._name = shelf.autosave_name(source) if source and automatic else token_hex(4)
        self._unsaved = False
        self._failing = False
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self.flush)

    def touch(self) -> None:
        self._unsaved = True
        self._timer.start()

    def autosave(self) -> bool:
        self._unsaved = True
        return self.flush()

    def flush(self) -> bool:
        """False if some change is still not on disk."""
        self._timer.stop()
        if not self._unsaved:
            return True
        try:
            shelf.autosave(self.game, self._name)
        except BadFile as fault:
            if not self._failing:
                self.failed.emit(fault)
            self._failing = True
            return False
        self._unsaved = self._failing = False
        return True

    def save(self, path: Path) -> None:
        self.game.save(path)
        self.file = path
        self.autosave()
        # With a copy of the player's own on disk, a failed autosave loses nothing.
        self._unsaved = False
