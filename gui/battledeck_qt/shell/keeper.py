"""Keeps what is open on disk."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from battledeck.core.errors import BadFile
from battledeck.files import shelf
from battledeck.files.games import Match

_PAUSE_MS = 1500
"""Edits are autosaved once they pause for this long."""
_LONGEST_WAIT_MS = 20_000
"""And this soon after the first of them, if they never pause."""
_LONG_STEPS = 300


class Autosaver(QObject):
    failed = Signal(object)
    """Said once, until an autosave works again."""

    def __init__(self, parent: QObject | None, write: Callable[[], object]) -> None:
        super().__init__(parent)
        self._write, self._unsaved = write, False
        self.fault: BadFile | None = None
        """Why the last autosave failed, if it did."""
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._deadline = QTimer(self, singleShot=True, interval=_LONGEST_WAIT_MS)
        for timer in (self._timer, self._deadline):
            timer.timeout.connect(self.flush)

    def touch(self) -> None:
        self._unsaved = True
        self._timer.start()
        if not self._deadline.isActive():
            self._deadline.start()

    def autosave(self, *, quietly: bool = False) -> bool:
        self._unsaved = True
        return self.flush(quietly=quietly)

    def flush(self, *, quietly: bool = False) -> bool:
        """False if some change is still not on disk. `quietly` leaves the caller to say so."""
        self._timer.stop()
        self._deadline.stop()
        if not self._unsaved:
            return True
        try:
            self._write()
        except BadFile as fault:
            first, self.fault = self.fault is None, fault
            if first and not quietly:
                self.failed.emit(fault)
            return False
        self._unsaved, self.fault = False, None
        return True


class Keeper(Autosaver):
    """Of a game."""

    def __init__(self, game: Match, source: Path | None, *, trial: bool = False) -> None:
        super().__init__(None, shelf.Autosaves(game, source, trial=trial).write)
        self.game = game
        self.file = None if source is None or shelf.Entry(source, 0).automatic else source
        """Where Save writes."""

    def keep_up(self) -> None:
        """After a round. A long game waits for a pause, since writing it would delay the next."""
        if len(self.game.history) > _LONG_STEPS:
            self.touch()
        else:
            self.autosave()

    def save(self, path: Path) -> None:
        self.game.save(path)
        self.file = path
        self.autosave()
        # With a copy of the player's own on disk, a failed autosave loses nothing.
        self._unsaved = False
