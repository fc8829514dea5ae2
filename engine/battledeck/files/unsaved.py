"""An editor's unsaved work, kept so that a crash or Quit loses nothing."""

from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.disk import move, newest_first, write_whole
from battledeck.files.holds import Hold
from battledeck.files.places import autosaves_folder, home


class Unsaved:
    """Each running copy has a file of its own, and may take up one that another has left."""

    def __init__(self, name: str, suffix: str) -> None:
        self._name, self._suffix = name, suffix
        self._hold: Hold | None = None

    @property
    def path(self) -> Path:
        """Where this copy keeps it."""
        self._hold = self._hold or Hold(f"{self._name}.{token_hex(4)}")
        self._hold.take()
        return autosaves_folder() / f"{self._hold.name}{self._suffix}"

    def keep(self, data: bytes) -> None:
        write_whole(self.path, data, DATA_FILE_BYTES)

    def clear(self) -> None:
        if self._hold:
            with suppress(OSError):
                self.path.unlink(missing_ok=True)
                self._retire()

    def left(self) -> list[Path]:
        """The files that no other running copy has, newest first."""
        files = newest_first(autosaves_folder(), f"{self._name}.*{self._suffix}")
        return [path for path, _ in files if Hold(path.stem).take()]

    def take_up(self) -> Path | None:
        """This copy's file, or else the newest that was left, which becomes this copy's."""
        if self._hold and self.path.exists():
            return self.path
        return next((path for path in self.left() if self._adopt(path)), None)

    def others(self) -> list["Unsaved"]:
        """What more was left, each now in this copy's hands."""
        mine = self._hold and self._hold.name
        found = ((Unsaved(self._name, self._suffix), path) for path in self.left())
        return [other for other, path in found if path.stem != mine and other._adopt(path)]

    def move_aside(self) -> Path:
        """To where no autosave replaces it, and no editor takes it up."""
        path = self.path
        try:
            move(path, aside := home() / "set-aside" / path.name)
        finally:
            self._retire()
        return aside

    def set_aside(self, fault: BadFile) -> BadFile:
        """For a file that will not load. Gives what to tell its owner."""
        path = self.path
        with suppress(BadFile):
            path = self.move_aside()
        return BadFile(path, f"this unsaved work could not be recovered: {fault.cause}")

    def _adopt(self, path: Path) -> bool:
        if taken := (hold := Hold(path.stem)).take() and path.exists():
            self._hold = hold
        return taken

    def _retire(self) -> None:
        if self._hold:
            self._hold.retire()
        self._hold = None
