"""Modules as cards."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import capital
from battledeck.voyage import ships
from battledeck.voyage.counsel.goods import fittings
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Part
from battledeck_qt.decks.card import Face, card_size, stamp_card
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import grid
from battledeck_qt.sheets.sheet import Page

_GAP = 5


def part_face(setup: Setup, part: Part) -> Face:
    kind = ships.type_of(setup, part)
    line, help = fittings.part_line(setup, part), fittings.part_help(setup, part)
    return Face(kind.name, kind.icon, kind.role, line, part.tech, None, help, "Fitting modules")


def part_title(setup: Setup, part: Part) -> str:
    return capital(ships.part_name(setup, part))


def abreast(page: Page) -> int:
    return max(1, int((page.width + _GAP) // (card_size().width() + _GAP)))


def berths(page: Page, count: int, below: float) -> list[QRectF]:
    """Places for so many cards, in as many rows as they need, each with some room below it."""
    size = card_size()
    cells = grid(page, count, abreast(page), size.height() + below, _GAP)
    return [QRectF(cell.left(), cell.top(), size.width(), cell.height()) for cell in cells]


def paint_berth(painter: QPainter, berth: QRectF, face: Face, *, chosen: bool) -> QRectF:
    """Gives the room that is left below the card."""
    card = QRectF(berth.topLeft(), card_size())
    if chosen:
        plate = berth.adjusted(-3, -3, 3, 1)
        paint.box(painter, plate, theme.colour("hover"), theme.colour("accent"), 7, 1.5)
    stamp_card(painter, card, face)
    return berth.adjusted(0, card.height() + 2, 0, 0)
