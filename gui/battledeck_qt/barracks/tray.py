"""A tray of cards to drag or click onto the design that is shown above it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from battledeck.core.fields import as_id
from battledeck.files.stock import Stock
from battledeck_qt.decks.card import Face, card_size
from battledeck_qt.decks.row import GAP, TOP, CardRow
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.carrying import Carried
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.exhibit import shared
from battledeck_qt.studio.fields import Menu

_ROWS = 2.3
"""Part of a row shows that there is more."""
_CARD_SHARE = 0.7
"""The design's own card, which takes a drop too, is about this share of the editor's width."""


class Offer(NamedTuple):
    face: Face
    table: str
    add: Callable[[Any], Any]


Shelf = Callable[[Stock], Iterable[Offer]]


class CardGrid(CardRow):
    """As many to a row as fit, widened to fill it."""

    @property
    def _across(self) -> int:
        return max(1, int(self.width() // (card_size().width() + GAP)))

    @property
    def card(self) -> QSizeF:
        return card_size(max(1, (self.width() / self._across - GAP) / card_size().width()))

    def rect_of(self, index: int) -> QRectF:
        (down, along), card = divmod(index, self._across), self.card
        corner = QPointF(1 + along * (card.width() + GAP), TOP + down * (card.height() + GAP))
        return QRectF(corner, card)

    def go_to(self, index: int) -> None:
        super().go_to(index)
        self.setMinimumHeight(round(self.rect_of(max(0, len(self.faces) - 1)).bottom()) + self.foot)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.go_to(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rows: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in rows:
            self.go_to(self.current + rows[event.key()] * self._across)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.notes, seen = [], QRectF(self.visibleRegion().boundingRect().united(event.rect()))
        with paint.smooth(self) as painter:
            for index in range(len(self.faces)):
                if seen.intersects(rect := self.rect_of(index)):
                    self.paint_face(painter, rect, index)
            if not self.faces:
                muted, words = theme.colour("muted"), "Nothing here matches."
                paint.text(painter, QRectF(self.rect()), words, theme.font(), muted, paint.CENTRE)


class Tray(Part):
    """A search looks through every shelf and table."""

    quick = False

    def __init__(self, desk: Desk, top: QWidget, shelves: Mapping[str, Shelf], topic: str) -> None:
        super().__init__(desk)
        self._top, self._shelves, self._shelf = top, shelves, next(iter(shelves))
        self._offers: list[Offer] = []
        self._over = False
        self.cards = CardGrid("Tray")
        self._carried, self._area = Carried(self.cards), widgets.scrolling(self.cards)
        self._area.setFixedHeight(round(_ROWS * (card_size().height() + GAP)))
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.cards.activated.connect(self._add)
        self.cards.dragged.connect(self._drag)
        self.cards.dropped.connect(self._drop)
        self.cards.hovered.connect(self._keep_in_view)
        self._search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self._search.setAccessibleName("Search the tray")
        self._search.textChanged.connect(self._from_the_top)
        self._search.returnPressed.connect(lambda: self._add(0) if self._offers else None)
        self._table = Menu("Table")
        self._table.chosen.connect(self._choose_table)
        tabs = [button(name, partial(self._turn_to, name), look="slim") for name in shelves]
        widgets.one_of(self, tabs)
        shelving = row(*tabs, None, label("Drag or click", "small"), gap=2)
        layout = column(
            top, shelving, shared((self._search, 1), (self._table, 1)), self._area, gap=4
        )
        layout.setStretchFactor(top, 1)
        self.setLayout(layout)
        self.setProperty("topic", topic)

    def _turn_to(self, shelf: str) -> None:
        self._shelf = shelf
        self._table.choose("")
        self._choose_table()

    def _choose_table(self) -> None:
        self._search.clear()
        self._from_the_top()

    def _from_the_top(self) -> None:
        self.refresh()
        self.cards.go_to(0)
        self._area.verticalScrollBar().setValue(0)

    def _keep_in_view(self, index: int | None) -> None:
        if index is not None and self.cards.hasFocus() and index != self.cards.under_pointer:
            middle = self.cards.rect_of(index).center().toPoint()
            self._area.ensureVisible(middle.x(), middle.y(), 0, round(self.cards.card.height() / 2))

    def refresh(self) -> None:
        if self._carried:
            return
        stock, wanted = self.desk.stock, as_id(self._search.text())
        shelved = list(self._shelves[self._shelf](stock))
        self._table.offer({"": "Every table"} | {each.table: each.table for each in shelved})
        if wanted:
            every = (offer for shelf in self._shelves.values() for offer in shelf(stock))
            found = (each for each in every if wanted in as_id(f"{each.face.name} {each.table}"))
            self._offers = sorted(
                found, key=lambda each: as_id(each.face.name.strip("[]")) != wanted
            )
        else:
            self._offers = [each for each in shelved if self._table.value in ("", each.table)]
        if (faces := [each.face for each in self._offers]) != self.cards.faces:
            self.cards.show_faces(faces)

    def _add(self, index: int, *, live: bool = False) -> None:
        face, _, add = self._offers[index]
        self.desk.edit(f"add {face.name}", add, live=live)

    def _drag(self, index: int, pointer: QPoint) -> None:
        """The design is changed as the card moves, so that its card and odds show the result."""
        self._carried.move(self._offers[index].face, pointer)
        landing = self._top.rect().adjusted(-round(self.width() * _CARD_SHARE), 0, 0, 0)
        if (over := landing.contains(self._top.mapFromGlobal(pointer))) != self._over:
            self._over = over
            if over:
                self._add(index, live=True)
            else:
                self.desk.abandon()

    def _drop(self, index: int, pointer: QPoint) -> None:
        self._drag(index, pointer)
        self._carried.drop()
        self._over = False
        self.desk.settle()
