"""The SVG art, tinted, and drawn as vectors so that it is sharp at any scale."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPagedPaintDevice, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from battledeck.files.places import bundled
from battledeck_qt.look import theme

_ICON_SIZES = (16, 20, 24, 32, 48)


@lru_cache(maxsize=1)
def _files() -> dict[str, str]:
    folder = bundled("assets") / "art"
    return {
        path.relative_to(folder).with_suffix("").as_posix(): path.read_text("utf-8")
        for path in folder.rglob("*.svg")
    }


@lru_cache(maxsize=1024)
def _renderer(name: str, tint: str, on_paper: bool) -> QSvgRenderer:
    # A user's file may name an icon or a figure that does not exist.
    stand_in = "figures/human" if name.startswith("figures/") else "icons/module"
    source = _files().get(name) or _files()[stand_in]
    source = source.replace("currentColor", tint)
    if on_paper:
        from battledeck_qt.look.flattening import flattened

        source = flattened(source)
    return QSvgRenderer(source.encode())


def draw(painter: QPainter, name: str, rect: QRectF, tint: QColor | None = None) -> None:
    tint = tint or theme.colour("text")
    painter.save()
    painter.setOpacity(painter.opacity() * tint.alphaF())
    on_paper = isinstance(painter.device(), QPagedPaintDevice)
    _renderer(name, tint.name(), on_paper).render(painter, rect)
    painter.restore()


def draw_turned(
    painter: QPainter, name: str, centre: QPointF, size: float, angle: float, tint: QColor
) -> None:
    painter.save()
    painter.translate(centre)
    painter.rotate(angle)
    draw(painter, name, QRectF(-size / 2, -size / 2, size, size), tint)
    painter.restore()


def draw_icon(painter: QPainter, name: str, centre: QPointF, size: float, tint: QColor) -> None:
    """A figure can stand for one, under its whole name."""
    whole = name if name.startswith("figures/") else f"icons/{name}"
    draw_turned(painter, whole, centre, size, 0, tint)


def icon_names() -> list[str]:
    return _names("icons/")


def figure_names() -> list[str]:
    return _names("figures/")


def _names(folder: str) -> list[str]:
    return sorted(name.removeprefix(folder) for name in _files() if name.startswith(folder))


def icon(name: str, colour: str = "text") -> QIcon:
    return picture(f"icons/{name}", colour)


def picture(name: str, colour: str = "text") -> QIcon:
    result = QIcon()
    for mode, tint in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, "faint")):
        for side in _ICON_SIZES:
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                draw(painter, name, QRectF(pixmap.rect()), theme.colour(tint))
            result.addPixmap(pixmap, mode)
    return result
