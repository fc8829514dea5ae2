"""Puts pages into a PDF, into pictures or through a printer, a little at a time.

Each job is a generator that yields the share that it has done. Closing one early writes nothing.
"""

from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from battledeck.core.errors import BadFile, BattledeckError
from battledeck.core.limits import SAVE_BYTES
from battledeck.files.disk import write_together
from battledeck_qt.look import paint, theme
from battledeck_qt.printing.pieces import INCH, Leaf

Job = Generator[float, None, None]

_BREATH = 0.01
"""Seconds to wait for another thread, before the window gets a turn."""


def files_for(leaves: Sequence[Leaf], path: Path) -> list[Path]:
    """The first picture takes the name given, and the others add their number or label."""
    suffix = path.suffix.lower()
    if suffix not in (".pdf", ".png"):
        raise BadFile(path, "its name must end in .pdf or .png")
    if suffix == ".pdf":
        if leaves[0].grid:
            raise BadFile(path, "Tabletop Simulator reads pictures, so its name must end in .png")
        return [path]
    others = (leaf.label or number for number, leaf in enumerate(leaves[1:], 2))
    return [path, *(path.with_stem(f"{path.stem}-{ending}") for ending in others)]


def saving(leaves: Sequence[Leaf], path: Path, title: str) -> Job:
    files, contents = files_for(leaves, path), list[bytes]()
    if path.suffix.lower() == ".pdf":
        yield from _pdf(leaves, title, contents)
    else:
        yield from _pngs(leaves, contents)
    write_together(dict(zip(files, contents, strict=True)), SAVE_BYTES)


def lay_paper(device: QPagedPaintDevice, leaf: Leaf) -> None:
    """A printer knows its papers only upright, so a wide page is one of those, turned."""
    wide, way = leaf.size.width() > leaf.size.height(), QPageLayout.Orientation
    size = leaf.size.transposed() if wide else leaf.size
    device.setPageSize(QPageSize(size, QPageSize.Unit.Millimeter))
    device.setPageOrientation(way.Landscape if wide else way.Portrait)


def paging(leaves: Sequence[Leaf], device: QPagedPaintDevice) -> Job:
    """At actual size, in the middle of whatever paper the device has."""
    painter = QPainter()
    if not painter.begin(device):
        raise BattledeckError("The printer would not start.")
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, leaf in enumerate(leaves):
            if number and not device.newPage():
                raise BattledeckError(f"The printer stopped at page {number + 1}.")
            place = QRectF(QPointF(), leaf.size * device.logicalDpiX() / INCH)
            place.moveCenter(QPointF(device.width(), device.height()) / 2)
            for share in _stroking(painter, leaf, place):
                yield (number + share) / len(leaves)
    finally:
        painter.end()


def blank(pixels: QSize) -> QImage:
    picture = QImage(pixels, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    return picture


def picturing(leaf: Leaf, picture: QImage) -> Job:
    with paint.smooth(picture) as painter:
        yield from _stroking(painter, leaf, QRectF(picture.rect()))


def _stroking(painter: QPainter, leaf: Leaf, place: QRectF) -> Job:
    placing = paint.placing(QRectF(QPointF(), leaf.size), place)
    for number, stroke in enumerate(leaf.strokes, 1):
        with theme.using(leaf.theme), paint.saved(painter):
            painter.setTransform(placing)
            stroke(painter)
        yield number / len(leaf.strokes)


def _pdf(leaves: Sequence[Leaf], title: str, contents: list[bytes]) -> Job:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Battledeck")
    lay_paper(writer, leaves[0])
    writer.setPageMargins(QMarginsF())
    yield from paging(leaves, writer)
    contents.append(bytes(buffer.data().data()))


def _pngs(leaves: Sequence[Leaf], contents: list[bytes]) -> Job:
    # Compressing takes longer than painting, and lets go of the interpreter while it does.
    pool = ThreadPoolExecutor(1)
    try:
        for number, leaf in enumerate(leaves):
            picture = blank(leaf.pixels)
            for share in picturing(leaf, picture):
                yield (number + share / 2) / len(leaves)
            compressed = pool.submit(_png, picture, leaf.dpi)
            while not wait([compressed], _BREATH).done:
                yield (number + 0.5) / len(leaves)
            contents.append(compressed.result())
    finally:
        pool.shutdown(wait=False)


def _png(picture: QImage, dpi: float) -> bytes:
    dots = round(dpi / INCH * 1000)
    picture.setDotsPerMeterX(dots)
    picture.setDotsPerMeterY(dots)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture)
    return bytes(buffer.data().data())
