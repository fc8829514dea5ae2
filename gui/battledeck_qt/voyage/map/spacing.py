"""Finds room on the plane, so that nothing that is written there overlaps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF, QRectF

_BIN = 64


class Spacing:
    def __init__(self) -> None:
        self._bins: dict[tuple[int, int], list[QRectF]] = defaultdict(list)

    def take(self, rect: QRectF) -> None:
        for bin in _bins(rect):
            self._bins[bin].append(rect)

    def under(self, rect: QRectF) -> list[QRectF]:
        return [each for bin in _bins(rect) for each in self._bins[bin] if rect.intersects(each)]

    def claim(self, places: Iterable[QRectF]) -> QRectF | None:
        """Takes the first that is free."""
        for place in places:
            if not self.under(place):
                self.take(place)
                return place
        return None


def _bins(rect: QRectF) -> Iterator[tuple[int, int]]:
    for row in range(int(rect.top() // _BIN), int(rect.bottom() // _BIN) + 1):
        for column in range(int(rect.left() // _BIN), int(rect.right() // _BIN) + 1):
            yield column, row


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    """On whole pixels, where words are sharpest."""
    return QRectF(round(centre.x() - width / 2), round(centre.y() - height / 2), width, height)


def around(body: QRectF, middle: QPointF, width: float, height: float) -> list[QRectF]:
    """Places that touch a body: below it, above it, to its right and to its left."""
    below, above = body.bottom() + height / 2 + 1, body.top() - height / 2 - 1
    right, left = body.right() + width / 2 + 2, body.left() - width / 2 - 2
    centres = [(middle.x() + slide * width, y) for slide in (0, 0.3, -0.3) for y in (below, above)]
    centres[2:2] = (right, middle.y()), (left, middle.y())
    return [centred(QPointF(*centre), width, height) for centre in centres]
