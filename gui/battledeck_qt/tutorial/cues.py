"""Places in the window that the coach can point at, and ways to find them."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QWidget

from battledeck.board import Cell
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.board.view import BoardView
from battledeck_qt.decks.row import CardRow
from battledeck_qt.sheets.touchable import Touchable

_PIECE_WEIGHT, _WORDS_WEIGHT = 8, 20
_WAY, _WAY_SIZE = QPoint(30, 20), QSize(60, 40)


class Target(NamedTuple):
    widget: QWidget
    rect: QRect
    round: bool = False
    weight: int = 1
    """How much it matters that this is not hidden, for its size."""

    @property
    def on_screen(self) -> QRect:
        return self.rect.translated(self.widget.mapToGlobal(QPoint()))


class Cue(NamedTuple):
    words: str
    """What to do, in one short sentence."""
    target: Target | None = None
    keep_clear: tuple[Target, ...] = ()
    """Where something will appear as the pointer comes to the target."""


def whole(widget: QWidget) -> Target:
    return Target(widget, widget.rect())


def words_in(widget: QWidget) -> Target:
    """A line that cannot be read if any of it is hidden."""
    return Target(widget, widget.rect(), weight=_WORDS_WEIGHT)


def button_in(holder: QWidget, name: str) -> Target:
    buttons = holder.findChildren(QAbstractButton)
    return whole(next(each for each in buttons if each.accessibleName() == name))


def around(target: Target) -> Target:
    """With room for an outline that crosses no words."""
    return target._replace(rect=target.rect.adjusted(-6, -3, 6, 3))


def spot_in(sheet: Touchable, name: str) -> Target | None:
    """None while the sheet is covered, or has yet to be painted with it."""
    rects = (sheet.placing.mapRect(spot.rect) for spot in sheet.spots if spot.name == name)
    return next((Target(sheet, rect.toRect()) for rect in rects if sheet.isVisible()), None)


def card_in(row: CardRow, index: int) -> Target:
    """Of cards that overlap, only the part that shows."""
    rect = row.rect_of(index)
    if index + 1 < len(row.faces):
        rect.setRight(min(rect.right(), row.rect_of(index + 1).left()))
    return Target(row, rect.toRect())


def cards_in(row: CardRow) -> Target:
    """Or the place of the first, if there are none."""
    last = max(0, len(row.faces) - 1)
    return Target(row, QRect(0, 0, round(row.rect_of(last).right()) + 1, row.height()))


def item_in(menu: QMenu, words: str) -> Target | None:
    items = (item for item in menu.actions() if item.text().startswith(words))
    return next((Target(menu, menu.actionGeometry(item)) for item in items), None)


def option_in(box: QComboBox, words: str) -> Cue:
    """The drop-down itself, until it is open."""
    options = box.view()
    if not options.isVisible():
        return Cue("Open this menu.", whole(box))
    rect = options.visualRect(box.model().index(box.findText(words), 0))
    return Cue(f"Choose “{words}”.", Target(options.viewport(), rect & options.viewport().rect()))


def spot_on(board: BoardView, point: QPointF, radius: float) -> Target:
    """For a point and a radius in the scene."""
    reach = radius * board.zoom
    rect = QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(board.pixel(point))
    return Target(board.viewport(), rect.toRect(), round=True)


def cell_on(board: BoardView, cell: Cell) -> Target:
    return spot_on(board, centre(board.board.grid, cell), CELL / 2)


def pieces_on(board: BoardView, cells: Iterable[Cell]) -> list[Target]:
    """Each with room for its name, and then the way from each to the next."""
    rects = [cell_on(board, cell).rect.adjusted(-8, -8, 8, 24) for cell in dict.fromkeys(cells)]
    ways = [
        QRect(first.center() + (second.center() - first.center()) * share - _WAY, _WAY_SIZE)
        for first, second in pairwise(rects)
        for share in (0.25, 0.5, 0.75)
    ]
    pieces = [Target(board.viewport(), rect, weight=_PIECE_WEIGHT) for rect in rects]
    return [*pieces, *(Target(board.viewport(), rect) for rect in ways)]


def on_board(bar: QWidget, words: str, target: Target) -> Cue:
    """Or else the way to bring the place back, if it has been panned out of sight."""
    if target.widget.rect().contains(target.rect.center()):
        return Cue(words, target)
    return Cue("Bring the whole board back into view.", button_in(bar, "Fit the board"))
