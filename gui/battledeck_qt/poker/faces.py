"""The one painter of poker cards, for the screen and for print."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.legends import terms_of
from battledeck.fleet.modules import MODULE, ModuleType
from battledeck.fleet.officers import OFFICER_CARD, OfficerCard
from battledeck_qt.look.explained import Note
from battledeck_qt.poker import frame
from battledeck_qt.poker.module import paint_module
from battledeck_qt.poker.officer import paint_officer_card
from battledeck_qt.poker.ship import paint_ship

FACED = (SHIP, MODULE, OFFICER_CARD)
"""The kinds of document that have a card."""


def paint_face(painter: QPainter, rect: QRectF, stock: Stock, key: Key) -> list[Note]:
    """Centred in `rect`, as large as fits at 63.5 : 88.9. Other kinds paint nothing."""
    terms = terms_of(stock)
    with frame.placed(painter, rect) as page:
        match stock[key]:
            case Design() as design:
                paint_ship(page, terms, design, stock.pictures.get(design.picture, b""))
            case ModuleType() as module:
                paint_module(page, terms, module)
            case OfficerCard() as card:
                paint_officer_card(page, terms, card)
    return page.notes
