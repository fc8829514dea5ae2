"""The modules and officers that can go onto a hull, as cards to drag or click."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, Signal

from battledeck.fleet.design import Design
from battledeck.fleet.legends import module_rules, terms_of
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import FIELDS, Field
from battledeck.fleet.outfitting import mounted, promoted
from battledeck.fleet.ship import commission
from battledeck.fleet.wording import module_line
from battledeck_qt.decks.card import Face, card_size
from battledeck_qt.decks.hand import Hand
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.carrying import Carried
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
        self._carried = Carried(self.hand)
        self.hand.setAccessibleName("Modules and officers to fit")
        self.hand.setFixedHeight(self.hand.minimumHeight())
        self.hand.activated.connect(self._add)
        self.hand.dragged.connect(self._drag)
        self.hand.dropped.connect(self._drop)
        tray = widgets.scrolling(self.hand)
        tray.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        with theme.trying_on(bar := tray.horizontalScrollBar()):
            tray.setFixedHeight(self.hand.minimumHeight() + bar.sizeHint().height())
        tabs = [button(name, partial(self._turn_to, name), look="slim") for name in _SHELVES]
        widgets.one_of(self, tabs)
        self.setLayout(
            column(row(*tabs, None, label("Drag or click", "small"), gap=2), tray, gap=4)
        )

    def _turn_to(self, shelf: str) -> None:
        self._shelf = shelf
        self.refresh()

    def refresh(self) -> None:
        if not self._carried:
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
        self._carried.move(fitting.face, pointer)
        self.carried.emit(fitting, pointer)

    def _drop(self, index: int, pointer: QPoint) -> None:
        self._carried.drop()
        self.dropped.emit(self._fittings[index], pointer)


def _mount(id: str, design: Design, place: int | None) -> Design:
    return mounted(design, id, place)


def _promote(field: Field, design: Design, _: int | None) -> Design:
    return promoted(design, field)
