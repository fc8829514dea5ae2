"""Where the coach's card and its arrow go: near the target, and over nothing that matters."""

from collections.abc import Sequence
from itertools import product
from math import hypot
from operator import mul
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, QSize

Extent = tuple[int, int]
Weighted = Sequence[tuple[QRect, int]]
"""Places, each with how much it matters that it is seen."""

ARROW = 46
"""Its length, in pixels."""
GAP = 9
"""Between a target and the arrow's tip."""
_EDGE, _PITCH = 8, 20
_AREA_A_PIXEL = 30
"""The card goes one pixel further off to hide this much less."""
ESSENTIAL = 1000
"""The weight of what must be seen."""


def _hidden(cover: QRect, places: Weighted) -> int:
    parts = ((cover & rect, weight) for rect, weight in places)
    return sum(part.width() * part.height() * weight for part, weight in parts)


class _Strip(NamedTuple):
    """A place for the card along one axis. An area hidden is the product of two overlaps."""

    start: int
    gap: int
    askew: float
    overlaps: list[int]


def _strips(length: int, room: Extent, near: Extent, others: Sequence[Extent]) -> list[_Strip]:
    first, last = room[0] + _EDGE, room[1] - _EDGE - length
    return [
        _Strip(
            start,
            max(0, near[0] - end, start - near[1]),
            abs(start + end - sum(near)) / 2,
            [max(0, min(end, high) - max(start, low)) for low, high in others],
        )
        for start in (*range(first, last, _PITCH), max(first, last))
        for end in [start + length]
    ]


def place_card(size: QSize, room: QRect, near: QRect, clear: Weighted) -> QRect:
    rects, weights = (room, near, *(rect for rect, _ in clear)), [weight for _, weight in clear]
    across = [(rect.left(), rect.left() + rect.width()) for rect in rects]
    down = [(rect.top(), rect.top() + rect.height()) for rect in rects]
    columns = _strips(size.width(), across[0], across[1], across[2:])
    rows = [
        row._replace(overlaps=list(map(mul, row.overlaps, weights)))
        for row in _strips(size.height(), down[0], down[1], down[2:])
    ]

    def cost(place: tuple[_Strip, _Strip]) -> float:
        column, row = place
        hidden: int = sum(map(mul, column.overlaps, row.overlaps))
        return hypot(column.gap, row.gap) + (column.askew + row.askew) / 8 + hidden / _AREA_A_PIXEL

    column, row = min(product(columns, rows), key=cost)
    return QRect(QPoint(column.start, row.start), size)


def span_of(arrow: QLineF) -> QRect:
    return QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-10, -10, 10, 10).toRect()


def place_arrow(target: QRect, round: bool, room: QRect, card: QRect, clear: Weighted) -> QLineF:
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
        lost = (
            span.width() * span.height() - _hidden(span, [(room, 1)]) + _hidden(span, [(card, 1)])
        )
        return min(turn, 360 - turn) + lost + _hidden(span, clear) / _AREA_A_PIXEL / 4

    return min(map(arrow, range(0, 360, 45)), key=cost)
