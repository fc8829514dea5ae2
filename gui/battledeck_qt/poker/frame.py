"""What every poker card is made of: a rim, a frame, a title, a window and a foot."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import cos, radians, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPolygonF, QRadialGradient

from battledeck_qt.look import art, paint, theme
from battledeck_qt.printing.lettering import excerpt, extent, write
from battledeck_qt.printing.pieces import BLEED, CARD
from battledeck_qt.sheets.sheet import Page

UNITS = 4
"""To the millimetre. On the screen, a unit is about a pixel."""
WHOLE = QRectF(QPointF(), CARD * UNITS)
_RIM = BLEED * UNITS
"""As wide as the bleed, so that on a page each card's rim is its neighbour's bleed."""
FRAME = WHOLE.adjusted(_RIM, _RIM, -_RIM, -_RIM)
FOOT = FRAME.bottom() - 6
"""How far down a card's contents may reach."""
_CUT = 9
_TITLE = 39
_FLAVOUR = 8.5


@contextmanager
def blank(painter: QPainter, rect: QRectF) -> Iterator[Page]:
    """A bare card in its own units. Afterwards, the page's notes are in the caller's."""
    page = Page(painter, FRAME.adjusted(5, 0, -5, 0))
    with paint.saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        placing = paint.placing(WHOLE, rect)
        painter.setTransform(placing, combine=True)
        paint.box(painter, WHOLE, theme.colour("rim"), radius=_RIM)
        yield page
    page.notes[:] = [note._replace(rect=placing.mapRect(note.rect)) for note in page.notes]


def chamfered(rect: QRectF, top: float, bottom: float) -> QPolygonF:
    """With its upper and lower corners cut off."""
    left, right, up, down = rect.left(), rect.right(), rect.top(), rect.bottom()
    corners = (
        *((left, up + top), (left + top, up), (right - top, up), (right, up + top)),
        *((right, down - bottom), (right - bottom, down), (left + bottom, down)),
        (left, down - bottom),
    )
    return QPolygonF([QPointF(x, y) for x, y in corners])


def towards(angle: float) -> QPointF:
    """One unit, at some degrees clockwise from east."""
    return QPointF(cos(radians(angle)), sin(radians(angle)))


def hexagon(centre: QPointF, radius: float) -> QPolygonF:
    return QPolygonF([centre + towards(angle) * radius for angle in range(30, 390, 60)])


def wash(colour: QColor, share: float) -> QColor:
    """The card's own colour, with a share of another unless ink is to be saved."""
    return theme.blend(theme.colour("panel"), colour, 0 if theme.saving_ink() else share)


def plate(painter: QPainter, rect: QRectF, colour: QColor, share: float = 0.1) -> None:
    edge = theme.blend(theme.colour("panel"), colour, 0.45)
    paint.box(painter, rect, wash(colour, share), edge, 3, 0.6)


def ground(page: Page, colour: QColor) -> None:
    paint.ink(page.painter, wash(colour, 0.03), None)
    page.painter.drawPolygon(chamfered(FRAME, _CUT, _CUT))
    page.top = FRAME.top() + _TITLE


def title(page: Page, name: str, kind: str, colour: QColor) -> QRectF:
    """The frame and its banner, which go on last. Returns the place for a medal."""
    painter, banner = page.painter, QRectF(FRAME.left(), FRAME.top(), FRAME.width(), _TITLE)
    paint_banner(painter, banner, colour)
    paint.ink(painter, None, colour, 2)
    painter.drawPolygon(chamfered(FRAME.adjusted(1, 1, -1, -1), _CUT, _CUT))
    room, ink = banner.adjusted(10, 2.5, -50, -12), on_banner()
    write(painter, room, name, 20, ink, style="display")
    below = QRectF(room.left(), room.bottom() - 0.5, room.width(), 10.5)
    write(painter, below, kind, 8, ink, style="capitals")
    return QRectF(banner.right() - 48, banner.top() + 2, 44, 44)


def paint_banner(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    if theme.saving_ink():
        painter.setPen(paint.pen(colour, 1.2))
        painter.drawLine(rect.bottomLeft() + QPointF(1, 0), rect.bottomRight() - QPointF(1, 0))
        return
    sheen = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    sheen.setColorAt(0, colour.lighter(116))
    sheen.setColorAt(1, colour.darker(112))
    painter.setPen(paint.pen(None))
    painter.setBrush(sheen)
    painter.drawPolygon(chamfered(rect, _CUT, 0))


def on_banner() -> QColor:
    return theme.colour("text" if theme.saving_ink() else "on-accent")


def medal(
    painter: QPainter, rect: QRectF, colour: QColor, figure: str = "", unit: str = ""
) -> None:
    centre, side = rect.center(), rect.width()
    paint.ink(painter, theme.colour("panel"), colour, side / 24)
    painter.drawPolygon(hexagon(centre, side / 2))
    if figure:
        upper = QRectF(-0.36 * side, -0.33 * side, 0.72 * side, 0.47 * side).translated(centre)
        write(painter, upper, figure, side * 0.39, theme.colour("text"), paint.CENTRE, "display")
        lower = QRectF(-0.32 * side, 0.1 * side, 0.64 * side, 0.18 * side).translated(centre)
        write(painter, lower, unit, side * 0.14, colour, paint.CENTRE, "capitals")


def window(page: Page, height: float, colour: QColor, seed: str) -> QRectF:
    """A patch of glowing space from one side of the frame to the other."""
    painter, rect = page.painter, page.take(height, 4).adjusted(-4, 0, 4, 0)
    if not theme.saving_ink():
        glow = QRadialGradient(rect.center(), rect.width() * 0.58)
        for place, share in ((0, 0.5), (0.45, 0.17), (1, 0)):
            glow.setColorAt(place, theme.blend(theme.colour("space"), colour, share))
        painter.fillRect(rect, QBrush(glow))
        with paint.saved(painter):
            painter.translate(rect.topLeft())
            for width, stars in _stars(seed, rect.width(), height):
                painter.setPen(paint.pen(theme.colour("star"), width))
                painter.drawPoints(stars)
    edge = paint.pen(colour, 0.8)
    edge.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(edge)
    painter.drawLine(rect.bottomLeft(), rect.bottomRight())
    return rect


@lru_cache(maxsize=32)
def _stars(seed: str, width: float, height: float) -> list[tuple[float, QPolygonF]]:
    dice = Random(seed)

    def star() -> QPointF:
        return QPointF(dice.uniform(3, width - 3), dice.uniform(3, height - 3))

    return [(size, QPolygonF([star() for _ in range(n)])) for size, n in ((0.6, 34), (1.3, 10))]


def emblem(painter: QPainter, rect: QRectF, icon: str, colour: QColor) -> None:
    """A large icon in a hexagon, with rays, for a card that has no picture."""
    centre, radius = rect.center(), min(rect.height() * 0.42, 56)
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        paint.ink(painter, theme.faded(colour, 0.1), None)
        for angle in () if theme.saving_ink() else range(0, 360, 20):
            tips = [centre + towards(angle + side) * rect.width() for side in (-4, 4)]
            painter.drawPolygon(QPolygonF([centre, *tips]))
        for scale, alpha in ((1.2, 0.6), (1.55, 0.35), (2.05, 0.2)):
            paint.ink(painter, None, theme.faded(colour, alpha), 0.7)
            painter.drawPolygon(hexagon(centre, radius * scale))
    paint.ink(painter, wash(colour, 0.08), colour, 1.8)
    painter.drawPolygon(hexagon(centre, radius))
    art.draw_icon(painter, icon, centre, radius * 1.12, colour)


def flavour_height(page: Page, words: str, room: float) -> float:
    """What some flavour text would take of the room that there is."""
    shown = excerpt(words, page.width - 10, max(0, room - 4), _FLAVOUR, "italic")
    return extent(shown, page.width - 10, _FLAVOUR, "italic")[1] + 4 if shown else 0


def flavour(page: Page, words: str) -> None:
    """In whatever is left of the card."""
    rect = QRectF(page.left + 5, page.top, page.width - 10, max(0, FOOT - page.top))
    if shown := excerpt(words, rect.width(), rect.height(), _FLAVOUR, "italic"):
        write(page.painter, rect, shown, _FLAVOUR, theme.colour("muted"), paint.CENTRE, "italic")


def spread(rect: QRectF, parts: int, gap: float = 3) -> list[QRectF]:
    """Equal cells, side by side."""
    pitch = (rect.width() + gap) / max(1, parts)
    return [
        QRectF(rect.left() + index * pitch, rect.top(), pitch - gap, rect.height())
        for index in range(parts)
    ]
