"""Small marks that many drawings share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPainter,
    QPen,
    QPolygonF,
    QTransform,
)

from battledeck_qt.look import art, theme

Draw = Callable[[QPainter, QRectF], object]
Align = Qt.AlignmentFlag
LEFT = Align.AlignLeft | Align.AlignVCenter
RIGHT = Align.AlignRight | Align.AlignVCenter
CENTRE = Align.AlignCenter
_ONE_LINE = (Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine).value

# Seat 0 is a circle.
_SIDE_SHAPES = {
    1: ((0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)),
    2: ((0, -1.15), (1.15, 0.95), (-1.15, 0.95)),
    3: ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
}
SHAPES = len(_SIDE_SHAPES) + 1
_CORNERS, _SIDES = ((-1, -1), (1, 1), (1, -1), (-1, 1)), ((-1, 0), (1, 0))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, *_SIDES),
}


@contextmanager
def smooth(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


@contextmanager
def saved(painter: QPainter, opacity: float = 1) -> Iterator[None]:
    painter.save()
    painter.setOpacity(painter.opacity() * opacity)
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def enlarged(painter: QPainter, rect: QRectF, least_width: float = 0) -> Iterator[QRectF]:
    """Magnifies a drawing by the text size, as far as leaves it its least width.

    It gives the rectangle to draw in, with text of the usual size.
    """
    scale = max(1, min(theme.text_scale(), rect.width() / max(1, least_width)))
    with saved(painter), theme.using(theme.current()):
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        yield QRectF(QPointF(), rect.size() / scale)


def enlarging(draw: Draw) -> Draw:
    """The same drawing, for a place that grows with the text size."""

    def larger(painter: QPainter, rect: QRectF) -> None:
        with enlarged(painter, rect) as room:
            draw(painter, room)

    return larger


def square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def placing(source: QRectF, target: QRectF) -> QTransform:
    """Centres one rectangle in another, as large as fits without stretching."""
    scale = min(target.width() / source.width(), target.height() / source.height())
    corner = target.center() - source.center() * scale
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def image(painter: QPainter, target: QRectF, picture: QImage, source: QRectF) -> None:
    """Part of a picture, without the jagged edges that Qt leaves when it shrinks one by much."""
    part = picture.copy(source.toAlignedRect())
    pixels = painter.deviceTransform().mapRect(target).size().toSize()
    if painter.paintEngine().type() == QPaintEngine.Type.Raster and pixels.width() < part.width():
        part = part.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(target, part)


def pen(colour: QColor | None, width: float = 1, *, dashed: bool = False) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    result = QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        result.setDashPattern([2, 3])
    return result


def ink(painter: QPainter, fill: QColor | None, line: QColor | None, width: float = 1) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(pen(line, width))


def box(
    painter: QPainter,
    rect: QRectF,
    fill: QColor | None,
    line: QColor | None = None,
    radius: float = 3,
    width: float = 1,
) -> None:
    ink(painter, fill, line, width)
    painter.drawRoundedRect(rect, radius, radius)


def dot(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: QColor | None,
    line: QColor | None = None,
    width: float = 1,
) -> None:
    ink(painter, fill, line, width)
    painter.drawEllipse(centre, radius, radius)


def text(
    painter: QPainter, rect: QRectF, words: str, font: QFont, colour: QColor, align: Align = LEFT
) -> None:
    """One line. Enlarged text shrinks back to fit, and what is still too long is cut short."""
    painter.setFont(font := _fitted(font, words, rect))
    painter.setPen(colour)
    painter.drawText(rect, align.value | _ONE_LINE, _elided(words, QFont(font), rect.width() + 1))


@lru_cache(maxsize=4096)
def _elided(words: str, font: QFont, width: float) -> str:
    """Measuring takes as long as drawing. The font is kept, so it must be a copy."""
    return QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, width)


def _fitted(font: QFont, words: str, rect: QRectF) -> QFont:
    if theme.text_scale() == 1:
        return font
    font, usual = QFont(font), round(font.pixelSize() / theme.text_scale())
    while font.pixelSize() > usual and (
        font.pixelSize() + 2 > rect.height() or width_of(words, font) > rect.width()
    ):
        font.setPixelSize(font.pixelSize() - 1)
    return font


def width_of(words: str, font: QFont) -> float:
    return _width_of(words, QFont(font))


@lru_cache(maxsize=4096)
def _width_of(words: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(words)


def chip_rect(centre: QPointF, words: str, icon: str = "", size: str = "small") -> QRectF:
    font = theme.font(size, bold=True)
    height = font.pixelSize() + 8
    width = width_of(words, font) + 12 + (height - 4 if icon else 0)
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def chip(
    painter: QPainter, rect: QRectF, words: str, colour: QColor, icon: str = "", size: str = "small"
) -> None:
    """A few words on a plate that stays readable over anything."""
    box(painter, rect, theme.colour("panel", 0.94), theme.faded(colour, 0.7), 4)
    inset = rect.height() - 4 if icon else 0
    if icon:
        art.draw_icon(
            painter,
            icon,
            QPointF(rect.left() + 3 + inset / 2, rect.center().y()),
            inset - 3,
            colour,
        )
    text(painter, rect.adjusted(inset, 0, 0, 0), words, theme.font(size, bold=True), colour, CENTRE)


def side_mark(
    painter: QPainter, centre: QPointF, radius: float, seat: int, colour: QColor | None = None
) -> None:
    """A side's shape, in its own colour unless it is given another."""
    ink(painter, colour or theme.side(seat), None)
    if (shape := theme.shape_of(seat)) in _SIDE_SHAPES:
        corners = [centre + QPointF(x, y) * radius for x, y in _SIDE_SHAPES[shape]]
        painter.drawPolygon(QPolygonF(corners))
    else:
        painter.drawEllipse(centre, radius, radius)


def meter(painter: QPainter, rect: QRectF, share: float, colour: QColor) -> None:
    """A bar in thirds, like the boxes that it stands for."""
    third = (rect.width() - 2) / 3
    for index in range(3):
        part = QRectF(rect.left() + index * (third + 1), rect.top(), third, rect.height())
        box(painter, part, theme.colour("faint", 0.45), radius=1)
        if (filled := min(1, share * 3 - index)) > 0:
            part.setWidth(max(1.5, third * filled))
            box(painter, part, colour, radius=1)


def progress_bar(painter: QPainter, rect: QRectF, share: float, track: str = "raised") -> None:
    radius = rect.height() / 2
    box(painter, rect, theme.colour(track), radius=radius)
    done = QRectF(rect.left(), rect.top(), rect.width() * share, rect.height())
    box(painter, done, theme.colour("accent"), radius=radius)


def shortened(line: QLineF, by: float, most: float = 0.4) -> QLineF:
    """At each end, though by no more than a share of its length."""
    inset = min(most, by / max(1, line.length()))
    return QLineF(line.pointAt(inset), line.pointAt(1 - inset))


def die(painter: QPainter, rect: QRectF, face: int, *, lit: bool) -> None:
    box(painter, rect, theme.colour("accent" if lit else "hover"), radius=rect.width() / 5)
    for x, y in _PIPS[face]:
        spot = rect.center() + QPointF(x, y) * rect.width() * 0.26
        dot(painter, spot, rect.width() * 0.1, theme.colour("on-accent" if lit else "muted"))
