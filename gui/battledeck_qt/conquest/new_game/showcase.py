"""What a colour gives its realm: its cards, its nexus and its hulls."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from battledeck.conquest.cards import Card
from battledeck.conquest.economy import ship_cost
from battledeck.conquest.hulls import hulls_of
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.new_game.brief import hull_item
from battledeck_qt.conquest.pieces.cards import SMALL, paint_card
from battledeck_qt.conquest.pieces.faces import face_of
from battledeck_qt.conquest.pieces.tokens import paint_coin
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.shell.mode import Draw, Item

_ACROSS = 8
_CARD, _HULL = (int(SMALL.width()) + 4, int(SMALL.height()) + 4), (56, int(SMALL.height()) + 4)


def showcase(view: ConquestView, seat: int) -> QWidget:
    colour = view.setup.catalogue.colours[view.galaxy.realms[seat].colour]
    pieces = [_card(view, card) for card in (*colour.cards, colour.nexus)]
    pieces += [_hull(view, seat, hull) for hull in hulls_of(view, seat)]
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(1)
    for number, piece in enumerate(pieces):
        grid.addWidget(piece, *divmod(number, _ACROSS))
    grid.setColumnStretch(_ACROSS, 1)
    return widgets.frame(grid)


def _piece(draw: Draw, size: tuple[int, int], name: str, help: str) -> QWidget:
    piece = widgets.Drawing(draw, size)
    piece.setAccessibleName(name)
    piece.setAccessibleDescription(help)
    piece.setToolTip(widgets.tip(help, name))
    return piece


def _card(view: ConquestView, card: Card) -> QWidget:
    face = face_of(view.setup, card)

    def draw(painter: QPainter, rect: QRectF) -> None:
        paint_card(painter, rect.adjusted(2, 2, -2, -2), face)

    return _piece(draw, _CARD, face.name, f"{face.kind}.\n{face.help}")


def _hull(view: ConquestView, seat: int, hull: str) -> QWidget:
    item, size = hull_item(view, seat, hull), view.setup.hulls[hull].ship_class
    draw = partial(_paint_hull, item, size, ship_cost(view, seat, hull))
    return _piece(draw, _HULL, item.name, item.help)


def _paint_hull(item: Item, size: str, cost: int, painter: QPainter, rect: QRectF) -> None:
    item.draw(painter, QRectF(rect.center().x() - 23, 10, 46, 46))
    paint_coin(painter, QPointF(rect.right() - 12, 12), 9, str(cost))
    line = QRectF(0, rect.bottom() - 30, rect.width(), 14)
    name = theme.font("small", bold=True)
    paint.text(painter, line, item.name, name, theme.colour("text"), paint.CENTRE)
    line.translate(0, 13)
    paint.text(painter, line, size, theme.font("tiny"), theme.colour("muted"), paint.CENTRE)
