"""What fills the window of a character's or a squad's card: figures in a pool of light."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient

from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.scenery import decoded, paint_picture
from battledeck_qt.poker.shapes import hexagon, towards
from battledeck_qt.poker.stamps import stamped
from battledeck_qt.sheets.outlines import FRAME, outlines

_MOST_FIGURES = 5


@stamped
def paint_likeness(
    painter: QPainter, rect: QRectF, tint: str, figures: tuple[str, ...], data: bytes = b""
) -> None:
    """The first figure stands in front, and the others to either side of it."""
    colour = theme.colour(tint)
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        _backdrop(painter, rect, colour)
        if (picture := decoded(data)) is not None:
            paint_picture(painter, rect, picture)
        else:
            _group(painter, rect, tint, figures[:_MOST_FIGURES])
    painter.fillRect(QRectF(rect.left(), rect.bottom(), rect.width(), 0.8), colour)


def _backdrop(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    centre = rect.center()
    if not theme.saving_ink():
        glow = QRadialGradient(centre, rect.width() * 0.58)
        for place, share in ((0, 0.42), (0.45, 0.16), (1, 0)):
            glow.setColorAt(place, theme.blend(theme.colour("space"), colour, share))
        painter.fillRect(rect, QBrush(glow))
    for scale, alpha in ((0.56, 0.55), (0.72, 0.32), (0.94, 0.18), (1.24, 0.1)):
        paint.ink(painter, None, theme.faded(colour, alpha), 0.7)
        painter.drawPolygon(hexagon(centre, rect.height() * scale))
    for way in map(towards, range(30, 390, 60)):
        painter.drawLine(QLineF(centre + way * rect.height() * 0.56, centre + way * rect.width()))


def _group(painter: QPainter, rect: QRectF, tint: str, figures: tuple[str, ...]) -> None:
    # The art is shaded for pale tints, which the colours of ink are not.
    with theme.using("dark"):
        colour = theme.colour(tint)
    colour = theme.blend(colour, theme.colour("panel"), 0.45 * theme.saving_ink())
    largest = min(rect.height() - 6, rect.width() * (0.5 if len(figures) == 1 else 0.42))
    for place, figure in reversed(list(enumerate(figures))):
        rank, side = (place + 1) // 2, -1 if place % 2 else 1
        size = largest * 0.8**rank
        offset = side * rank * rect.width() * 0.19 + (len(figures) % 2 == 0) * rect.width() * 0.08
        box = QRectF(0, 0, size, size)
        box.moveCenter(rect.center() + QPointF(offset, (largest - size) / 2))
        shade = theme.blend(colour, theme.colour("space"), 0.24 * rank)
        art.draw(painter, f"figures/{figure}", box, shade)


@stamped
def paint_cover(painter: QPainter, rect: QRectF, figure: str, armour: tuple[int, ...]) -> None:
    """A small body, on which the better armoured a location is, the brighter."""
    metal, best = theme.colour("armour"), max(1, *armour)
    with paint.saved(painter):
        painter.setTransform(paint.placing(FRAME, rect), combine=True)
        for value, shape in zip(armour, outlines(figure), strict=True):
            share = (0.45 + 0.55 * value / best) * bool(value)
            fill = theme.blend(theme.colour("raised"), metal, share)
            paint.ink(painter, fill, metal if value else theme.colour("muted"), 1.4)
            painter.drawPath(shape.path)
