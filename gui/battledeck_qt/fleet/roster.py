"""Every ship in the battle, by side, with its health and the state of its orders."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from battledeck.fleet.goals import Goal
from battledeck.fleet.sentences import goal_progress, goal_words
from battledeck.fleet.ship import Ship
from battledeck_qt.fleet.landmarks import GOAL_ICONS
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.sheets.ship import silhouette
from battledeck_qt.shell.seats import OPPONENT_LINE, Introductions, paint_opponent

_HEADING = 26
Index = QModelIndex | QPersistentModelIndex
Badge = tuple[str, str, str]
"""A word or two, their colour, and the longer reason."""


class Gauge(Protocol):
    """What a ship's health is measured in, and how much of it is left."""

    @property
    def vitals(self) -> str: ...

    def health(self, ship: Ship) -> tuple[int, int]: ...


class Roster(QListWidget):
    ships_picked = Signal(int, list)
    """One ship, and any others that are selected with it."""

    def __init__(self, view: Any, book: Gauge, opponents: Introductions) -> None:
        super().__init__()
        self.view, self.book = view, book
        self.own_seat = view.seat
        self.badges: Mapping[int, Badge] = {}
        self.lines: list[tuple[int, int | Goal | None]] = []
        """A seat, with one of its ships or goals, or None for its heading."""
        setup, team = view.setup, view.setup.team_of(view.seat)
        for seat in sorted(
            range(len(setup.sides)), key=lambda s: (s != view.seat, s not in team, setup.team_of(s))
        ):
            goals = [goal for goal in getattr(setup, "goals", ()) if goal.seat == seat]
            ships = [ship.id for ship in view.ships if ship.seat == seat]
            self.lines += [(seat, line) for line in (None, *goals, *ships)]
        for seat, line in self.lines:
            item = QListWidgetItem(
                view.ships[line].name if isinstance(line, int) else setup.sides[seat], self
            )
            if not isinstance(line, int):
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setToolTip(widgets.tip(goal_words(view, line) if line else ""))
        self.show_opponents(opponents)
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setItemDelegate(_Lines(self))
        self.setAccessibleName("Roster")
        self.setProperty("topic", "Ships")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._pick)

    def show_opponents(self, opponents: Introductions) -> None:
        self.opponents = opponents
        for row, (seat, line) in enumerate(self.lines):
            if line is None:
                about = ": ".join(opponents.get(seat, ()))
                self.item(row).setToolTip(widgets.tip(about, self.view.setup.team_name(seat)))

    def show_ships(self, view: Any, selected: Sequence[int], badges: Mapping[int, Badge]) -> None:
        self.view, self.badges = view, badges
        self.blockSignals(True)
        for row, (_, id) in enumerate(self.lines):
            if isinstance(id, int):
                ship, item = view.ships[id], self.item(row)
                left, full = self.book.health(ship)
                reason = badges[id][2] if id in badges else ""
                item.setToolTip(
                    widgets.tip(
                        f"{left} of {full} {self.book.vitals} left.\n{reason}".strip(), ship.name
                    )
                )
                if [id] == selected and row != self.currentRow():
                    self.setCurrentRow(row, QItemSelectionModel.SelectionFlag.NoUpdate)
                item.setSelected(id in selected)
        self.blockSignals(False)
        self.viewport().update()

    def ship_under(self, spot: QPoint) -> Ship | None:
        point = self.viewport().mapFromGlobal(spot)
        row = self.indexAt(point).row() if self.viewport().rect().contains(point) else -1
        return (
            self.view.ships[id] if row >= 0 and isinstance(id := self.lines[row][1], int) else None
        )

    def _pick(self) -> None:
        if ids := [self.lines[self.row(item)][1] for item in self.selectedItems()]:
            self.ships_picked.emit(ids[0], ids[1:])


class _Lines(QStyledItemDelegate):
    def __init__(self, roster: Roster) -> None:
        super().__init__(roster)
        self._roster = roster

    def sizeHint(self, _: QStyleOptionViewItem, index: Index) -> QSize:
        seat, line = self._roster.lines[index.row()]
        heading = _HEADING + OPPONENT_LINE * (seat in self._roster.opponents)
        return QSize(
            1, theme.scaled(heading if line is None else 40 if isinstance(line, int) else 18)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        roster = self._roster
        view, (seat, id) = roster.view, roster.lines[index.row()]
        with paint.enlarged(painter, QRectF(option.rect)) as rect:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if id is None:
                if seat in roster.opponents:
                    line = rect.adjusted(10, _HEADING, -4, 0)
                    paint_opponent(painter, line, roster.opponents[seat][0])
                rect.setHeight(_HEADING)
                paint.side_mark(
                    painter, QPointF(rect.left() + 15, rect.center().y() + 2), 4.5, seat
                )
                ally = " (ally)" if seat in view.setup.team_of(roster.own_seat) else ""
                words = view.setup.sides[seat] + (" (you)" if seat == roster.own_seat else ally)
                font = theme.font("small", bold=True)
                paint.text(painter, rect.adjusted(26, 4, -4, 0), words, font, theme.side(seat))
                return
            if not isinstance(id, int):
                spot, muted = QPointF(rect.left() + 15, rect.center().y()), theme.colour("accent")
                art.draw_icon(painter, GOAL_ICONS[type(id)], spot, 13, muted)
                paint.text(
                    painter,
                    rect.adjusted(26, 0, -4, 0),
                    goal_progress(view, id),
                    theme.font("small"),
                    muted,
                )
                return
            if roster.item(index.row()).isSelected():
                edge = theme.colour("text") if roster.hasFocus() else theme.side(seat, 0.6)
                paint.box(painter, rect.adjusted(4, 1, -4, -1), theme.colour("hover"), edge, 5)
            _paint_ship(
                painter,
                rect,
                view.ships[id],
                roster.book.health(view.ships[id]),
                roster.badges.get(id),
            )


def _paint_ship(
    painter: QPainter, rect: QRectF, ship: Ship, health: tuple[int, int], badge: Badge | None
) -> None:
    painter.setOpacity(1 if ship.alive else 0.45)
    spot, colour = QPointF(rect.left() + 24, rect.center().y()), theme.side(ship.seat)
    art.draw_turned(painter, silhouette(ship), spot, 36, 0, colour)
    line = QRectF(rect.left() + 46, rect.top() + 4, rect.width() - 56, 16)
    paint.text(painter, line, ship.name, theme.font(bold=True), theme.colour("text"))
    line.translate(0, 16)
    left, full = health
    words, ink, _ = badge or (
        f"{left}/{full}" if ship.alive else ship.fate.replace("-", " "),
        "muted",
        "",
    )
    paint.text(painter, line, words, theme.font("small"), theme.colour(ink), paint.RIGHT)
    if ship.alive:
        bar = QRectF(line.left(), line.top() + 6, line.width() - 58, 5)
        paint.meter(painter, bar, left / max(1, full), colour)
