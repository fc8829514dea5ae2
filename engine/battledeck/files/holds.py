"""How running copies of the game keep off each other's autosaves."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from battledeck.files.places import home

if TYPE_CHECKING:
    from filelock import BaseFileLock

_taken: "WeakValueDictionary[Path, BaseFileLock]" = WeakValueDictionary()


class Hold:
    """This copy's claim to a name. It ends with the object or the process, even in a crash."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._path = home() / ".holds" / f"{name}.lock"
        self._lock: BaseFileLock | None = None

    def take(self) -> bool:
        """False only if another copy has it. Where no lock can be made, no autosave can either."""
        from filelock import FileLock, Timeout  # It is slow to import.

        lock = _taken.get(self._path) or FileLock(self._path, thread_local=False)
        try:
            if not lock.is_locked:
                lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            return True
        self._lock = _taken[self._path] = lock
        return True

    def retire(self) -> None:
        """For a name that will never be used again."""
        self._lock = None
        with suppress(OSError):
            self._path.unlink()
