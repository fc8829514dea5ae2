"""The tile numbers of a layer or chunk, however they were packed."""

import sys
import zlib
from base64 import b64decode

import numpy as np
from numpy.typing import NDArray

from battledeck.core.errors import Invalid
from battledeck.files.tiled.format import TILE_BITS

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Numbers = NDArray[np.int64]

_GID_BYTES = 4
_EITHER_HEADER = 32 + zlib.MAX_WBITS
"""Takes both gzip and zlib."""


def unpack(data: str | list[int], encoding: str, compression: str, count: int) -> Numbers:
    """Exactly so many, without their flip and rotation bits. No more is ever unpacked."""
    if not isinstance(data, str):
        gids = np.array(data, np.int64)
    elif encoding == "base64":
        raw = _inflate(_from_base64(data), compression, (count + 1) * _GID_BYTES)
        if len(raw) % _GID_BYTES:
            raise Invalid("", "its data ends in the middle of a tile")
        gids = np.frombuffer(raw, "<u4").astype(np.int64)
    elif encoding in ("csv", ""):
        gids = _from_csv(data, count)
    else:
        raise Invalid("", f'the encoding "{encoding[:40]}" is unknown. Use csv or base64.')
    if len(gids) != count:
        held = "more tiles" if len(gids) > count else f"{len(gids)} tiles"
        raise Invalid("", f"its size calls for {count} tiles, but it holds {held}")
    return gids & TILE_BITS


def _from_csv(text: str, count: int) -> Numbers:
    words = text.replace(",", " ").split(None, count + 1)[: count + 1]
    for word in words:
        if not (word.isascii() and word.isdigit() and len(word) <= 10 and int(word) < 2**32):
            raise Invalid("", f'"{word[:20]}" is not the number of a tile')
    return np.array(words, np.int64)


def _from_base64(text: str) -> bytes:
    try:
        return b64decode("".join(text.split()), validate=True)
    except ValueError as error:
        raise Invalid("", "its base64 data is damaged") from error


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed[:most]
    if compression not in ("gzip", "zlib", "zstd"):
        raise Invalid(
            "", f'the compression "{compression[:40]}" is unknown. Use gzip, zlib or zstd.'
        )
    stream = (
        zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_EITHER_HEADER)
    )
    try:
        raw = stream.decompress(packed, most)
    except (zlib.error, zstd.ZstdError) as error:
        raise Invalid("", f"its {compression} data is damaged") from error
    if len(raw) < most and not stream.eof:
        raise Invalid("", f"its {compression} data is cut short")
    return raw
