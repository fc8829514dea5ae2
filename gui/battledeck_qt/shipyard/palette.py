"""The modules and officers that can go onto a hull, as cards to drag or click."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from battledeck.fleet.design import Design
from battledeck.fleet.legends import module_rules, terms_of
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import FIELDS, Field
from battledeck.fleet.outfitting import mounted, promoted
from battledeck.fleet.ship import commission
from battledeck.fleet.wording import module_line
from battledeck_qt.decks.card import Face, card_size, paint_card
from battledeck_qt.decks.hand import Hand
from battledeck_qt.look import paint, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk, Part

_TIGHTEST = 0.93
"""Cards overlap down to this share of their width, and then the tray scrolls."""
_SHELVES = {
    "Weapons": ("weapon",),
    "Defences": ("defence",),
    "Systems": ("impulse", "warp", "sensor", "cloak", "life-support", "sick-bay"),
    "Crew": ("troops",),
}


class Fitting(NamedTuple):
    face: Face
    fit: Callable[[Design, int | None], Design]
    """Perhaps in the place of a module."""


class Palette(Part):
    carried = Signal(object, QPoint)
    dropped = Signal(object, QPoint)
    """Both give a fitting, and the pointer's place on the screen."""
    quick = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.hand, self._shelf = Hand(), "Weapons"
        self._fittings: list[Fitting] = []
        self._picture: widgets.Drawing | None = None
        self.hand.setAccessibleName("Modules and officers to fit")
        self.hand.setFixedHeight(self.hand.minimumHeight())
        self.hand.activated.connect(self._add)
        self.hand.dragged.connect(self._drag)
        self.hand.dropped.connect(self._drop)
        tray = widgets.scrolling(self.hand)
        tray.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tray.setFixedHeight(
            self.hand.minimumHeight() + tray.horizontalScrollBar().sizeHint().height()
        )
        tabs = [button(name, partial(self._turn_to, name), look="slim") for name in _SHELVES]
        widgets.one_of(self, tabs)
        self.setLayout(
            column(row(*tabs, None, label("Drag or click", "small"), gap=2), tray, gap=4)
        )

    def _turn_to(self, shelf: str) -> None:
        self._shelf = shelf
        self.refresh()

    def refresh(self) -> None:
        if self._picture is None:
            self._fittings = list(self._offered())
            self.hand.show_faces([fitting.face for fitting in self._fittings])
            self.hand.setMinimumWidth(round(len(self._fittings) * card_size().width() * _TIGHTEST))

    def _offered(self) -> Iterator[Fitting]:
        stock, terms = self.desk.stock, terms_of(self.desk.stock)
        bare = replace(stock[self.desk.bench.design], modules=())
        for id, kind in stock.every(MODULE).items():
            if kind.role in _SHELVES[self._shelf]:
                ship = commission(mounted(bare, id), terms.catalogue)
                line = module_line(terms, ship, ship.modules[0])
                help = "\n".join((kind.text, *(rule.words for rule in module_rules(terms, kind))))
                face = Face(kind.name, kind.icon, kind.role, line, help=help, topic="Modules")
                yield Fitting(face, partial(_mount, id))
        for field in FIELDS if self._shelf == "Crew" else ():
            help = "Brings this officer aboard, or raises their skill."
            face = Face(field.title(), field, "officer", "officer", help=help, topic="Officers")
            yield Fitting(face, partial(_promote, field))

    def _add(self, index: int) -> None:
        face, fit = self._fittings[index]
        self.desk.edit(f"add {face.name}", lambda design: fit(design, None))

    def _drag(self, index: int, pointer: QPoint) -> None:
        fitting = self._fittings[index]
        if self._picture is None:
            self._picture = self.hand.carry(partial(_paint_carried, fitting.face))
        # It hangs below the pointer, so that what it would replace can be seen.
        self._picture.move(self.window().mapFromGlobal(pointer) + QPoint(6, 10))
        self.carried.emit(fitting, pointer)

    def _drop(self, index: int, pointer: QPoint) -> None:
        if self._picture:
            self._picture.hide()
            self._picture.deleteLater()
            self._picture = None
        self.dropped.emit(self._fittings[index], pointer)


def _paint_carried(face: Face, painter: QPainter, rect: QRectF) -> None:
    with paint.saved(painter, 0.9):
        paint_card(painter, rect.adjusted(2, 2, -2, -3), face, lit=True)


def _mount(id: str, design: Design, place: int | None) -> Design:
    return mounted(design, id, place)


def _promote(field: Field, design: Design, _: int | None) -> Design:
    return promoted(design, field)
