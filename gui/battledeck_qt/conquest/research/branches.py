"""The cards of the technology tree, laid out by tree and joined to those that they need."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from battledeck.conquest.catalogue import DEPTH, Technology, Tree
from battledeck.conquest.check import refusal
from battledeck.conquest.commands import Research
from battledeck.conquest.prospects import prospect
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces.cards import paint_card
from battledeck_qt.conquest.pieces.faces import face_of, style_tone
from battledeck_qt.conquest.pieces.tokens import paint_mark
from battledeck_qt.look import paint, theme, widgets

Slot = tuple[int, int]
"""A depth, and a lane from the top."""
_LABEL, _LINK, _EDGE = 92, 16, 3
_LEAST_WIDTH, _LANES = 640, (61, 84)
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def slots_of(trees: tuple[Tree, ...]) -> dict[str, Slot]:
    """A card shares a lane with the first that needs it. Each other branch has a new one."""
    slots: dict[str, Slot] = {}

    def place(tree: Tree, needs: str | None, depth: int, lane: int) -> int:
        for card in (each for each in tree.technologies if each.needs == needs):
            slots[card.id] = depth, lane
            lane = max(lane + 1, place(tree, card.id, depth + 1, lane))
        return lane

    lane = 0
    for tree in trees:
        lane = place(tree, None, 0, lane)
    return slots


class TechnologyCard(QAbstractButton):
    pointed = Signal()
    """By the pointer or the keyboard."""

    def __init__(self, orders: Orders, technology: Technology, parent: QWidget) -> None:
        super().__init__(parent)
        self._orders, self.technology = orders, technology
        self.setAccessibleName(technology.name)
        self.refresh()

    def refresh(self) -> None:
        view, card = self._orders.view, self.technology
        self.prospect = standing, price, rivals = prospect(view, self._orders.seat, card.id)
        self.refusal = refusal(view, self._orders.seat, Research(card.id))
        self.ready = self._orders.live and not self.refusal
        badge = "commit" * (standing == "known")
        dear = standing != "affordable"
        face = face_of(view.setup, card, price=price, dear=dear, badge=badge)
        self.face = face._replace(solid=standing == "known")
        lines = [face.help]
        if price != card.cost and standing != "known":
            lines.append(f"Your cards bring its price from {card.cost} to {price}.")
        if rivals:
            lines.append(f"Known to {' and '.join(view.setup.sides[seat] for seat in rivals)}.")
        self.setToolTip(widgets.tip("\n".join(lines), card.name))
        self.setAccessibleDescription(f"{standing.capitalize()}. {price} tokens. {face.help}")
        hand, arrow = Qt.CursorShape.PointingHandCursor, Qt.CursorShape.ArrowCursor
        self.setCursor(hand if self.ready else arrow)
        self.update()

    def enterEvent(self, _: QEnterEvent) -> None:
        """The keyboard follows the pointer, so that Enter buys the card that is explained."""
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        self.pointed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in _ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        standing, _price, rivals = self.prospect
        with paint.smooth(self) as painter:
            if self.ready:
                glow = rect.adjusted(-1.5, -1.5, 1.5, 1.5)
                paint.box(painter, glow, None, theme.colour(self.face.tone, 0.55), 7, 3)
            paint_card(painter, rect, self.face, lit=self.hasFocus(), dim=standing == "locked")
            for place, seat in enumerate(rivals):
                spot = rect.bottomLeft() + QPointF(9 + 15 * place, -6)
                paint.dot(painter, spot, 8, theme.colour("card"))
                paint_mark(painter, spot, 5, self._orders.view, seat)


class Branches(QWidget):
    def __init__(self, orders: Orders) -> None:
        super().__init__()
        self._orders, catalogue = orders, orders.view.setup.catalogue
        self._slots = slots_of(catalogue.trees)
        self._lanes = max((lane + 1 for _, lane in self._slots.values()), default=1)
        technologies = catalogue.technologies
        self.cards = {id: TechnologyCard(orders, technologies[id], self) for id in self._slots}
        for card in list(self.cards.values())[:1]:
            self.setFocusProxy(card)
        self._fit()

    def refresh(self) -> None:
        for card in self.cards.values():
            card.refresh()
        self.update()

    def _fit(self) -> None:
        self.setMinimumSize(_LEAST_WIDTH, theme.nudged(_LANES[0]) * self._lanes)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit()

    def _place(self, slot: Slot) -> QRectF:
        """Of a card. Its button is a little larger, for its glow."""
        lane = min(self.height() / self._lanes, self.width() * _LANES[1] / 780)
        width = (self.width() - _LABEL - _EDGE + _LINK) / DEPTH
        corner = QPointF(_LABEL + slot[0] * width, slot[1] * lane + _EDGE)
        return QRectF(corner.x(), corner.y(), width - _LINK, lane - 2 * _EDGE)

    def resizeEvent(self, _: QResizeEvent) -> None:
        for id, card in self.cards.items():
            place = self._place(self._slots[id]).toRect()
            card.setGeometry(place.adjusted(-_EDGE, -_EDGE, _EDGE, _EDGE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow goes to the nearest card that way."""
        here = next((self._slots[id] for id, card in self.cards.items() if card.hasFocus()), None)
        if here is None or (way := _ARROWS.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
            return
        offsets = {id: (x - here[0], y - here[1]) for id, (x, y) in self._slots.items()}
        ahead = [
            (abs(x) + abs(y), id) for id, (x, y) in offsets.items() if x * way[0] + y * way[1] > 0
        ]
        if ahead:
            self.cards[min(ahead)[1]].setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, _: QPaintEvent) -> None:
        setup = self._orders.view.setup
        with paint.smooth(self) as painter:
            for tree in setup.catalogue.trees:
                tone = style_tone(setup, tree.style)
                self._paint_label(painter, tree, tone)
                for card in tree.technologies:
                    if card.needs:
                        self._paint_link(painter, card.needs, card.id, tone)

    def _paint_label(self, painter: QPainter, tree: Tree, tone: str) -> None:
        known = sum(self.cards[each.id].prospect.standing == "known" for each in tree.technologies)
        middle = self._place(self._slots[tree.technologies[0].id]).center().y()
        name = QRectF(2, middle - 19, _LABEL - 8, 20)
        paint.text(painter, name, tree.name, theme.font(display=True), theme.colour(tone))
        done = known == len(tree.technologies)
        words = "complete" if done else f"{known} of {len(tree.technologies)}"
        font, ink = theme.font("small", bold=done), theme.colour("text" if done else "muted")
        paint.text(painter, name.translated(0, 18), words, font, ink)

    def _paint_link(self, painter: QPainter, needs: str, id: str, tone: str) -> None:
        parent, child = (self._place(self._slots[each]) for each in (needs, id))
        path = QPainterPath(QPointF(parent.right(), parent.center().y()))
        path.lineTo(parent.right() + _LINK / 2, parent.center().y())
        path.lineTo(parent.right() + _LINK / 2, child.center().y())
        path.lineTo(child.left(), child.center().y())
        opened = self.cards[needs].prospect.standing == "known"
        painter.strokePath(path, paint.pen(theme.colour(tone if opened else "faint"), 2 + opened))
