"""The designs that a muster offers, to be searched and sifted by colour."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, get_args

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from battledeck.fleet.design import Colour
from battledeck.fleet.ship import Ship
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.rows import PaintedRows
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.ship import silhouette

_ICON = 15


class Priced(NamedTuple):
    ship: Ship
    points: int


class ShipList(QListWidget):
    def __init__(self, name: str, row_height: int) -> None:
        super().__init__()
        self.entries: list[Priced] = []
        self.affordable: float = float("inf")
        self.setMouseTracking(True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(PaintedRows(self, self._paint_row, row_height))

    def show_ships(self, entries: list[Priced]) -> None:
        self.clear()
        self.entries = entries
        for ship, points in entries:
            QListWidgetItem(f"{ship.name}, {points} points", self)

    def _paint_row(self, painter: QPainter, rect: QRectF, place: int) -> None:
        (ship, points), high = self.entries[place], rect.height()
        with paint.saved(painter, 1 if points <= self.affordable else 0.5):
            picture = QRectF(rect.left() + 3, rect.top() + 2, high - 4, high - 4)
            art.draw(painter, silhouette(ship), picture, theme.side(ship.seat))
            line = rect.adjusted(high + 6, 0, -8, 0)
            paint.text(
                painter, line, str(points), theme.font(bold=True), theme.colour("text"), paint.RIGHT
            )
            line.adjust(0, 0, -30, 0)
            if high > 2.5 * theme.size("body"):
                _paint_kit(painter, line.adjusted(0, high / 2 - 2, 0, -2), ship)
                line.adjust(0, 2, 0, -high / 2)
            paint.text(painter, line, ship.name, theme.font(), theme.colour("text"))


def _paint_kit(painter: QPainter, line: QRectF, ship: Ship) -> None:
    """Its class, and an icon for each kind of module that it fights with."""
    design, small = ship.design, theme.font("small")
    words = design.ship_class.title()
    paint.text(painter, line, words, small, theme.colour(design.colour))
    kinds = dict.fromkeys(m.type for m in ship.modules if not m.is_a("impulse"))
    left = line.left() + paint.width_of(words, small) + 5
    for number, kind in enumerate(list(kinds)[: int((line.right() - left) // _ICON)]):
        spot = QPointF(left + (number + 0.5) * _ICON, line.center().y())
        art.draw_icon(painter, kind.icon, spot, _ICON - 2, theme.colour(kind.role))


class Designs(QWidget):
    picked = Signal(str)
    pointed_at = Signal(object)
    """A ship of the design under the pointer or the cursor."""

    def __init__(self, offered: Mapping[str, Priced]) -> None:
        super().__init__()
        self._offered, self._colour = offered, ""
        self._ids: list[str] = []
        self.list = ShipList("Designs", 42)
        self.search = QLineEdit(placeholderText="Name, class or module", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the designs")
        self._none = label("No design matches.", "muted")
        colours = [
            button(colour.title() or "All", partial(self._sift, colour), look="slim")
            for colour in ("", *get_args(Colour))
        ]
        widgets.one_of(self, colours)
        self.setLayout(column(self.search, row(*colours, gap=2), self._none, self.list, gap=5))
        self.setFocusProxy(self.list)
        self.search.textChanged.connect(lambda: self._sift(self._colour))
        self.search.returnPressed.connect(self.pick)
        self.list.itemClicked.connect(self.pick)
        self.list.itemEntered.connect(lambda item: self._point_at(self.list.row(item)))
        self.list.currentRowChanged.connect(self._point_at)
        self._sift("")

    @property
    def current(self) -> Ship | None:
        return self.list.entries[self.list.currentRow()].ship if self._ids else None

    def pick(self) -> None:
        if self._ids:
            self.picked.emit(self._ids[self.list.currentRow()])

    def afford(self, points: int) -> None:
        self.list.affordable = points
        self.list.viewport().update()

    def _point_at(self, place: int) -> None:
        if 0 <= place < len(self._ids):
            self.pointed_at.emit(self._offered[self._ids[place]].ship)

    def _sift(self, colour: str) -> None:
        self._colour, words = colour, self.search.text().casefold().split()
        self._ids = [
            id
            for id, (ship, _) in sorted(self._offered.items(), key=lambda entry: entry[1].points)
            if colour in ("", ship.design.colour) and all(word in _about(ship) for word in words)
        ]
        self.list.show_ships([self._offered[id] for id in self._ids])
        self.list.setCurrentRow(0)
        self._none.setVisible(not self._ids)


def _about(ship: Ship) -> str:
    modules = (module.type.name for module in ship.modules)
    return " ".join((ship.name, ship.design.ship_class, ship.design.colour, *modules)).casefold()
