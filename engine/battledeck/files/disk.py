"""Reads text however it was saved, and writes so that a crash loses nothing."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from battledeck.core.errors import BadFile

# UTF-32 comes first, since its mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        facts = path.stat()
        _check_is_file(path, facts.st_mode)
        check_size(path, facts.st_size, limit)
        return path.read_bytes()
    except FileNotFoundError:
        raise BadFile(path, "there is no such file") from None
    except (OSError, ValueError) as error:
        raise BadFile(path, f"it cannot be read: {_cause(error)}") from error


def read_text(path: Path, limit: int) -> str:
    return as_text(path, read_bytes(path, limit))


def as_text(path: Path, data: bytes) -> str:
    text = _decode(path, data).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFile(path, "the file is empty")
    return text


def move(path: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        path.replace(target)
    except OSError as error:
        raise BadFile(path, f"it cannot be moved: {_cause(error)}") from error


def write_whole(path: Path, data: bytes, limit: int) -> None:
    """Replaces a file in one step, or leaves it as it was."""
    check_size(path, len(data), limit)
    try:
        with suppress(FileNotFoundError):
            _check_is_file(path, path.stat().st_mode)  # Renaming would replace a pipe or device.
        _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise BadFile(path, f"it cannot be written: {_cause(error)}") from error


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{token_hex(6)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _check_is_file(path: Path, mode: int) -> None:
    if not stat.S_ISREG(mode):
        raise BadFile(path, f"this is {'a folder, ' if stat.S_ISDIR(mode) else ''}not a file")


def check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise BadFile(path, f"it is {size / 1e6:.1f} MB, and the limit is {limit / 1e6:.0f} MB")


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
