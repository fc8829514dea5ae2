"""Every standing order, bid, sale and purchase, with what it would do this turn."""

from functools import partial

from PySide6.QtCore import QRectF

from battledeck.voyage.commands import Quote
from battledeck.voyage.counsel.gates import freight
from battledeck.voyage.counsel.goods import bidding, dealing, tickets
from battledeck.voyage.counsel.goods.bidding import Pledge
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Deed, Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.market.ticket import cancel
from battledeck_qt.voyage.pieces.ledger import Ledger, plate
from battledeck_qt.voyage.pieces.ore import paint_ore
from battledeck_qt.voyage.pieces.parts import part_face

_ROW, _TOOL = 40, 34


class Blotter(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Your orders", "Markets", 600)
        self._prospects: dict[Quote, tuple[str, str]] = {}
        """For each, what it would do and any caution."""

    def refresh(self) -> None:
        view, orders, captain = self.helm.view, self.helm.orders, self.helm.captain
        if not self.follow(view, orders, self.helm.live):
            return
        self._prospects = {}
        for quote in dealing.quotes_of(captain, orders) if captain else ():
            market = freight.market_here(view, orders, quote.ore)
            self._prospects[quote] = (
                tickets.prospect_words(market, quote),
                tickets.caution(market, quote),
            )

    def draw(self, page: Page) -> None:
        caption(page, "Orders for ore", "They follow the ship until they lapse or are cancelled")
        if not self._prospects:
            page.prose("None. Pick an ore, and sell it or buy it.")
        for quote in sorted(self._prospects, key=lambda each: (each.ore, each.side)):
            self._draw_quote(page, quote)
        page.take(6)
        caption(page, "Modules")
        helm = self.helm
        if not (pledges := bidding.pledges(helm.view, helm.orders) if helm.captain else []):
            page.prose("No bids, sales or purchases.")
        for pledge in pledges:
            self._draw_pledge(page, pledge)

    def _draw_quote(self, page: Page, quote: Quote) -> None:
        line, words = page.take(_ROW, 3), tickets.quote_words(quote)
        spot = self.link(plate(page, line), words, "Market", quote.ore)
        drop = partial(cancel, self.helm, quote.ore, quote.side)
        self._draw_line(page, spot, *self._prospects[quote], drop)
        paint_ore(page.painter, QRectF(line.left() + 2, line.top() + 7, 26, 26), quote.ore)

    def _draw_pledge(self, page: Page, pledge: Pledge) -> None:
        line, face = page.take(_ROW, 3), part_face(self.helm.view.setup, pledge.part)
        spot = self.link(plate(page, line), pledge.words, "Market", pledge.part.id)
        drop = partial(self.helm.adopt, f"cancel {pledge.words.lower()}", pledge.without)
        self._draw_line(page, spot, pledge.outlook, "", drop)
        art.draw_icon(page.painter, face.icon, start_of(line, 15), 24, theme.colour(face.family))

    def _draw_line(self, page: Page, spot: Spot, outlook: str, caution: str, drop: Deed) -> None:
        painter, rect = page.painter, spot.rect
        self.touch(page, spot._replace(hint="Click to change it."), f"{outlook} {caution}")
        upper, lower = rect.adjusted(42, 3, -_TOOL, -19), rect.adjusted(42, 20, -_TOOL, -3)
        paint.text(painter, upper, spot.name, theme.font(bold=True), theme.colour("text"))
        small(painter, lower, f"{outlook} {caution}", "warning" if caution else "muted")
        if self.helm.live:
            tool = QRectF(rect.right() - _TOOL, rect.top(), _TOOL, rect.height())
            art.draw_icon(painter, "cancel", tool.center(), 14, theme.colour("muted"))
            self.touch(page, Spot(tool, f"Cancel: {spot.name}", drop, "Click to cancel it."), "")
