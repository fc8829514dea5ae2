"""The SVG art, tinted, and drawn afresh for each scale and angle so that it is always sharp."""

import os
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QPagedPaintDevice,
    QPainter,
    QPixmap,
    QPixmapCache,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from battledeck.files.places import bundled
from battledeck_qt.look import theme

_ICON_SIZES, _PICTURE_SIZES = (16, 18), (16, 32, 48)
_GRAIN = 4
"""Kept art is placed to this part of a pixel."""
_BLEED, _MOST_PIXELS = 3, 2_200_000


@cache
def _names(folder: str) -> tuple[str, ...]:
    files = os.listdir(bundled("assets") / "art" / folder)  # noqa: PTH208  Paths are slow to make.
    return tuple(sorted(file.removesuffix(".svg") for file in files if file.endswith(".svg")))


@cache
def _source(name: str) -> str:
    """A user's file may name an icon or a figure that does not exist."""
    folder, _, stem = name.partition("/")
    if stem and stem not in _names(folder):
        name = "figures/human" if folder == "figures" else "icons/module"
    return (bundled("assets") / "art" / f"{name}.svg").read_text("utf-8")


@lru_cache(maxsize=1024)
def _renderer(name: str, tint: str, on_paper: bool) -> QSvgRenderer:
    source = _source(name).replace("currentColor", tint)
    if on_paper:
        from battledeck_qt.look.flattening import flattened

        source = flattened(source)
    return QSvgRenderer(source.encode())


def draw(painter: QPainter, name: str, rect: QRectF, tint: QColor | None = None) -> None:
    tint = tint or theme.colour("text")
    painter.save()
    painter.setOpacity(painter.opacity() * tint.alphaF())
    device = painter.device()
    if not (isinstance(device, QWidget | QPixmap) and _draw_kept(painter, name, rect, tint.name())):
        _renderer(name, tint.name(), isinstance(device, QPagedPaintDevice)).render(painter, rect)
    painter.restore()


def _draw_kept(painter: QPainter, name: str, rect: QRectF, tint: str) -> bool:
    """From a picture made for these very pixels, unless that would be too large to keep."""
    device = painter.deviceTransform()
    turn = device.m11(), device.m12(), device.m21(), device.m22()
    left, across = divmod(round((corner := device.map(rect.topLeft())).x() * _GRAIN), _GRAIN)
    top, down = divmod(round(corner.y() * _GRAIN), _GRAIN)
    placing = QTransform(*turn, across / _GRAIN, down / _GRAIN)
    own = QRectF(0, 0, rect.width(), rect.height())
    room = placing.mapRect(own).toAlignedRect().adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)
    if own.isEmpty() or room.width() * room.height() > _MOST_PIXELS:
        return False
    key, picture = repr((name, tint, turn, across, down, own.width(), own.height())), QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(room.size())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as fresh:
            fresh.setTransform(placing * QTransform.fromTranslate(-room.x(), -room.y()))
            _renderer(name, tint, False).render(fresh, own)
        QPixmapCache.insert(key, picture)
    painter.setTransform(device.inverted()[0] * painter.transform())
    painter.drawPixmap(left + room.x(), top + room.y(), picture)
    return True


def draw_turned(
    painter: QPainter, name: str, centre: QPointF, size: float, angle: float, tint: QColor
) -> None:
    painter.save()
    painter.translate(centre)
    painter.rotate(angle)
    draw(painter, name, QRectF(-size / 2, -size / 2, size, size), tint)
    painter.restore()


def draw_icon(painter: QPainter, name: str, centre: QPointF, size: float, tint: QColor) -> None:
    """A figure or a piece of the galaxy can stand for one, under its whole name."""
    whole = name if name.startswith(("figures/", "galaxy/")) else f"icons/{name}"
    draw_turned(painter, whole, centre, size, 0, tint)


def icon_names() -> list[str]:
    return list(_names("icons"))


def figure_names() -> list[str]:
    return list(_names("figures"))


def icon(name: str, colour: str = "text", sizes: tuple[int, ...] = _ICON_SIZES) -> QIcon:
    tints = theme.colour(colour).rgba(), theme.colour("faint").rgba()
    return _icon(f"icons/{name}", _in_pixels(sizes), *tints)


def picture(name: str) -> QIcon:
    """For the desktop to show, at whatever size it likes."""
    return _icon(name, _in_pixels(_PICTURE_SIZES), theme.colour("text").rgba())


def _in_pixels(sizes: tuple[int, ...]) -> frozenset[int]:
    """For each screen's scale, since a resized picture is blurred."""
    ratios = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
    return frozenset(round(size * ratio) for size in sizes for ratio in ratios)


@lru_cache(maxsize=512)
def _icon(name: str, sides: frozenset[int], *tints: int) -> QIcon:
    """A second tint is for when it is disabled."""
    result = QIcon()
    for mode, tint in zip((QIcon.Mode.Normal, QIcon.Mode.Disabled), tints, strict=False):
        for side in sides:
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                draw(painter, name, QRectF(pixmap.rect()), QColor.fromRgba(tint))
            result.addPixmap(pixmap, mode)
    return result
