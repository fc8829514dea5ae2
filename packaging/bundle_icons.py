"""The logo as an icon for Windows or macOS. Both formats are a list of PNG pictures."""

import struct
from pathlib import Path

from pinned_venv import ROOT
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

LOGO = ROOT / "assets" / "art" / "logo.svg"
_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write(folder: Path, platform: str) -> str | None:
    """A program on Linux holds no icon: its desktop entry names the logo itself."""
    if platform not in ("win32", "darwin"):
        return None
    path = folder / ("battledeck.ico" if platform == "win32" else "battledeck.icns")
    path.write_bytes(_ico() if platform == "win32" else _icns())
    return str(path)


def _png(size: int) -> bytes:
    image, buffer = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied), QBuffer()
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(LOGO)).render(painter)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _ico() -> bytes:
    pictures = [_png(size) for size in _ICO_SIZES]
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in zip(_ICO_SIZES, pictures, strict=True):
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def _icns() -> bytes:
    def block(tag: bytes, data: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(tag, _png(size)) for tag, size in _ICNS_SIZES.items()))
