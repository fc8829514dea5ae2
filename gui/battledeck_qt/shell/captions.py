"""A few words that rise from a piece during a playback."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from battledeck_qt.look import paint, theme
from battledeck_qt.shell.playback import Playback


class Caption(NamedTuple):
    unit: int
    words: str
    colour: str
    icon: str


def paint_captions(
    painter: QPainter, playback: Playback, said: Iterable[Caption], above: Callable[[int], QPointF]
) -> None:
    told, line = list(said), theme.size("body") + 10
    stacked, heights = Counter[int](), Counter(caption.unit for caption in told)
    for id, words, colour, icon in told:
        spot = above(id) - QPointF(0, 10 * playback.travel + line * stacked[id])
        rect = paint.chip_rect(spot, words, icon, "body")
        rect.moveLeft(max(2, min(rect.left(), painter.device().width() - rect.width() - 2)))
        stacked[id] += 1
        rect.moveTop(max(rect.top(), 2 + line * (heights[id] - stacked[id])))
        paint.chip(painter, rect, words, theme.colour(colour), icon, "body")
