"""The Shipyard: what ships give the studio."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.fleet.craft import Shipwright
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.modules import MODULE, ModuleType
from battledeck.fleet.officers import OFFICER_CARD, OfficerCard
from battledeck.fleet.tuning import TUNING, catalogue_of
from battledeck.lab.fitting import refit
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.poker.faces import paint_face
from battledeck_qt.poker.printing import print_dialog
from battledeck_qt.poker.scenery import decoded, paint_picture
from battledeck_qt.shipyard import card_editors
from battledeck_qt.shipyard.bill import paint_bill
from battledeck_qt.shipyard.deck import DefaultDeck
from battledeck_qt.shipyard.fitting_out import FittingOut
from battledeck_qt.shipyard.hull import hull_page
from battledeck_qt.shipyard.looks import looks_page
from battledeck_qt.shipyard.odds import OddsPanel
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.kit import Refit, StudioKit
from battledeck_qt.studio.revisions import RevisionsPanel
from battledeck_qt.studio.screen import StudioScreen
from battledeck_qt.studio.tabs import Tabs


def _tags(document: Any) -> Sequence[str]:
    match document:
        case Design():
            return document.ship_class, document.colour
        case ModuleType():
            return (document.role,)
        case OfficerCard():
            return document.officer or "scenario", document.rarity
    return ()


def _thumbnail(painter: QPainter, rect: QRectF, stock: Stock, key: Key) -> None:
    document = stock[key]
    if not isinstance(document, Design):
        tint = theme.colour(getattr(document, "role", "officer"))
        art.draw_icon(
            painter, getattr(document, "icon", "tuning"), rect.center(), rect.width() * 0.7, tint
        )
    elif picture := decoded(stock.pictures.get(document.picture, b"")):
        paint_picture(painter, rect, picture)
    else:
        art.draw(painter, f"ships/{document.outline}", rect, theme.colour(document.colour))


def _ship_editor(desk: Desk) -> QWidget:
    tabs: Tabs[QWidget] = Tabs(
        {
            "Modules": lambda: FittingOut(desk),
            "Hull": lambda: hull_page(desk),
            "Look": lambda: looks_page(desk),
            "Deck": lambda: DefaultDeck(desk),
            "Revisions": lambda: RevisionsPanel(desk),
        }
    )
    return widgets.frame(widgets.column(tabs.row, tabs.stack))


def _editor(document: Any) -> Callable[[Desk], QWidget]:
    match document:
        case Design():
            return _ship_editor
        case ModuleType():
            return card_editors.BY_ROLE.get(document.role, card_editors.module)
        case OfficerCard():
            return card_editors.officer_card
    return card_editors.tuning


def _refit(stock: Stock, keys: Sequence[Key]) -> Refit:
    job = partial(refit, catalogue_of(stock), [stock[key] for key in keys])
    return Refit(Key(TUNING, "fleet"), ("pricing",), job)


class Shipyard(StudioScreen):
    def __init__(self) -> None:
        kit = StudioKit(
            name="Shipyard",
            craft=Shipwright(),
            shelves={
                SHIP: "Ships",
                MODULE: "Modules",
                OFFICER_CARD: "Officer cards",
                TUNING: "Tuning",
            },
            tags=_tags,
            thumbnail=_thumbnail,
            face=paint_face,
            bill=paint_bill,
            editor=_editor,
            print_dialog=print_dialog,
            refit=_refit,
        )
        super().__init__(kit, OddsPanel)
