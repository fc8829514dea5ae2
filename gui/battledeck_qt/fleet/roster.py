"""Every ship in the battle, by side, with its health and the state of its orders."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.sheets.ship import silhouette

Index = QModelIndex | QPersistentModelIndex
Badge = tuple[str, str, str]
"""A word or two, their colour, and the longer reason."""


class Roster(QListWidget):
    ship_picked = Signal(int)

    def __init__(self, view: FleetView) -> None:
        super().__init__()
        self.view = view
        self.badges: Mapping[int, Badge] = {}
        self.lines: list[tuple[int, int | None]] = []
        """A seat, and one of its ships or None for its heading."""
        for seat in sorted(range(len(view.setup.sides)), key=lambda seat: seat != view.seat):
            self.lines += [(seat, None), *((seat, s.id) for s in view.ships if s.seat == seat)]
        for seat, id in self.lines:
            item = QListWidgetItem(
                view.setup.sides[seat] if id is None else view.ships[id].name, self
            )
            if id is None:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.setItemDelegate(_Lines(self))
        self.setAccessibleName("Roster")
        self.setProperty("topic", "Ships")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._pick)

    def show_ships(self, view: FleetView, selected: int, badges: Mapping[int, Badge]) -> None:
        self.view, self.badges = view, badges
        for row, (_, id) in enumerate(self.lines):
            if id is not None:
                ship = view.ships[id]
                words = f"{ship.boxes - ship.damage} of {ship.boxes} hull and armour boxes left."
                reason = badges[id][2] if id in badges else ""
                self.item(row).setToolTip(widgets.tip(f"{words}\n{reason}".strip(), ship.name))
            if id == selected and row != self.currentRow():
                self.setCurrentRow(row)
        self.viewport().update()

    def _pick(self, row: int) -> None:
        if row >= 0 and (id := self.lines[row][1]) is not None:
            self.ship_picked.emit(id)


class _Lines(QStyledItemDelegate):
    def __init__(self, roster: Roster) -> None:
        super().__init__(roster)
        self._roster = roster

    def sizeHint(self, _: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 26 if self._roster.lines[index.row()][1] is None else 40)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        roster, rect = self._roster, QRectF(option.rect)
        view, (seat, id) = roster.view, roster.lines[index.row()]
        with paint.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if id is None:
                paint.side_mark(
                    painter, QPointF(rect.left() + 15, rect.center().y() + 2), 4.5, seat
                )
                words = view.setup.sides[seat] + (" (you)" if seat == view.seat else "")
                font = theme.font("small", bold=True)
                paint.text(painter, rect.adjusted(26, 4, -4, 0), words, font, theme.side(seat))
                return
            if index.row() == roster.currentRow():
                edge = theme.colour("text") if roster.hasFocus() else theme.side(seat, 0.6)
                paint.box(painter, rect.adjusted(4, 1, -4, -1), theme.colour("hover"), edge, 5)
            _paint_ship(painter, rect, view.ships[id], roster.badges.get(id))


def _paint_ship(painter: QPainter, rect: QRectF, ship: Ship, badge: Badge | None) -> None:
    painter.setOpacity(1 if ship.alive else 0.45)
    spot, colour = QPointF(rect.left() + 24, rect.center().y()), theme.side(ship.seat)
    art.draw_turned(painter, silhouette(ship), spot, 36, 0, colour)
    line = QRectF(rect.left() + 46, rect.top() + 4, rect.width() - 56, 16)
    paint.text(painter, line, ship.name, theme.font(bold=True), theme.colour("text"))
    line.translate(0, 16)
    left = ship.boxes - ship.damage
    words, ink, _ = badge or (f"{left}/{ship.boxes}" if ship.alive else ship.fate, "muted", "")
    paint.text(painter, line, words, theme.font("small"), theme.colour(ink), paint.RIGHT)
    if ship.alive:
        bar = QRectF(line.left(), line.top() + 6, line.width() - 58, 5)
        paint.meter(painter, bar, left / ship.boxes, colour)
