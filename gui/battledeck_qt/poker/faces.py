"""The one painter of poker cards, for the screen and for print."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.legends import terms_of
from battledeck.fleet.modules import MODULE, ModuleType
from battledeck.fleet.officers import OFFICER_CARD, OfficerCard
from battledeck.skirmish import tuning as skirmish
from battledeck.skirmish.arena import parade
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.squads import SQUAD, Squad, members_of
from battledeck_qt.look.explained import Note
from battledeck_qt.poker import frame
from battledeck_qt.poker.character import paint_character
from battledeck_qt.poker.module import paint_module
from battledeck_qt.poker.officer import paint_officer_card
from battledeck_qt.poker.ship import paint_ship
from battledeck_qt.poker.squad import paint_squad

FACED = (SHIP, MODULE, OFFICER_CARD, CHARACTER, SQUAD)
"""The kinds of document that have a card."""


def paint_face(painter: QPainter, rect: QRectF, stock: Stock, key: Key) -> list[Note]:
    """Centred in `rect`, as large as fits at 63.5 : 88.9. Other kinds paint nothing."""
    with frame.placed(painter, rect) as page:
        match stock[key]:
            case Design() as design:
                paint_ship(page, terms_of(stock), design, stock.pictures.get(design.picture, b""))
            case ModuleType() as module:
                paint_module(page, terms_of(stock), module)
            case OfficerCard() as card:
                paint_officer_card(page, terms_of(stock), card)
            case Character() as character:
                scene = parade(character, skirmish.catalogue_of(stock))
                paint_character(page, scene, stock.pictures.get(character.picture, b""))
            case Squad() as squad:
                paint_squad(page, squad, members_of(squad, stock), skirmish.catalogue_of(stock))
    return page.notes
