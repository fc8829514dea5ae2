"""Reads text however it was saved, and writes so that a crash loses nothing."""

import codecs
import errno
import os
import shutil
import stat
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from math import ceil
from pathlib import Path
from tempfile import TemporaryFile

from battledeck.core.errors import BadFile

# UTF-32 comes first, since its mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_TEMPORARY = ".battledeck-{}.tmp"
_STRAY_SECONDS = 60
"""A temporary file that has lain untouched for this long was left by a crash."""
_CAUSES = {
    errno.ENOSPC: "there is no space left on the disk",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the file or its folder is read-only",
    errno.EEXIST: "a file is in the way of its folder",
    errno.ENOTDIR: "a file is in the way of its folder",
}


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        facts = path.stat()
        _check_is_file(path, facts.st_mode)
        check_size(path, facts.st_size, limit)
        with path.open("rb") as file:
            data = file.read(facts.st_size + 1)
            if len(data) > facts.st_size:  # It is growing, or does not know its size.
                data += file.read(limit)
        check_size(path, len(data), limit)
        return data
    except FileNotFoundError:
        raise BadFile(path, "there is no such file") from None
    except (OSError, ValueError) as error:
        raise BadFile(path, f"it cannot be read: {_cause(error)}") from error


def read_text(path: Path, limit: int) -> str:
    return as_text(path, read_bytes(path, limit))


def read_utf8(path: Path, limit: int) -> bytes:
    """Text as UTF-8. A large file that is so already is not copied."""
    data = read_bytes(path, limit)
    if data[:1].isascii() and data[:1].strip() and b"\0" not in data:
        with suppress(UnicodeDecodeError):
            pieces = (data[at : at + 2**20] for at in range(0, len(data), 2**20))
            deque(codecs.iterdecode(pieces, "utf-8"), maxlen=0)
            return data
    return as_text(path, data).encode()


def as_text(path: Path, data: bytes) -> str:
    text = _decode(path, data).replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise BadFile(path, "the file is empty")
    return text


def newest_first(folder: Path, pattern: str) -> list[tuple[Path, float]]:
    """The files that match, with their times."""
    found = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # Another copy of the game may just have removed it.
                found.append((path, path.stat().st_mtime))
    # Some disks keep times to two seconds only. Of ties, the higher number comes first.
    return sorted(found, key=lambda f: (f[1], len(f[0].name), f[0].name), reverse=True)


def move(path: Path, target: Path) -> None:
    with failing(path, "moved"):
        target.parent.mkdir(parents=True, exist_ok=True)
        path.replace(target)


def copy(path: Path, target: Path) -> None:
    with failing(target, "written"):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def write_whole(path: Path, data: bytes, limit: int) -> None:
    """Replaces a file in one step, or leaves it as it was."""
    write_together({path: data}, limit)


def write_together(files: Mapping[Path, bytes], limit: int) -> None:
    """All are on disk before the first takes its place, so a full disk changes none of them."""
    staged: list[tuple[Path, Path, Path]] = []
    try:
        for path, data in files.items():
            check_size(path, len(data), limit)
            with failing(path, "written"):
                target = _target_for(path)
                if not any(target.parent == other.parent for _, other, _ in staged[-1:]):
                    clear_strays(target.parent)
                temporary = target.with_name(_TEMPORARY.format(os.urandom(6).hex()))
                staged.append((path, target, temporary))
                _stage(target, temporary, data)
        for path, target, temporary in staged:
            with failing(path, "written"):
                temporary.replace(target)
    except BaseException:
        for _, _, temporary in staged:
            with suppress(OSError):
                temporary.unlink()
        raise
    for folder in {target.parent for _, target, _ in staged}:
        _flush_names(folder)


def why_unwritable(folder: Path) -> BadFile | None:
    """Tries a write where the folder is or would be made, and leaves nothing behind."""
    nearest = next((f for f in (folder, *folder.parents) if os.path.lexists(f)), folder)
    try:
        with failing(folder, "written"), TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b".")
    except BadFile as fault:
        return fault
    return None


def clear_strays(folder: Path) -> None:
    for path, written in newest_first(folder, _TEMPORARY.format("*")):
        if abs(time.time() - written) > _STRAY_SECONDS:
            with suppress(OSError):
                path.unlink()


@contextmanager
def failing(path: Path, verb: str) -> Iterator[None]:
    """Turns what the system says of a file into a message."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = _CAUSES.get(getattr(error, "errno", 0)) or _cause(error)
        raise BadFile(path, f"it cannot be {verb}: {cause}") from error


def _target_for(path: Path) -> Path:
    """Renaming would replace a link, a pipe or a read-only file as readily as any other."""
    with suppress(FileNotFoundError):
        _check_is_file(path, path.stat().st_mode)
        os.close(os.open(path, os.O_WRONLY))
    return Path(os.path.realpath(path))


def _stage(target: Path, temporary: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with temporary.open("xb") as file:
        with suppress(OSError):
            shutil.copymode(target, temporary)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _flush_names(folder: Path) -> None:
    """So that the renaming outlasts a power cut. Windows cannot open a folder to do this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _check_is_file(path: Path, mode: int) -> None:
    if not stat.S_ISREG(mode):
        raise BadFile(path, f"this is {'a folder, ' if stat.S_ISDIR(mode) else ''}not a file")


def check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise BadFile(path, f"it is {megabytes(size)} MB, and the limit is {limit / 1e6:.0f} MB")


def megabytes(size: int) -> float:
    """Rounded up, so that what is just over a limit never reads as equal to it."""
    return ceil(size / 1e5) / 10


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def _decode(path: Path, data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text
    raise BadFile(path, "this is not a text file, or it is cut off in the middle of a letter")
