"""The cards on the table: a captain's own, those on offer, and those that everyone knows."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal

from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.intrigue.hand import Card
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.intrigue.cards import HEIGHT, WIDTH, paint_card
from battledeck_qt.voyage.pieces.ledger import Ledger

TOPIC = "The Secrets page"
LEAST_WIDTH = 480
_GAP = 8
_SOURCES = "Prospect, Scan, go ashore, or ask a pod for one."


class Spread(Ledger):
    picked = Signal(int)
    """A card's id."""
    sought = Signal(int)
    """The same, of one that should be scrolled to."""

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Secrets", TOPIC, LEAST_WIDTH)
        self.cards: Sequence[Card] = ()
        self._chosen: int | None = None

    def lay(self, cards: Sequence[Card], chosen: int | None) -> None:
        self.cards, self._chosen = cards, chosen
        self.follow(cards, chosen)

    def draw(self, page: Page) -> None:
        held = [card for card in self.cards if not card.offer]
        offers = [card for card in self.cards if card.offer]
        own = [card for card in held if not card.common]
        line = caption(page, "Your secrets" + f": {len(own) or 'all published'}" * bool(held))
        self._draw_cards(page, own)
        if not held:
            self._draw_void(page)
        if offers:
            self._draw_pointer(page, line, offers)
            caption(page, "On offer", "face down, with the price")
            self._draw_cards(page, offers)
        if public := [card for card in held if card.common]:
            caption(page, "Published", "every captain has these")
            self._draw_cards(page, public)

    def _draw_void(self, page: Page) -> None:
        """The outline of a card, beside the ways to come by one."""
        line, faint = page.take(HEIGHT + 2, _GAP), theme.colour("faint")
        slot = QRectF(line.left(), line.top() + 2, WIDTH, HEIGHT)
        paint.ink(page.painter, None, None)
        page.painter.setPen(paint.pen(faint, 1.3, dashed=True))
        page.painter.drawRoundedRect(slot, 7, 7)
        art.draw_icon(page.painter, "key", slot.center(), 40, faint)
        room = line.adjusted(WIDTH + 18, 0, 0, 0)
        font, ink = theme.font("heading", display=True), theme.colour("text")
        paint.text(page.painter, room.adjusted(0, 0, 0, -24), "You hold no secret", font, ink)
        small(page.painter, room.adjusted(0, 24, 0, 0), _SOURCES)

    def _draw_pointer(self, page: Page, line: QRectF, offers: Sequence[Card]) -> None:
        """The offers may lie out of sight, under a large hand."""
        words = f"{len(offers)} on offer"
        chip = paint.chip_rect(line.center(), words, "chevron-down")
        chip.moveBottomRight(line.bottomRight())
        paint.chip(page.painter, chip, words, theme.colour("accent"), "chevron-down")
        self.spots.append(Spot(chip, words, partial(self.sought.emit, offers[0].id)))

    def _draw_cards(self, page: Page, cards: Sequence[Card]) -> None:
        abreast = max(1, round((page.width + _GAP) / (WIDTH + _GAP)))
        pitch = (page.width + _GAP) / abreast
        for first in range(0, len(cards), abreast):
            top = page.take(HEIGHT + 2, _GAP).top() + 2
            for place, card in enumerate(cards[first : first + abreast]):
                rect = QRectF(page.left + place * pitch, top, pitch - _GAP, HEIGHT)
                chosen = card.id == self._chosen
                paint_card(page.painter, rect, self.helm.view.setup, card, chosen=chosen)
                spot = Spot(rect, card.name, partial(self.picked.emit, card.id), card.help)
                self.touch(page, spot, card.help, names.SORTS[card.secret.kind].topic)
