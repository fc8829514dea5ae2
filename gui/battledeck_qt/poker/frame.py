"""What every poker card is made of: a rim, a frame, a title, a medal and flavour text."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from battledeck_qt.look import paint, theme
from battledeck_qt.poker.shapes import chamfered, hexagon, wash
from battledeck_qt.poker.stamps import stamped
from battledeck_qt.printing.lettering import excerpt, extent, write
from battledeck_qt.printing.pieces import BLEED, CARD, UNITS
from battledeck_qt.sheets.sheet import Page

WHOLE = QRectF(QPointF(), CARD * UNITS)
RIM = BLEED * UNITS
"""As wide as the bleed, so that on a page each card's rim is its neighbour's bleed."""
FRAME = WHOLE.adjusted(RIM, RIM, -RIM, -RIM)
FOOT = FRAME.bottom() - 6
"""How far down a card's contents may reach."""
MEDAL = QRectF(FRAME.right() - 49, FRAME.top() + 3, 44, 44)
CUT = 9
_TITLE = 39
_FLAVOUR = 8.5


@contextmanager
def placed(painter: QPainter, rect: QRectF) -> Iterator[Page]:
    """Paints in a card's own units. Afterwards, the page's notes are in the caller's."""
    page, placing = Page(painter, FRAME.adjusted(5, _TITLE, -5, 0)), paint.placing(WHOLE, rect)
    with paint.saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(placing, combine=True)
        yield page
    page.notes[:] = [note._replace(rect=placing.mapRect(note.rect)) for note in page.notes]


@stamped
def paint_blank(painter: QPainter, rect: QRectF, tint: str, name: str, kind: str) -> None:
    """A card with nothing on it but its title."""
    colour, frame = theme.colour(tint), rect.adjusted(RIM, RIM, -RIM, -RIM)
    paint.box(painter, rect, theme.colour("rim"), radius=RIM)
    paint.ink(painter, wash(colour, 0.03), colour, 2)
    painter.drawPolygon(chamfered(frame.adjusted(1, 1, -1, -1), CUT, CUT))
    banner = QRectF(frame.left(), frame.top(), frame.width(), _TITLE)
    paint_banner(painter, banner, colour)
    room = banner.adjusted(10, 2.5, -50, -12)
    write(painter, room, name, 20, on_banner(), style="display")
    below = QRectF(room.left(), room.bottom() - 0.5, room.width(), 10.5)
    write(painter, below, kind, 8, on_banner(), style="capitals")


def paint_banner(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    if theme.saving_ink():
        paint.ink(painter, None, colour, 2)
        painter.drawPolygon(chamfered(rect.adjusted(1, 1, -1, -1), CUT, 0))
        return
    sheen = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    sheen.setColorAt(0, colour.lighter(116))
    sheen.setColorAt(1, colour.darker(112))
    painter.setPen(paint.pen(None))
    painter.setBrush(sheen)
    painter.drawPolygon(chamfered(rect, CUT, 0))


def on_banner() -> QColor:
    return theme.colour("text" if theme.saving_ink() else "on-accent")


def paint_medal(painter: QPainter, rect: QRectF, tint: str, figure: str, unit: str) -> None:
    centre, side, colour = rect.center(), rect.width(), theme.colour(tint)
    paint.ink(painter, theme.colour("panel"), colour, side / 24)
    painter.drawPolygon(hexagon(centre, side / 2))
    upper = QRectF(-0.36 * side, -0.33 * side, 0.72 * side, 0.47 * side).translated(centre)
    write(painter, upper, figure, side * 0.39, theme.colour("text"), paint.CENTRE, "display")
    lower = QRectF(-0.32 * side, 0.1 * side, 0.64 * side, 0.18 * side).translated(centre)
    write(painter, lower, unit, side * 0.14, colour, paint.CENTRE, "capitals")


def window(page: Page, height: float) -> QRectF:
    """The place for a card's art, from one side of the frame to the other."""
    return page.take(height, 4).adjusted(-3, 0, 3, 0)


def flavour_height(page: Page, words: str, room: float) -> float:
    """What some flavour text would take of the room that there is."""
    shown = excerpt(words, page.width - 10, max(0, room - 4), _FLAVOUR, "italic")
    return extent(shown, page.width - 10, _FLAVOUR, "italic")[1] + 4 if shown else 0


def paint_flavour(page: Page, words: str) -> None:
    """In whatever is left of the card."""
    rect = QRectF(page.left + 5, page.top, page.width - 10, max(0, FOOT - page.top))
    if shown := excerpt(words, rect.width(), rect.height(), _FLAVOUR, "italic"):
        write(page.painter, rect, shown, _FLAVOUR, theme.colour("muted"), paint.CENTRE, "italic")
