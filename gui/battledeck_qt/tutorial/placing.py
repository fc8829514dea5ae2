"""Where the coach's card and its arrow go: near the target, and over nothing that matters."""

from collections.abc import Sequence
from itertools import product
from math import hypot

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, QSize

ARROW = 46
"""Its length, in pixels."""
GAP = 9
"""Between a target and the arrow's tip."""
_EDGE, _PITCH = 8, 20
_AREA_A_PIXEL = 30
"""The card goes one pixel further off to hide this much less."""
_NEVER = 1000
"""How much worse it is to hide what must be seen."""


def _hidden(cover: QRect, rects: Sequence[QRect]) -> int:
    parts = (cover & rect for rect in rects)
    return sum(part.width() * part.height() for part in parts)


def _places(first: int, last: int) -> list[int]:
    return [*range(first, last, _PITCH), max(first, last)]


def place_card(
    size: QSize, room: QRect, near: QRect, never: Sequence[QRect], rather_not: Sequence[QRect]
) -> QRect:
    def cost(card: QRect) -> float:
        across = max(0, near.left() - card.right(), card.left() - near.right())
        down = max(0, near.top() - card.bottom(), card.top() - near.bottom())
        askew = (card.center() - near.center()).manhattanLength()
        hidden = _NEVER * _hidden(card, never) + _hidden(card, rather_not)
        return hypot(across, down) + askew / 8 + hidden / _AREA_A_PIXEL

    inner = room.adjusted(_EDGE, _EDGE, -_EDGE - size.width(), -_EDGE - size.height())
    corners = product(_places(inner.left(), inner.right()), _places(inner.top(), inner.bottom()))
    return min((QRect(QPoint(*corner), size) for corner in corners), key=cost)


def span_of(arrow: QLineF) -> QRect:
    return QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-10, -10, 10, 10).toRect()


def place_arrow(
    target: QRect, round: bool, room: QRect, card: QRect, rather_not: Sequence[QRect]
) -> QLineF:
    """From its tip to its tail, which is towards the card if there is room."""
    middle = QRectF(target).center()
    towards = QLineF(middle, QRectF(card).center())

    def arrow(angle: int) -> QLineF:
        way = QLineF.fromPolar(1, angle).p2()
        if round:
            edge = way * target.width() / 2
        else:
            signs = (0 if abs(part) < 0.1 else 1 if part > 0 else -1 for part in (way.x(), way.y()))
            edge = QPointF(next(signs) * target.width() / 2, next(signs) * target.height() / 2)
        return QLineF(middle + edge + way * GAP, middle + edge + way * (GAP + ARROW))

    def cost(line: QLineF) -> float:
        span, turn = span_of(line), towards.angleTo(line)
        lost = span.width() * span.height() - _hidden(span, [room]) + _hidden(span, [card])
        return min(turn, 360 - turn) + lost + _hidden(span, rather_not) / _AREA_A_PIXEL / 2

    return min(map(arrow, range(0, 360, 45)), key=cost)
