"""Words fitted to a box by shrinking and wrapping, in any script and alike at any scale."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from battledeck_qt.look import paint, theme

Style = Literal["plain", "bold", "display", "italic", "capitals"]

_FINE = 4
"""Fonts come in whole pixels, so type is set this many times too large and scaled down."""
_LEADING, _BASELINE = 1.2, 0.96
_SHRINK = 0.93
_WHOLE_WORDS = 0.62
"""Type shrinks to this share of its size before any word is broken."""
_LONGEST_FIGURE = 8
"""Anything this short may be a number, and is never broken."""
_Wrap = QTextOption.WrapMode


class _Setting(NamedTuple):
    layout: QTextLayout
    width: float
    height: float


def write(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: float,
    colour: QColor,
    align: paint.Align = paint.LEFT,
    style: Style = "plain",
) -> None:
    """All of the words, as plain text, at `size` or as much smaller as it takes."""
    setting = _fitted(words, rect.width(), rect.height(), size, align, style)
    slack = 0 if align & paint.Align.AlignTop else (rect.height() - setting.height) / 2
    painter.save()
    painter.translate(rect.left(), rect.top() + slack)
    painter.scale(1 / _FINE, 1 / _FINE)
    painter.setPen(colour)
    setting.layout.draw(painter, QPointF())
    painter.restore()


def extent(words: str, width: float, size: float, style: Style = "plain") -> tuple[float, float]:
    """The width and height that some words take if they wrap, and do not shrink."""
    pixels = round(size * _FINE)
    setting = _set(words, width, pixels, paint.LEFT, style, _Wrap.WrapAtWordBoundaryOrAnywhere)
    return setting.width, setting.height


@lru_cache(maxsize=64)
def excerpt(words: str, width: float, height: float, size: float, style: Style = "plain") -> str:
    """As much of some prose as fits at a size. With no room for a line, nothing."""
    words = " ".join(words.split())
    lines = int(height / (size * _LEADING))
    if not lines:
        return ""
    shown = words[: int(lines * width / size * 4)]  # No letter is under a quarter of its height.
    while shown:
        marked = shown if shown == words else f"{shown.rstrip(' ,.;:')}…"
        if (needed := extent(marked, width, size, style)[1]) <= height:
            return marked
        shown = shown[: int(len(shown) * min(0.97, 1.2 * height / needed))]
        shown = shown.rpartition(" ")[0] if " " in shown[-20:] else shown
    return ""


@lru_cache(maxsize=1024)
def _fitted(
    words: str, width: float, height: float, size: float, align: paint.Align, style: Style
) -> _Setting:
    pixels = round(size * _FINE)
    while True:
        whole = len(words) <= _LONGEST_FIGURE or pixels >= size * _FINE * _WHOLE_WORDS
        wrap = _Wrap.WordWrap if whole else _Wrap.WrapAtWordBoundaryOrAnywhere
        setting = _set(words, width, pixels, align, style, wrap)
        if pixels <= 1 or (setting.width <= width and setting.height <= height):
            break
        pixels = int(pixels * _SHRINK)
    # For a letter that no font has, the display font leaves a gap, and the body font a mark.
    if style == "display" and any(0 in run.glyphIndexes() for run in setting.layout.glyphRuns()):
        return _fitted(words, width, height, size, align, "bold")
    return setting


@lru_cache(maxsize=256)
def _set(
    words: str, width: float, pixels: int, align: paint.Align, style: Style, wrap: _Wrap
) -> _Setting:
    option = QTextOption(align & paint.Align.AlignHorizontal_Mask | paint.Align.AlignAbsolute)
    option.setWrapMode(wrap)
    option.setUseDesignMetrics(True)
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    layout = QTextLayout(" ".join(words.split()), _font(pixels, style))
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    widest = top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FINE)
        # By baselines, since a fallback font may ask for lines of twice the height.
        line.setPosition(QPointF(0, top + pixels * _BASELINE - line.ascent()))
        widest, top = max(widest, line.naturalTextWidth()), top + pixels * _LEADING
    layout.endLayout()
    return _Setting(layout, widest / _FINE, top / _FINE)


@cache
def _font(pixels: int, style: Style) -> QFont:
    font = QFont(theme.font(bold=style in ("bold", "capitals"), display=style == "display"))
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setItalic(style == "italic")
    # These would swap signs for glyphs that cannot be found or copied in a PDF.
    font.setFeature(QFont.Tag("calt"), 0)
    if style == "capitals":
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    return font
