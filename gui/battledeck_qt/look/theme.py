"""Colours, sizes and fonts, all from the theme file."""

import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from string import Template
from typing import Any

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from battledeck.files.places import bundled

NAMES = ("dark", "light")
INK_SAVING = "ink"
"""For paper only, so it is not among the window's."""
_current, _text_size = NAMES[0], 100
_style = ""
_liveries: tuple[tuple[int, str], ...] = ()
_tones: dict[str, str] = {}
_GROWING = ("tiny", "small", "body", "heading")
"""The sizes that follow the player's text size. Titles are large enough already."""

_Role = QPalette.ColorRole
_PALETTE = {
    "window": (_Role.Window,),
    "panel": (_Role.Base,),
    "raised": (_Role.Button, _Role.AlternateBase, _Role.ToolTipBase),
    "hover": (_Role.Highlight,),
    "faint": (_Role.PlaceholderText,),
    "accent": (_Role.Link, _Role.Accent),
    "text": (
        _Role.WindowText,
        _Role.Text,
        _Role.ButtonText,
        _Role.HighlightedText,
        _Role.ToolTipText,
    ),
}


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads((bundled("assets") / "theme.toml").read_text("utf-8"))


@cache
def _load_fonts() -> None:
    for path in (bundled("assets") / "fonts").glob("*.?tf"):
        QFontDatabase.addApplicationFont(str(path))


def current() -> str:
    return _current


def use(name: str, text_size: int = 100) -> None:
    global _current, _text_size, _style
    _current, _text_size = name if name in NAMES else NAMES[0], text_size
    _load_fonts()
    palette = QPalette(colour("raised"), colour("window"))
    for key, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(role, colour(key))
    names = {
        "art": (bundled("assets") / "art").as_posix(),
        **_file()[_current],
        **{f"size_{key}": size(key) for key in _file()["sizes"]},
        **_control_sizes(),
        **{f"font_{key}": value for key, value in _file()["fonts"].items()},
    }
    style = Template((bundled("assets") / "theme.qss").read_text("utf-8")).substitute(names)
    if style != _style:
        _style = style
        QApplication.setPalette(palette)
        QApplication.setFont(font())
        for window in QApplication.topLevelWidgets():
            if window.property("themed"):
                window.setStyleSheet(style)


def wear(window: QWidget) -> None:
    """Styles a window and all that is put in it, now and whenever the theme changes.

    A style sheet of the application's would be applied to each widget again for every frame that
    is built around it. This way a page is styled once, as it is put up.
    """
    window.setProperty("themed", True)
    window.setStyleSheet(_style)


@contextmanager
def trying_on(widget: QWidget) -> Iterator[None]:
    """For measuring a widget that may not be in its window yet."""
    if widget.window().property("themed"):
        yield
        return
    widget.setStyleSheet(_style)
    try:
        yield
    finally:
        widget.setStyleSheet("")


@contextmanager
def using(name: str) -> Iterator[None]:
    """Paints in any theme, with text of the usual size, and leaves the window as it is."""
    global _current, _text_size
    _load_fonts()
    before, _current, _text_size = (_current, _text_size), name, 100
    try:
        yield
    finally:
        _current, _text_size = before


def dress(liveries: Sequence[tuple[int, str]] = ()) -> None:
    """Gives each side the shape of some seat and a named colour. With none, each has its usual."""
    global _liveries, _tones
    _liveries = tuple(liveries)
    _tones = {f"side{seat}": name for seat, (_, name) in enumerate(liveries)}


@contextmanager
def dressed(liveries: Sequence[tuple[int, str]]) -> Iterator[None]:
    before = _liveries
    dress(liveries)
    try:
        yield
    finally:
        dress(before)


def liveries() -> Sequence[tuple[int, str]]:
    return _liveries


def shape_of(seat: int) -> int:
    return _liveries[seat][0] if 0 <= seat < len(_liveries) else seat


def look() -> tuple[object, ...]:
    """All that a kept picture depends on."""
    return _current, _text_size, _liveries


def text_scale() -> float:
    return _text_size / 100


def scaled(pixels: float) -> int:
    """Room for text, given what it takes at the usual size."""
    return round(pixels * text_scale())


def saving_ink() -> bool:
    return _current == INK_SAVING


def colour(name: str, alpha: float = 1) -> QColor:
    """Shared, like every font: copy it before changing it."""
    return _colour(_current, _tones.get(name, name), alpha)


@lru_cache(maxsize=512)
def _colour(theme: str, name: str, alpha: float) -> QColor:
    return faded(QColor(_file()[theme][name.replace("-", "_")]), alpha)


def side(seat: int, alpha: float = 1) -> QColor:
    return colour(f"side{seat}", alpha)


def faded(base: QColor, alpha: float) -> QColor:
    result = QColor(base)
    result.setAlphaF(base.alphaF() * max(0, min(1, alpha)))
    return result


def blend(base: QColor, other: QColor, share: float) -> QColor:
    """Opaque, since printers handle transparency badly."""
    pairs = (
        (base.redF(), other.redF()),
        (base.greenF(), other.greenF()),
        (base.blueF(), other.blueF()),
    )
    return QColor.fromRgbF(*(start + (end - start) * share for start, end in pairs))


def nudged(pixels: float) -> int:
    """For controls and cards, which stand in crowded rows, and so grow by half as much."""
    return round(pixels * (1 + text_scale()) / 2)


def _control_sizes() -> dict[str, int]:
    """A control gives up the padding that its larger text needs."""
    sizes = _file()["sizes"]
    grown = nudged(sizes["body"]) - sizes["body"]
    return {
        **{f"control_{name}": nudged(sizes[name]) for name in ("small", "body", "heading")},
        **{f"pad_{pixels}": max(pixels // 2, pixels - 3 * grown) for pixels in (4, 8, 10, 14)},
        "control_large": sizes["heading"],
    }


def size(name: str) -> int:
    pixels = int(_file()["sizes"][name])
    return scaled(pixels) if name in _GROWING else pixels


def font(name: str = "body", *, bold: bool = False, display: bool = False) -> QFont:
    return _font(size(name), bold, display)


@cache
def _font(pixels: int, bold: bool, display: bool) -> QFont:
    result = QFont(_file()["fonts"]["display" if display else "body"])
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight.DemiBold if bold or display else QFont.Weight.Normal)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # Play's ligatures leave a glyph that FreeType cannot load.
    result.setFeature(QFont.Tag("liga"), 0)
    return result
