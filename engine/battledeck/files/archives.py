"""Unpacks zip files, which may be small and yet hold far more than they say."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from battledeck.core.errors import BadFile
from battledeck.core.limits import ZIP_ENTRIES

_ENTRY = b"PK\x01\x02"
_UNUSUAL = "it has a password, or is packed in an unusual way"


@contextmanager
def opened(path: Path, data: bytes, what: str) -> Iterator[ZipFile]:
    """`what` is what it should be, such as "a pack". Read its members with `unpacked`."""
    if data.count(_ENTRY) > ZIP_ENTRIES:  # Opening it lists them all.
        raise BadFile(path, f"it holds more files than the limit of {ZIP_ENTRIES:,} for a zip")
    try:
        with ZipFile(BytesIO(data)) as archive:
            yield archive
    except (BadZipFile, zlib.error, EOFError, ValueError, OSError, OverflowError) as error:
        raise BadFile(path, f"this is not {what}, or it is damaged or cut short") from error
    except RuntimeError as error:
        raise BadFile(path, _UNUSUAL) from error


def unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    """No more than its declared size, which `ZipFile.read` checks only after unpacking it all."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others take no such bound.
        raise NotImplementedError(_UNUSUAL)
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
