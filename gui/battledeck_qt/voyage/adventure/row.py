"""A row of episode cards, over the track of their points."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Signal

from battledeck.core.words import count
from battledeck.voyage.counsel.ashore.spreads import Laid
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.adventure.cards import LEAST_HEIGHT, TOPIC, paint_episode, paint_lozenge

LEAST_WIDTH = 820
_GAP, _WIDEST, _TALLEST, _TRACK = 5, 176, 360, 30
_DROP = 6
"""How much lower a card lies if it is not faced."""


class Row(Touchable):
    turned = Signal(int)
    """A card's place."""

    def __init__(self) -> None:
        super().__init__("Episodes", TOPIC, LEAST_WIDTH)
        self.cards: Sequence[Laid] = ()
        self._open = False

    def lay(self, cards: Sequence[Laid], *, open: bool) -> None:
        """If it is `open`, they can be turned."""
        self.cards, self._open = cards, open
        self.follow(cards, open)

    def draw(self, page: Page) -> None:
        if not self.cards:
            return
        area = page.take(LEAST_HEIGHT + _DROP + _TRACK)
        # It fills whatever height it is given, and asks for only the least.
        given = self.height() / page.painter.transform().m22() - area.bottom()
        height = min(_TALLEST, LEAST_HEIGHT + max(0, given))
        pitch = min(_WIDEST, (area.width() + _GAP) / len(self.cards))
        left = area.center().x() - (pitch * len(self.cards) - _GAP) / 2
        for place, card in enumerate(self.cards):
            drop = 0 if card.up else _DROP
            rect = QRectF(left + place * pitch, area.top() + drop, pitch - _GAP, height)
            paint_episode(page, rect, card)
            if self._open:
                verb = "face" if card.lie == "skipped" else "skip"
                hint = f"Click to {verb} {card.episode.name}. {card.why}"
                act = partial(self.turned.emit, place)
                self.spots.append(Spot(rect, card.episode.name, act, hint))
        self._draw_track(page, QRectF(left, area.top() + height + _DROP, pitch, _TRACK))

    def _draw_track(self, page: Page, first: QRectF) -> None:
        """A stream that swells with the points in hand."""
        painter, colour, y = page.painter, theme.colour("accent"), first.center().y() + 2
        middle = first.center().x() - _GAP / 2
        stops = [QPointF(middle + place * first.width(), y) for place in range(len(self.cards))]
        for card, start, end in zip(self.cards, stops, stops[1:], strict=False):
            width = min(14, 1 + card.points)
            painter.setPen(paint.pen(theme.faded(colour, 0.5), width, dashed=not card.points))
            painter.drawLine(QLineF(start, end))
        for card, stop in zip(self.cards, stops, strict=True):
            rect = paint_lozenge(painter, stop, str(card.points), colour, solid=bool(card.points))
            words = f"In hand after {card.episode.name}. Any left at the end are lost."
            page.explain(rect, count(card.points, "point"), words, TOPIC)
